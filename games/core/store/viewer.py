"""Who is looking at a room or a match. REST and the socket show nothing but through this."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from api_schema.problems import Problem
from games.core.models.kinds import RoomKind

Role = Literal["seat", "table", "watcher", "nobody"]


class Hosted(Protocol):
    """A room, or a match in one."""

    @property
    def kind(self) -> RoomKind: ...

    @property
    def host(self) -> int: ...


class Viewer(NamedTuple):
    """A `seat` sees its own cards. The `table` is one person in every seat, who sees no cards
    until they name one. A `watcher` sees what is face up, and cannot act.
    """

    role: Role
    seats: tuple[int, ...] = ()  # those that they may act for
    seat: int | None = None  # the one whose cards they are shown

    @classmethod
    def holding(cls, seats: Sequence[int], kind: RoomKind) -> "Viewer":
        if not seats:
            return NOBODY
        if kind.hot_seat:
            return cls("table", tuple(seats))
        return cls("seat", tuple(seats), seats[0])

    def naming(self, seat: int | None) -> "Viewer":
        """The same person, having asked for one of their seats or for none in particular."""
        if self.role == "nobody" or (seat is not None and seat not in self.seats):
            raise Problem("not_found")
        return self if seat is None else Viewer("seat", self.seats, seat)

    def hosts(self, room: Hosted) -> bool:
        return room.kind.has_host and room.host in self.seats


WATCHER = Viewer("watcher")
NOBODY = Viewer("nobody")
