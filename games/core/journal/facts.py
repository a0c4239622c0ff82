"""The facts that the journal holds. They carry ids, never names or cards.

Stored facts are read by later releases, so a new field needs a default.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, ClassVar, Literal, Self, TypedDict
from uuid import UUID

import msgspec

from games.core.models.kinds import Mode
from games.core.models.rooms import Away, RoomStatus
from games.engine.state import Status


@dataclass(frozen=True, kw_only=True)
class Fact:
    type: ClassVar[str]
    kept_for: ClassVar[timedelta] = timedelta(0)  # most go once they are read

    def as_json(self) -> Any:
        return msgspec.to_builtins(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return msgspec.convert(data, cls)


@dataclass(frozen=True, kw_only=True)
class Event(Fact):
    """A fact that the operator's own backend may read. Its fields are part of the API."""

    kept_for = timedelta(days=30)


class SeatResultJson(TypedDict):
    seat: int
    player_id: Annotated[UUID | None, "Null for a bot, and for someone who has been erased."]
    bot: Annotated[str | None, "Beside a `player_id`, it was playing for them."]
    away: Away | None
    finish: Annotated[int | None, "The seat's place in the latest hand."]
    quit: bool


Ending = Literal["played", "resigned", "forfeit", "abandoned"]

SeatDealtJson = TypedDict(
    "SeatDealtJson", {"seat": int, "player_id": UUID | None, "bot": str | None, "pass": str | None}
)


@dataclass(frozen=True, kw_only=True)
class MatchStarted(Event):
    type = "match.started"
    room_id: UUID
    match_id: UUID
    mode: Mode
    queue: str | None
    tournament: UUID | None = None
    reference: str | None
    seats: Sequence[SeatDealtJson]


@dataclass(frozen=True, kw_only=True)
class MatchEnded(Event):
    type = "match.ended"
    room_id: UUID
    match_id: UUID
    status: Status
    rated: bool = False
    queue: str | None = None
    reference: str | None = None
    winners: Sequence[int] = ()
    seats: Sequence[SeatResultJson] = ()
    mode: Mode = "online"
    tournament: UUID | None = None
    moves: int = 0
    ending: Ending = "played"


@dataclass(frozen=True, kw_only=True)
class MatchVoided(Event):
    type = "match.voided"
    match_id: UUID
    reason: str


@dataclass(frozen=True, kw_only=True)
class RoomClosed(Event):
    """An arranged room has ended with no match."""

    type = "room.closed"
    room_id: UUID
    reference: str | None
    reason: Away | RoomStatus  # why they are absent or, if nobody is, what became of it
    player_id: UUID | None
    absent: tuple[UUID, ...]


class FinalStandingJson(TypedDict):
    rank: int
    player_id: Annotated[UUID | None, "Null for someone who has been erased since the end."]
    points: int


@dataclass(frozen=True, kw_only=True)
class TournamentEnded(Event):
    type = "tournament.ended"
    tournament: UUID
    reference: str | None
    standings: Sequence[FinalStandingJson]


@dataclass(frozen=True, kw_only=True)
class TournamentCorrected(TournamentEnded):
    type = "tournament.corrected"


@dataclass(frozen=True, kw_only=True)
class TournamentCancelled(Event):
    type = "tournament.cancelled"
    tournament: UUID
    reference: str | None


@dataclass(frozen=True, kw_only=True)
class SeasonEnded(Event):
    type = "season.ended"
    queue: str
    season: str
    standings: Sequence[FinalStandingJson]


@dataclass(frozen=True, kw_only=True)
class SeasonCorrected(SeasonEnded):
    type = "season.corrected"


@dataclass(frozen=True, kw_only=True)
class PlayerCreated(Event):
    type = "player.created"
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class PlayerDeleted(Event):
    type = "player.deleted"
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class PlayerBanned(Event):
    type = "player.banned"
    player_id: UUID
    until: datetime | None


@dataclass(frozen=True, kw_only=True)
class PlayerUnbanned(Event):
    type = "player.unbanned"
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class ReportCreated(Event):
    type = "report.created"
    report_id: UUID
    player_id: UUID
    room_id: UUID | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class PlayerSeated(Fact):
    type = "player.seated"
    room_id: UUID
    player_id: UUID
    others: tuple[UUID, ...] = ()  # the people who were sitting there


@dataclass(frozen=True, kw_only=True)
class RoundRequested(Fact):
    type = "round.requested"
    room_id: UUID
    player_id: UUID
    others: tuple[UUID, ...]  # the people who have yet to agree


@dataclass(frozen=True, kw_only=True)
class TurnOverdue(Fact):
    """A person who is not at the table has had the turn for a while."""

    type = "turn.overdue"
    room_id: UUID
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class StoodIn(Fact):
    """A bot has taken over from a person who did not choose to go."""

    type = "player.stood_in"
    room_id: UUID
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class Invited(Fact):
    """A friend has asked this player to their table."""

    type = "player.invited"
    room_id: UUID
    player_id: UUID


@dataclass(frozen=True, kw_only=True)
class MatchRated(Fact):
    type = "match.rated"
    match_id: UUID
    ended_at: datetime


@dataclass(frozen=True, kw_only=True)
class TournamentDue(Fact):
    """A tournament that these players have joined is about to start."""

    type = "tournament.due"
    tournament: UUID
    player_ids: tuple[UUID, ...]
