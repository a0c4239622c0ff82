"""Bots in seats, leaving, clearing a seat, and calling a stand-in."""

from datetime import datetime
from uuid import UUID

from api_schema.problems import Problem
from games.core.models import Seat
from games.core.models.rooms import Away
from games.core.outages import uptime
from games.core.store.rooms import LoadedRoom
from games.core.store.timing import STAND_IN_AFTER, stand_in_at
from games.engine.moves import AbandonReason
from games.play.access import require_host, seat_numbered
from games.play.rooms.bars import BARRED_FOR, bar_as_host, keep_out
from games.play.rooms.table import STAND_IN_LEVEL, Table, acting


def seat_bot(
    *, room_id: UUID, player_id: UUID, number: int, level: str, now: datetime
) -> LoadedRoom:
    """Seat a bot in a free seat, or change a bot's level. The deal stays as it is."""
    with acting(room_id, player_id, now=now) as table:
        require_host(table, player_id)
        seat = seat_numbered(table, number)
        played_for = table.match and table.match.occupants[number].player_id
        if seat.player_id or played_for:  # the result is still that person's
            raise Problem("seat_taken")
        seat.vacated = False
        table.hand_to(seat, level)
    return table


def vacate(
    *,
    room_id: UUID,
    player_id: UUID,
    number: int,
    occupant: UUID | str | None,
    bar: bool = False,
    now: datetime,
) -> None:
    """Leave one's own seat or, as host, clear another. `occupant` makes a retry harmless."""
    with acting(room_id, player_id, now=now) as table:
        seat = seat_numbered(table, number)
        if seat.player_id == player_id and occupant in (None, player_id):
            if _keeps_others_waiting(table, seat):  # or leaving and coming back would win time
                keep_out(room_id=room_id, player_id=player_id, until=now + BARRED_FOR)
            unseat(table, player_id, reason="left", by="player")
            return
        require_host(table, player_id)
        if table.match:
            raise Problem("match_in_play")
        has_gone = seat.free or (bar and seat in table.open_seats)
        if not has_gone:
            if occupant != (seat.player_id or "bot"):
                raise Problem("stale")
            seat.empty()
        if bar and isinstance(occupant, UUID):  # even if they have left, perhaps to dodge it
            if table.seats_of(occupant):
                raise Problem("stale")
            bar_as_host(room_id=room_id, player_id=occupant)


def unseat(
    table: Table, player_id: UUID, *, reason: AbandonReason, by: str, away: Away = "left"
) -> None:
    """Take a person out of an open room. The last one closes it, and stays to be told so."""
    [seat, *_] = table.seats_of(player_id)
    if table.room.awaits_acceptance:
        table.call_off([seat], away)
        return
    table.forfeit(seat, away, by=by)
    if table.player_ids == [player_id] and not (table.match and table.room.kind.quitting_loses):
        table.shut("closed", reason=reason, by=by)
        return
    if not table.match:
        seat.empty()
        return
    seat.player, seat.entropy, seat.in_match, seat.vacated = None, "", False, True
    table.hand_to(seat, STAND_IN_LEVEL, away)
    table.clear_requests()  # or leaving would count as agreeing to abandon the match


def call_stand_in(*, room_id: UUID, player_id: UUID, number: int, now: datetime) -> LoadedRoom:
    """With no clock, let a larger table get going again when someone has wandered off."""
    with acting(room_id, player_id, now=now) as table:
        seat = seat_numbered(table, number)
        if not (seat.player_id and seat.bot):
            if not _has_stalled(table, seat):
                raise Problem("stand_in_not_available")
            table.stand_in(seat, "called")
    return table


def _keeps_others_waiting(table: Table, seat: Seat) -> bool:
    counting_down = table.room.kind.is_listed and table.room.ready_by is not None
    return counting_down and not seat.ready and any(other.ready for other in table.people)


def _has_stalled(table: Table, seat: Seat) -> bool:
    if not table.match or seat.number not in table.match.state.waiting:
        return False
    from_when = stand_in_at(table.match)
    return bool(from_when and max(from_when, uptime(table.now).since + STAND_IN_AFTER) <= table.now)
