"""Who may see what. Whatever is not the caller's to see does not exist."""

from uuid import UUID

from api_schema.problems import Problem
from games.core.models import Seat
from games.core.models.rooms import RoomStatus
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom, load_room, status_for
from games.core.store.viewer import Viewer


def look_at_match(player_id: UUID, match_id: UUID) -> tuple[LoadedMatch, Viewer]:
    match = read.load(match_id)
    return match, match.viewer(player_id).naming(None)


def match_of(player_id: UUID, match_id: UUID) -> LoadedMatch:
    """A match that they were dealt into, whose record is theirs whatever has happened since."""
    match = read.load(match_id)
    if not match.seats_of(player_id):
        raise Problem("not_found")
    return match


def room_of(player_id: UUID, room_id: UUID) -> LoadedRoom:
    loaded = load_room(room_id)
    own_seats(loaded, player_id)
    return loaded


def require_seat(player_id: UUID, room_id: UUID) -> RoomStatus:
    """Returns the room's status."""
    if status := status_for(player_id, room_id):
        return status
    raise Problem("not_found")


def own_seats(loaded: LoadedRoom, player_id: UUID) -> list[Seat]:
    if seats := loaded.viewer(player_id).seats:
        return [loaded.seats[number] for number in seats]
    raise Problem("not_found")


def seat_numbered(loaded: LoadedRoom, number: int) -> Seat:
    if number >= len(loaded.seats):
        raise Problem("not_found")
    return loaded.seats[number]


def require_open(room_status: RoomStatus) -> None:
    if room_status != "open":
        raise Problem(f"room_{room_status}")


def require_host(loaded: LoadedRoom, player_id: UUID) -> None:
    if not loaded.viewer(player_id).hosts(loaded.room):
        raise Problem("host_only")
