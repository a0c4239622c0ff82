"""Who may see what. Whatever is not the caller's to see does not exist."""

from uuid import UUID

from api_schema.problems import Problem
from games.models import Seat
from games.store import read
from games.store.loaded import LoadedMatch
from games.store.rooms import LoadedRoom, is_seated, load_room


def match_of(player_id: UUID, match_id: UUID) -> LoadedMatch:
    match = read.load(match_id)
    if not match.seats_of(player_id):
        raise Problem("not_found")
    return match


def room_of(player_id: UUID, room_id: UUID) -> LoadedRoom:
    loaded = load_room(room_id)
    own_seats(loaded, player_id)
    return loaded


def require_seat(player_id: UUID, room_id: UUID) -> None:
    if not is_seated(player_id, room_id):
        raise Problem("not_found")


def own_seats(loaded: LoadedRoom, player_id: UUID) -> list[Seat]:
    if seats := loaded.seats_of(player_id):
        return seats
    raise Problem("not_found")


def seat_numbered(loaded: LoadedRoom, number: int) -> Seat:
    if number >= len(loaded.seats):
        raise Problem("not_found")
    return loaded.seats[number]


def require_open(room_status: str) -> None:
    if room_status != "open":
        raise Problem(f"room_{room_status}")


def require_host(loaded: LoadedRoom, player_id: UUID) -> None:
    if loaded.seats[loaded.room.host].player_id != player_id:
        raise Problem("host_only")
