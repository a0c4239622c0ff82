"""Turn clocks, and keeping an outage from running them down."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction

from games.engine.cards import cheapest
from games.engine.moves import Move
from games.engine.view import View, view
from games.models import LogEntry, Match, Node, Pulse
from games.services.failures import carrying_on
from games.services.table import STAND_IN_LEVEL, changing
from games.store import read, write


def time_out(*, room_id: UUID, match_id: UUID, seq: int, now: datetime) -> None:
    """Move for a person whose time is up. The second time in a row, a bot stands in."""
    if Pulse.objects.filter(at__lt=now - outage()).exists():
        return  # whichever part is down restarts the clocks when it is back
    with changing(room_id, now=now) as table:
        match = table.match
        if not match or (match.id, match.seq) != (match_id, seq) or match.bot_to_move:
            return
        seat = match.state.turn
        if seat is None or match.due_at is None or match.due_at > now:
            return
        own_moves = LogEntry.objects.filter(match_id=match_id, seat=seat).order_by("-seq")
        if own_moves.values_list("by", flat=True).first() == "clock":
            table.hand_to(table.seats[seat], STAND_IN_LEVEL)
        table.commit(_idle_move(view(match.state, seat)), by="clock")


def outage() -> timedelta:
    """A part of the service that is silent for this long was down."""
    return timedelta(seconds=2 * settings.DURAK_SWEEP_SECONDS + 2)


def pulse(part: str, now: datetime, *, restarted: bool = False) -> None:
    """Note that a part works. If it had stopped, every running clock gets its full time again."""
    recent = Pulse.objects.filter(part=part, at__gte=now - outage())
    if not restarted and recent.update(at=now):
        return
    # Until the pulse is written below, it is stale and no clock runs out.
    running = Match.objects.filter(status="playing", sweep_at__isnull=False)
    for match_id in list(running.filter(room__turn_seconds__gt=0).values_list("id", flat=True)):
        with carrying_on(f"restarting the clock of match {match_id}"):
            _restart_clock(match_id, now)
    Node.objects.update(seen_at=now)  # they could not report either
    Pulse.objects.update_or_create(part=part, defaults={"at": now})


@transaction.atomic
def _restart_clock(match_id: UUID, now: datetime) -> None:
    match = read.lock(match_id)
    if match.state.status == "playing" and not match.bot_to_move:
        write.reschedule(match, now)


def _idle_move(seen: View) -> Move:
    if seen.legal.take:
        return Move("take", seen.seat)
    if seen.legal.done:
        return Move("done", seen.seat)
    return Move("attack", seen.seat, (cheapest(seen.cards, seen.trump),))
