"""Examining one seat of one match, and adding examinations up."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from math import log, sqrt
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from ai import scrutiny
from ai.modelled import Unmodelled
from ai.warm import warm_up
from games.core.failures import skip_on_error
from games.core.models import Participant
from games.core.store import read
from games.core.store.loaded import BrokenLog
from games.lobby.ratings.models import Rating
from games.review.analysis import Decision, last_decisions
from games.staff.fair_play.models import Examination

LATEST = 30  # matches of a player in a queue
USUAL_FROM = 2000  # examinations
_INSTANT = 0.01  # seconds


class Totals(NamedTuple):
    matches: int
    hard: int
    agreed: int
    timed: int
    spread: float | None  # of the logarithms of the think times, within a match
    chances: int
    spared: int


def examine(seated: Participant, queue: str) -> None:
    """One that fails is stored empty, so it is not tried again. A second of the seat is dropped."""
    assert seated.player_id and seated.match.ended_at
    row = Examination(
        match_id=seated.match_id,
        seat=seated.seat,
        player_id=seated.player_id,
        queue_id=queue,
        ended_at=seated.match.ended_at,
    )
    warm_up()  # whose failure is no fault of this match
    with skip_on_error(f"examining match {seated.match_id}"), suppress(BrokenLog):
        match = read.load(seated.match_id)
        decisions, _ = last_decisions(match, len(match.position.checkpoints), seated.seat)
        _count(row, decisions, match.state.rules.seats)
    Examination.objects.bulk_create([row], ignore_conflicts=True)


def latest_of(rating: Rating, since: datetime) -> list[Examination]:
    own = _standing(rating.queue_id).filter(player=rating.player_id, ended_at__gt=since)
    return list(own[:LATEST])


def usual_in(queue: str, but_for: UUID) -> Totals:
    """Among the other players who were examined lately, most of whom rank high."""
    return add_up(list(_standing(queue).exclude(player=but_for)[:USUAL_FROM]))


def add_up(rows: Sequence[Examination]) -> Totals:
    timed = [row for row in rows if row.timed > 1]
    squares = sum(row.log_time_squared - row.log_time**2 / row.timed for row in timed)
    freedom = sum(row.timed - 1 for row in timed)
    return Totals(
        matches=len(rows),
        hard=sum(row.hard for row in rows),
        agreed=sum(row.agreed for row in rows),
        timed=sum(row.timed for row in timed),
        spread=sqrt(max(squares, 0) / freedom) if freedom else None,
        chances=sum(sum(row.chances) for row in rows),
        spared=sum(sum(row.spared) for row in rows),
    )


def _standing(queue: str) -> QuerySet[Examination]:
    return Examination.objects.filter(queue=queue, match__void=None).order_by("-ended_at")


def _count(row: Examination, decisions: Iterable[Decision], seats: int) -> None:
    choices = [
        each
        for each in decisions
        if each.entry.move.type != "resign" and scrutiny.has_choice(each.view)
    ]
    times = [log(max(_seconds_over(each), _INSTANT)) for each in choices]
    agreements = []
    with suppress(Unmodelled):
        agreements = [
            scrutiny.gist(seen, entry.move) == scrutiny.gist(seen, masters)
            for entry, seen, history, seed, _ in choices
            if (masters := scrutiny.masters_hard_choice(seen, history, seed))
        ]
    chances = scrutiny.chances_to_hurt((each.view, each.entry.move) for each in choices)
    row.hard, row.agreed = len(agreements), sum(agreements)
    row.timed, row.log_time = len(times), sum(times)
    row.log_time_squared = sum(time**2 for time in times)
    row.chances = [sum(each.opponent == seat for each in chances) for seat in range(seats)]
    row.spared = [chances.count(scrutiny.Chance(seat, spared=True)) for seat in range(seats)]


def _seconds_over(decision: Decision) -> float:
    asked, moved = map(datetime.fromisoformat, (decision.asked_at, decision.entry.at))
    return (moved - asked).total_seconds()
