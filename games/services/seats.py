"""Bots in seats, leaving, clearing a seat, and calling a stand-in."""

from datetime import datetime, timedelta
from uuid import UUID

from api_schema.problems import Problem
from games.engine.moves import AbandonReason
from games.engine.state import left_of
from games.models import Seat
from games.services.access import require_host
from games.services.table import STAND_IN_LEVEL, Table, acting
from games.store import read
from games.store.rooms import LoadedRoom

STAND_IN_AFTER = timedelta(minutes=2)
STAND_IN_PEOPLE = 3


def seat_bot(
    *, room_id: UUID, player_id: UUID, number: int, level: str, now: datetime
) -> LoadedRoom:
    """Seat a bot in a free seat, or change a bot's level. The deal stays as it is."""
    with acting(room_id, player_id, now=now) as table:
        require_host(table, player_id)
        seat = table.seats[number]
        if seat.player_id:
            raise Problem("seat_taken")
        table.hand_to(seat, level)
    return table


def vacate(
    *, room_id: UUID, player_id: UUID, number: int, occupant: UUID | str | None, now: datetime
) -> None:
    """Leave one's own seat or, as host, clear another. `occupant` makes a retry harmless."""
    with acting(room_id, player_id, now=now) as table:
        seat = table.seats[number]
        if seat.player_id == player_id and occupant in (None, player_id):
            unseat(table, player_id, reason="left", by="player")
            return
        require_host(table, player_id)
        if table.match:
            raise Problem("match_in_play")
        if seat.free:
            return
        if occupant != (seat.player_id or "bot"):
            raise Problem("stale")
        _empty(seat)
        seat.bot = None


def unseat(table: Table, player_id: UUID, *, reason: AbandonReason, by: str) -> None:
    """Take a person out of an open room. The last one closes it, and stays to be told so."""
    others = tuple(seat.number for seat in table.people if seat.player_id != player_id)
    if not others:
        table.shut("closed", reason=reason, by=by)
        return
    [seat] = table.seats_of(player_id)
    _empty(seat)
    table.hand_to(seat, STAND_IN_LEVEL if table.match else None)
    if table.room.host == seat.number:
        table.room.host = left_of(others, seat.number)


def call_stand_in(*, room_id: UUID, player_id: UUID, number: int, now: datetime) -> LoadedRoom:
    """With no clock, let the host get a larger table going again when someone has wandered off."""
    with acting(room_id, player_id, now=now) as table:
        require_host(table, player_id)
        seat = table.seats[number]
        if not (seat.player_id and seat.bot):
            if not _has_stalled(table, seat):
                raise Problem("stand_in_not_available")
            table.hand_to(seat, STAND_IN_LEVEL)
    return table


def _has_stalled(table: Table, seat: Seat) -> bool:
    match = table.match
    people = {person.player_id for person in table.people}
    if not match or match.turn_seconds or len(people) < STAND_IN_PEOPLE:
        return False
    if match.state.turn != seat.number or not seat.player_id:
        return False
    [last] = read.entries(match.id, after=match.seq - 1, upto=match.seq)
    return table.now - datetime.fromisoformat(last.at) >= STAND_IN_AFTER


def _empty(seat: Seat) -> None:
    seat.player, seat.ready, seat.entropy, seat.in_match = None, False, "", False
