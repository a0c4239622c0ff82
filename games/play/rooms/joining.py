"""Who may sit down in a room, and where."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.blocks import has_block_with
from accounts.models import Player
from api_schema.problems import Problem
from games.core.models import Bar, Participant, Seat
from games.core.store.rooms import LoadedRoom
from games.engine.state import Score, losers
from games.play.access import require_open, seat_numbered
from games.play.rooms import one_match
from games.play.rooms.opening import hold_unbanned, require_room_for_another
from games.play.rooms.table import Table, changing
from games.proof.chain import Header

# How a feature lets somebody into a private room. Each is asked under the room's lock.
GUEST_LISTS: list[Callable[[Table, Player], bool]] = []


@transaction.atomic
def come_back(
    *, room_id: UUID, player: Player, now: datetime, seat: int | None = None
) -> LoadedRoom:
    """With no code: give a person their own seat again, or a free one if they may come in."""
    prepare_to_sit(room_id, player.id, now)
    with changing(room_id, now=now) as table:
        own = table.seats_of(player.id) or _seat_left_by(table, player)
        if not (own or tick_off(table, player) or table.room.kind.is_listed):
            _refuse_if_barred(table, player)
            raise Problem("not_found")
        require_open(table.room.status)
        sit_down(table, player, seat)
    return table


def prepare_to_sit(room_id: UUID, player_id: UUID, now: datetime) -> None:
    """Take the player's lock. Going back to a public match is entering one."""
    hold_unbanned(player_id, now)
    unfinished = Participant.objects.filter(
        player=player_id, match__room=room_id, match__ended_at=None
    )
    if unfinished.filter(Q(match__public=True) | Q(match__rated=True)).exists():
        one_match.commit_to(room_id, player_id, now)


def tick_off(table: Table, player: Player) -> bool:
    """Whether a guest list names this player. It lets them in only once."""
    return any(admits(table, player) for admits in GUEST_LISTS)


def sit_down(table: Table, player: Player, wanted: int | None = None) -> None:
    """For someone with a right to come in, whose lock is held."""
    room, own = table.room, table.seats_of(player.id)
    for seat in own or [_admit(table, player, wanted)]:
        table.hand_to(seat, None)
        if room.kind.notes_attendance:
            # A host who went off to send the link is given time to come back.
            seen = [seat.number] if own or room.kind.is_public else [seat.number, room.host]
            Seat.objects.filter(room=room, number__in=seen).update(seen_at=table.now)
    table.room.acted_at = table.now


def _admit(table: Table, player: Player, wanted: int | None) -> Seat:
    _refuse_if_barred(table, player)
    # A match keeps the people it began with: only a leaver can come in.
    seat = _seat_left_by(table, player) or _open_seat(table, wanted)
    if has_block_with(player.id, any_of=table.player_ids):
        raise Problem("blocked")
    require_room_for_another(player.id)
    seat.player, seat.in_match, seat.vacated = player, table.match is not None, False
    seat.duraks = _hands_lost(table, player) if table.room.match_id else 0
    return seat


def _open_seat(table: Table, wanted: int | None) -> Seat:
    if not (seats := table.open_seats):
        raise Problem("room_full")
    seat = seats[0] if wanted is None else seat_numbered(table, wanted)
    if seat not in seats:
        raise Problem("seat_taken")
    return seat


def _seat_left_by(table: Table, player: Player) -> Seat | None:
    own = table.match.viewer(player.id).seats if table.match else ()
    return table.seats[own[0]] if own else None


def _refuse_if_barred(table: Table, player: Player) -> None:
    """To someone removed from the match in play, the room is simply full until it ends."""
    in_match = table.match is not None and bool(table.match.seats_of(player.id))
    bars = Bar.holding(table.now).filter(room=table.room, player=player)
    if not in_match and (bar := bars.first()):
        raise Problem("barred", until=bar.until)


def _hands_lost(table: Table, player: Player) -> int:
    """Counted afresh, so that leaving and coming back does not wipe the slate."""
    played = Participant.objects.filter(player=player, match__room=table.room)
    rows = played.values_list("seat", "match__header", "match__scorecard")
    return sum(
        seat in losers(Header.from_text(header).rules, Score(*score).durak)
        for seat, header, scorecard in rows
        for score in scorecard
    )
