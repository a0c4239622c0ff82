"""Looking up an invite, joining by it, and replacing it."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import Player
from api_schema.problems import Problem
from games.core.models import Room
from games.core.store.rooms import LoadedRoom, load_room
from games.play.access import require_host, require_open
from games.play.rooms.invite_codes import new_invite_code, read_invite_code
from games.play.rooms.joining import prepare_to_sit, sit_down, tick_off
from games.play.rooms.table import acting, changing


def look_up(code: str) -> LoadedRoom:
    loaded = load_room(_room_id(code))
    require_open(loaded.room.status)
    return loaded


@transaction.atomic
def join(*, code: str, player: Player, seat: int | None = None, now: datetime) -> LoadedRoom:
    """Seat a player: in their own seat again, taken back from any bot, or in an open one."""
    prepare_to_sit(room_id := _room_id(code), player.id, now)
    with changing(room_id, now=now) as table:
        if table.room.invite_code != read_invite_code(code):
            raise Problem("not_found")
        require_open(table.room.status)
        tick_off(table, player)
        sit_down(table, player, seat)
    return table


def replace_invite(*, room_id: UUID, player_id: UUID, now: datetime) -> LoadedRoom:
    with acting(room_id, player_id, now=now) as table:
        require_host(table, player_id)
        if not table.room.invite_code:
            raise Problem("not_found")
        table.room.invite_code = new_invite_code()
    return table


def _room_id(code: str) -> UUID:
    rooms = Room.objects.filter(invite_code=read_invite_code(code))
    if room_id := rooms.values_list("id", flat=True).first():
        return room_id
    raise Problem("not_found")
