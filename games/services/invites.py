"""Looking up an invite, joining by it, and replacing it."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.models import Block, Player
from api_schema.problems import Problem
from games.models import Participant, Room, Seat
from games.services.access import require_host, require_open
from games.services.invite_codes import new_invite_code, read_invite_code
from games.services.rooms import hold_player, require_room_for_another
from games.services.table import Table, acting, changing
from games.store.rooms import LoadedRoom, load_room


def look_up(code: str) -> LoadedRoom:
    loaded = load_room(_room_id(code))
    require_open(loaded.room.status)
    return loaded


@transaction.atomic
def join(*, code: str, player: Player, now: datetime) -> LoadedRoom:
    """Seat a player: in their own seat again, taken back from any bot, or the lowest free one."""
    hold_player(player.id)
    with changing(_room_id(code), now=now) as table:
        if table.room.invite_code != read_invite_code(code):
            raise Problem("not_found")
        require_open(table.room.status)
        [seat] = table.seats_of(player.id) or [_admit(table, player)]
        table.hand_to(seat, None)
        table.room.acted_at = now
    return table


def replace_invite(*, room_id: UUID, player_id: UUID, now: datetime) -> LoadedRoom:
    with acting(room_id, player_id, now=now) as table:
        if not table.room.invite_code:
            raise Problem("not_found")
        require_host(table, player_id)
        table.room.invite_code = new_invite_code()
    return table


def _room_id(code: str) -> UUID:
    rooms = Room.objects.filter(invite_code=read_invite_code(code))
    if room_id := rooms.values_list("id", flat=True).first():
        return room_id
    raise Problem("not_found")


def _admit(table: Table, player: Player) -> Seat:
    seat = _seat_for(table, player)
    others = [other.player_id for other in table.seats if other.player_id]
    blocks = Q(blocker=player, blocked__in=others) | Q(blocked=player, blocker__in=others)
    if Block.objects.filter(blocks).exists():
        raise Problem("blocked")
    require_room_for_another(player.id)
    seat.player, seat.in_match = player, table.match is not None
    return seat


def _seat_for(table: Table, player: Player) -> Seat:
    if table.match:  # a match keeps the people it began with: only a leaver can come in
        left = Participant.objects.filter(match_id=table.match.id, player=player, removed=False)
        seats = [table.seats[number] for number in left.values_list("seat", flat=True)]
    else:
        seats = [seat for seat in table.seats if seat.free]
    if not seats:
        raise Problem("room_full")
    return seats[0]
