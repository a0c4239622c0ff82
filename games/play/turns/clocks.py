"""Turn clocks: running them out, and starting them afresh after an outage."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.core.failures import skip_on_error
from games.core.models import LogEntry, Room
from games.core.outages import uptime
from games.core.realtime import notify
from games.core.store import read, timing, write
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import hold_room
from games.engine.cards import cheapest
from games.engine.moves import Move
from games.engine.view import View, view
from games.play.matches.commit import announce
from games.play.rooms.table import changing

_ROLL_CALL = timedelta(seconds=0.3)  # in which the nodes answer one
_RESTARTED_WITHIN = timedelta(minutes=1)


def time_out(due: LoadedMatch, now: datetime) -> None:
    """Move for each person whose time is up. The second time in a row, a bot stands in."""
    assert due.due_at and due.waiting_since
    up = uptime(now)
    if up.since > due.waiting_since:
        _restart_clock(due.room_id, due.id, up.since, now)
    elif up.until >= due.due_at:
        _move_for_the_idle(due, now)
    elif (late := now - due.due_at) < timing.GRACE:  # after which the sweep keeps trying
        notify.call_roll()
        notify.queue_task("act", str(due.id), due.seq, eta=now + max(late, _ROLL_CALL))


def restart_clocks(now: datetime) -> None:
    """Show people the time that an outage has given them, before their old deadline comes."""
    since = uptime(now).since
    if since < now - _RESTARTED_WITHIN:
        return
    timed = Q(turn_seconds__gt=0) | Q(pass_seconds__gt=0)
    rooms = Room.objects.filter(
        timed | Q(rules__seats__gte=timing.STAND_IN_PEOPLE),
        status="open",
        mode="online",
        match__status="playing",
        match__waiting_since__lt=since,
    )
    for room_id, match_id in rooms.values_list("id", "match_id"):
        with skip_on_error(f"restarting the clock of match {match_id}"):
            _restart_clock(room_id, match_id, since, now)


@transaction.atomic
def _restart_clock(room_id: UUID, match_id: UUID, since: datetime, now: datetime) -> None:
    hold_room(room_id)
    match = read.lock(match_id)
    if match.waits_for_person and match.waiting_since and match.waiting_since < since:
        notify.work_due(write.reschedule(match, since, now), now)
        announce(room_id)


def _move_for_the_idle(due: LoadedMatch, now: datetime) -> None:
    with changing(due.room_id, now=now) as table:
        match = table.match
        if not match or (match.id, match.seq, match.due_at) != (due.id, due.seq, due.due_at):
            return
        if match.bot_to_move:
            return
        for seat in match.state.waiting:
            move = _idle_move(view(match.state, seat))
            if _loses_seat(match, move):
                if table.forfeit(table.seats[seat], "timed_out", by="clock"):
                    return
                table.stand_in(table.seats[seat], "timed_out")
            table.commit(move, by="clock")


def _loses_seat(match: LoadedMatch, move: Move) -> bool:
    """By a second timeout in a row, unless both are passes, or by too many in a public hand.

    Under `pass_seconds` or open throw-in, a missed pass does not count at all.
    """
    own_moves = LogEntry.objects.filter(match_id=match.id, seat=move.seat).order_by("-seq")
    if match.pass_seconds or match.is_open:
        if move.type == "done":
            return False
        own_moves = own_moves.exclude(by="clock", type="done")
    if most := match.kind.most_timeouts:
        this_hand = own_moves.filter(by="clock", seq__gt=match.position.checkpoints[-1].seq)
        if this_hand.count() + 1 >= most:
            return True
    last = own_moves.values("by", "type").first()
    return last is not None and last["by"] == "clock" and not last["type"] == move.type == "done"


def _idle_move(seen: View) -> Move:
    if seen.legal.take:
        return Move("take", seen.seat)
    if seen.legal.done:
        return Move("done", seen.seat)
    return Move("attack", seen.seat, (cheapest(seen.cards, seen.trump),))
