"""Loading a room with its seats."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef

from api_schema.problems import Problem
from games.models import Presence, Room, Seat


@dataclass(slots=True)
class LoadedRoom:
    room: Room
    seats: list[Seat]
    online: set[UUID]  # the players who have a socket open on it

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    def seats_of(self, player_id: UUID) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id == player_id]


def load_rooms(room_ids: Iterable[UUID]) -> dict[UUID, LoadedRoom]:
    """One query, so that each room and its seats are of the same moment."""
    sockets = Presence.objects.filter(room=OuterRef("room"), player=OuterRef("player"))
    seats = (
        Seat.objects.filter(room_id__in=room_ids)
        .select_related("room__match", "player")
        .annotate(online=Exists(sockets))
        .order_by("number")
    )
    rooms: dict[UUID, LoadedRoom] = {}
    for seat in seats:
        loaded = rooms.setdefault(seat.room_id, LoadedRoom(seat.room, [], set()))
        loaded.seats.append(seat)
        if seat.online and seat.player_id:
            loaded.online.add(seat.player_id)
    return rooms


def load_room(room_id: UUID) -> LoadedRoom:
    if loaded := load_rooms([room_id]).get(room_id):
        return loaded
    raise Problem("not_found")


def hold_room(room_id: UUID) -> None:
    """Take a room's lock until this transaction ends."""
    Room.objects.select_for_update(no_key=True).filter(pk=room_id).exists()
