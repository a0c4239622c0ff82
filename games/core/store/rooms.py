"""Loading a room with its seats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Model, OuterRef, QuerySet, Subquery

from accounts.models import Player
from accounts.prepared import Select, SelectMany, columns_of, take
from api_schema.problems import Problem
from games.core.models import Match, Presence, Room, Seat
from games.core.models.rooms import RoomStatus
from games.core.store.sql import hold
from games.core.store.viewer import Viewer


@dataclass(slots=True)
class LoadedRoom:
    room: Room
    seats: list[Seat]
    online: set[UUID]  # the players who have a socket open on it

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def player_ids(self) -> list[UUID]:
        return list(dict.fromkeys(seat.player_id for seat in self.seats if seat.player_id))

    @property
    def open_seats(self) -> list[Seat]:
        """Those that a newcomer can have: the free ones, then any that a bot is only keeping."""
        if self.room.in_play:
            return []
        kept = [seat for seat in self.seats if seat.vacated and seat.bot and not seat.player_id]
        return [seat for seat in self.seats if seat.free] + kept

    def seats_of(self, player_id: UUID) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id == player_id]

    def viewer(self, player_id: UUID) -> Viewer:
        return Viewer.holding([seat.number for seat in self.seats_of(player_id)], self.room.kind)


def count_free_seats(loaded: LoadedRoom) -> int | None:
    """The room's `free_seats`, by which public tables are found."""
    on_show = loaded.room.status == "open" and loaded.room.kind.is_public
    return sum(seat.free for seat in loaded.seats) if on_show else None


def load_room(room_id: UUID) -> LoadedRoom:
    """One query, so that the room, its match and its seats are of the same moment."""
    if loaded := load_rooms([room_id]).get(room_id):
        return loaded
    raise Problem("not_found")


def load_rooms(room_ids: Iterable[UUID]) -> dict[UUID, LoadedRoom]:
    return _assemble(_ROOMS.rows(list(room_ids)))


def status_for(player_id: UUID, room_id: UUID) -> RoomStatus | None:
    """A room's status, if this player sits in it."""
    return next((status for [status] in _OWN_SEATS.rows(player_id, room_id)), None)


def hold_room(room_id: UUID) -> None:
    """Take a room's lock until this transaction ends."""
    hold(Room, room_id)


_JOINED: dict[type[Model], str] = {
    Seat: "",
    Player: "player__",
    Room: "room__",
    Match: "room__match__",
}


def _seat_rows() -> QuerySet[Any, Any]:
    sockets = Presence.objects.filter(
        room=OuterRef("room"), player=OuterRef("player"), watching=False
    )
    columns = [column for model, path in _JOINED.items() for column in columns_of(model, path)]
    seats = Seat.objects.annotate(socket=Subquery(sockets.values("id")[:1]))
    return seats.order_by("number").values_list("socket", *columns)


_ROOMS = SelectMany(lambda room_ids: _seat_rows().filter(room_id__in=room_ids))
_OWN_SEATS = Select(
    lambda player, room: Seat.objects.filter(player=player, room=room).values_list("room__status")
)


def _assemble(rows: Iterable[Sequence[Any]]) -> dict[UUID, LoadedRoom]:
    rooms: dict[UUID, LoadedRoom] = {}
    for values in map(iter, rows):
        socket, seat = next(values), take(Seat, values)
        player = take(Player, values)
        if seat.room_id not in rooms:
            room, match = take(Room, values), take(Match, values)
            # Assigning would link the match back, and that cycle would outlive its use.
            Room.match.field.set_cached_value(room, match if room.match_id else None)
            rooms[room.id] = LoadedRoom(room, [], set())
        loaded = rooms[seat.room_id]
        loaded.seats.append(seat)
        if seat.player_id:
            seat.player = player
            if socket:
                loaded.online.add(player.id)
    return rooms
