"""Days as charts, for the Chart.js that comes with the admin's theme."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import cycle
from typing import Any, NamedTuple

from games.engine.rules import Rules
from games.staff.admin.rules import in_brief
from games.staff.figures.models import Day

RULE_SET_LETTERS = "ABCDEF"
KINDS = {
    "online": "Private",
    "listed": "Listed table",
    "rated": "Rated",
    "unrated": "Quick match, unrated",
    "arranged": "Arranged",
    "computer": "Against bots",
    "same_device": "One device",
}
_COLOURS = ("#10b981", "#3b82f6", "#f59e0b", "#a855f7", "#ef4444", "#06b6d4", "#94a3b8")
_TICKS = {"color": "#888", "maxRotation": 0}

Series = Mapping[str, Sequence[float | None]]


class Chart(NamedTuple):
    title: str
    meaning: str
    days: Sequence[date]
    series: Series
    stacked: bool = False  # bars; otherwise lines
    notes: Sequence[str] = ()

    @property
    def has_values(self) -> bool:
        return any(value is not None for values in self.series.values() for value in values)

    @property
    def summary(self) -> str:
        """For a screen reader."""
        latest = ((name, values[-1]) for name, values in self.series.items())
        told = "; ".join(f"{name}: {value}" for name, value in latest if value is not None)
        return f"{self.title}, on {_label(self.days[-1])}. {told}"

    @property
    def data(self) -> str:
        sizes = {"borderWidth": 0 if self.stacked else 2, "pointRadius": 1.5}
        datasets = [
            dict(sizes, label=name, data=values, borderColor=colour, backgroundColor=colour)
            for (name, values), colour in zip(self.series.items(), cycle(_COLOURS))
        ]
        return json.dumps({"labels": list(map(_label, self.days)), "datasets": datasets})

    @property
    def options(self) -> str:
        legend = {"display": len(self.series) > 1, "position": "bottom"}
        x = {"grid": {"display": False}, "ticks": _TICKS | {"maxTicksLimit": 8}}
        y = {"grid": {"color": "#8882"}, "ticks": _TICKS | {"precision": 0}, "beginAtZero": True}
        options: dict[str, Any] = {
            "animation": False,
            "maintainAspectRatio": False,
            "interaction": {"mode": "index", "intersect": False},
            "plugins": {"legend": legend | {"labels": {"color": "#888", "boxWidth": 12}}},
            "scales": {"x": x | {"stacked": self.stacked}, "y": y | {"stacked": self.stacked}},
        }
        return json.dumps(options)


def charts(days: Sequence[Day], new_players: Mapping[date, int]) -> list[Chart]:
    """`new_players` reaches a week further back than `days`."""
    dates = [day.date for day in days]

    def chart(title: str, meaning: str, series: Series, *, stacked: bool = False) -> Chart:
        return Chart(title, meaning, dates, series, stacked)

    def returned(after: int) -> list[float | None]:
        cohorts = (new_players.get(day - timedelta(after), 0) for day in dates)
        back = (getattr(day, f"back_after_{after}") for day in days)
        return list(map(_percent, back, cohorts))

    return [
        chart(
            "Daily players",
            "Dealt into a match that day.",
            {"Players": [day.players for day in days]},
        ),
        chart(
            "Monthly players",
            "Dealt into a match in the 30 days up to then.",
            {"Players": [day.monthly_players for day in days]},
        ),
        chart(
            "New players",
            "Accounts made, guests included.",
            {"New players": [day.new_players for day in days]},
            stacked=True,
        ),
        chart(
            "Return, %",
            "Of those who were new 1 or 7 days before, the share who played that day.",
            {"After 1 day": returned(1), "After 7 days": returned(7)},
        ),
        chart("Matches by kind", "Begun that day.", _by_kind(days), stacked=True),
        _by_rules(days),
        chart("Median wait, seconds", "From joining a queue to an offer.", _waits(days, 0)),
        chart("Long wait, seconds", "Nine offers in ten came sooner.", _waits(days, 1)),
        chart(
            "Quits, %",
            "Of the people in online matches that ended that day.",
            {"Quits": [_percent(day.quits, day.seats) for day in days]},
        ),
    ]


def _by_kind(days: Sequence[Day]) -> Series:
    return {label: [day.kinds.get(kind, 0) for day in days] for kind, label in KINDS.items()}


def _by_rules(days: Sequence[Day]) -> Chart:
    """Rules are too long for a legend, so it has letters."""
    totals = Counter[str]()
    for day in days:
        totals.update(day.rules)
    commonest = (rules for rules, _ in totals.most_common())
    shown = dict(zip(commonest, RULE_SET_LETTERS, strict=False))
    series = {letter: [day.rules.get(rules, 0) for day in days] for rules, letter in shown.items()}
    series["Others"] = [day.matches - sum(day.rules.get(it, 0) for it in shown) for day in days]
    notes = [f"{letter}: {in_brief(Rules(**json.loads(it)))}" for it, letter in shown.items()]
    dates = [day.date for day in days]
    return Chart("Matches by rules", "The commonest in this period.", dates, series, True, notes)


def _waits(days: Sequence[Day], which: int) -> Series:
    queues = sorted({queue for day in days for queue in day.waits})
    return {
        queue: [day.waits[queue][which] if queue in day.waits else None for day in days]
        for queue in queues
    }


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def _label(day: date) -> str:
    return f"{day.day} {day:%b}"
