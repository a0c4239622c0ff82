"""The form that schedules a tournament, or a series."""

from datetime import UTC, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms

from games.core.models import Queue
from games.lobby.titles import title_of
from games.lobby.tournaments.models import Series
from games.lobby.tournaments.scheduling import MOST_MINUTES, Terms
from games.staff.admin import titles


@cache
def _zones() -> list[tuple[str, str]]:
    places = (name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(places))]


def _queues() -> list[tuple[str, str]]:
    return [(queue.name, title_of(queue)) for queue in Queue.objects.filter(retired=False)]


class ScheduleForm(forms.Form):
    queue = forms.ChoiceField(choices=_queues, help_text="Whose rules, clocks and ratings it has.")
    day = forms.DateField(input_formats=["%Y-%m-%d"], widget=forms.DateInput({"type": "date"}))
    time = forms.TimeField(widget=forms.TimeInput({"type": "time"}))
    zone = forms.ChoiceField(
        label="Time zone", choices=_zones, help_text="A series follows its summer time."
    )
    minutes = forms.IntegerField(min_value=1, max_value=MOST_MINUTES, initial=60)
    every_days = forms.TypedChoiceField(
        label="Repeat", choices=[(0, "Never"), (1, "Every day"), (7, "Every week")], coerce=int
    )
    gated = forms.BooleanField(
        required=False,
        help_text="It takes a pass from your backend. In a gated queue it always does.",
    )

    def __init__(self, data: Any, now: datetime) -> None:
        super().__init__(data)
        self.fields, self.now = titles.fields() | self.fields, now

    def clean(self) -> None:
        if self.errors:
            return
        answers = self.cleaned_data
        answers["gated"] |= Queue.objects.filter(name=answers["queue"], gated=True).exists()
        if not titles.given(answers):
            self.add_error(titles.NAMES[0], "Give a title in at least one language.")
        start = datetime.combine(answers["day"], answers["time"], ZoneInfo(answers["zone"]))
        if start < self.now.replace(second=0, microsecond=0):
            self.add_error("time", "That time has passed.")
        elif start.year > self.now.year + 1:
            self.add_error("day", "That is more than a year ahead.")
        else:
            answers["starts_at"] = start.astimezone(UTC)

    def terms(self) -> Terms:
        answers = self.cleaned_data
        others = (answers[name] for name in ("queue", "starts_at", "minutes", "gated"))
        return Terms(titles.given(answers), *others)

    def series(self) -> Series | None:
        answers = self.cleaned_data
        rule = {name: answers[name] for name in ("every_days", "time", "zone")}
        return Series(first_day=answers["day"], **rule) if answers["every_days"] else None
