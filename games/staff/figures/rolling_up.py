"""Making each day's row from what is stored, oldest first.

The rows are the only cursor, so a worker that was down and a database from before there were
figures are the same case.
"""

import time
from datetime import UTC, date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Max, Min

from accounts.models import Player
from games.core.models import Match
from games.staff.figures import counting
from games.staff.figures.models import Day

MONTH = 30  # days
SETTLED_AFTER = timedelta(minutes=5)  # for what began before midnight to commit
RECOUNT_TODAY_AFTER = timedelta(minutes=5)
SECONDS_PER_TURN = 10


def roll_up(now: datetime, *, seconds: float = SECONDS_PER_TURN) -> None:
    """Always does one day if any is owed, and leaves to the next turn what does not fit."""
    if not (first := _first_owed()):
        return
    owed = [first + timedelta(n) for n in range((_date(now - SETTLED_AFTER) - first).days)]
    if owed:
        _finish(owed, now, seconds)
    today = _date(now)
    if not Day.objects.filter(pk=today, counted_at__gt=now - RECOUNT_TODAY_AFTER).exists():
        _store(today, counting.count(today, counting.players_of(today)), now, final=False)


def _first_owed() -> date | None:
    if latest := Day.objects.filter(final=True).aggregate(latest=Max("date"))["latest"]:
        return date.fromordinal(latest.toordinal() + 1)
    firsts = (model.objects.aggregate(at=Min("created_at"))["at"] for model in (Player, Match))
    return min((_date(first) for first in firsts if first), default=None)


def _finish(days: list[date], now: datetime, seconds: float) -> None:
    last_played: dict[UUID, date] = {}
    for back in range(MONTH - 1, 0, -1):
        earlier = days[0] - timedelta(back)
        last_played |= dict.fromkeys(counting.players_of(earlier), earlier)
    stop_at = time.monotonic() + seconds
    for day in days:
        players, too_old = counting.players_of(day), day - timedelta(MONTH)
        last_played = {player: last for player, last in last_played.items() if last > too_old}
        last_played |= dict.fromkeys(players, day)
        columns = counting.count(day, players) | {"monthly_players": len(last_played)}
        _store(day, columns, now, final=True)
        if time.monotonic() >= stop_at:
            return


def _store(day: date, columns: dict[str, Any], now: datetime, *, final: bool) -> None:
    """Of two workers, the first to finish a day has the last word."""
    columns = columns | {"final": final, "counted_at": now}
    Day.objects.bulk_create([Day(date=day, **columns)], ignore_conflicts=True)
    Day.objects.filter(pk=day, final=False).update(**columns)


def _date(moment: datetime) -> date:
    return moment.astimezone(UTC).date()
