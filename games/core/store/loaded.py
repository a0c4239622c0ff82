"""A match in memory: immutable, and advanced without touching the database."""

from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from games.core.models.kinds import Mode, RoomKind, kind_of
from games.core.models.rooms import Away, RoomStatus
from games.core.store.viewer import WATCHER, Viewer
from games.engine.legal import has_no_choice_left
from games.engine.match import apply
from games.engine.moves import Move
from games.engine.state import PASSING_PHASES, State
from games.proof.chain import Entry, Header, first_hash, follows, next_hash, timestamp
from games.proof.replay import Step, decks, opening_state
from games.proof.shuffle import hand_secrets

# The fields of a `LoadedMatch` that are copies of its room's.
FROM_ROOM = {
    "room_status": "status",
    "mode": "mode",
    "turn_seconds": "turn_seconds",
    "host": "host",
    "pass_seconds": "pass_seconds",
    "listed": "listed",
    "queue_id": "queue_id",
    "reference": "reference",
    "tournament_id": "tournament_id",
}


class BrokenLog(Exception):
    """A log does not follow from its hashes or from the rules."""


class Occupant(NamedTuple):
    player_id: UUID | None
    name: str | None
    bot: str | None
    removed: bool = False
    away: Away | None = None
    avatar: str | None = None


class Checkpoint(NamedTuple):
    """With the scorecard, all that is needed to replay a hand without those before it."""

    seq: int
    dealer: int


@dataclass(frozen=True, slots=True)
class Position:
    """What a log comes to after one of its entries. Its repr holds nothing secret."""

    header: Header
    header_hash: str
    seq: int
    head: str
    checkpoints: tuple[Checkpoint, ...]
    state: State = field(repr=False)
    seed: str = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)  # of the hands dealt

    @classmethod
    def opening(cls, header_text: str, seed: str) -> "Position":
        header = Header.from_text(header_text)
        state = opening_state(header, hand_secrets(seed, 1)[0])
        header_hash = first_hash(header_text)
        return cls(header, header_hash, 0, header_hash, (), state, seed, ())

    @property
    def revealed_secrets(self) -> tuple[str, ...]:
        return self.secrets[:-1] if self.state.status == "playing" else self.secrets

    def hand_at(self, seq: int) -> int:
        """The number of the hand that an entry lies in; 0 before the first."""
        return bisect_right(self.checkpoints, seq, key=lambda checkpoint: checkpoint.seq)

    def play(self, move: Move, *, by: str, now: datetime) -> tuple["Position", Step]:
        """Write the next entry, or raise `Refusal`."""
        seq, at = self.seq + 1, timestamp(now)
        return self._apply(Entry(seq, move, by, at, next_hash(self.head, seq, move, by, at)))

    def follow(self, entry: Entry) -> tuple["Position", Step]:
        """Replay an entry that was written elsewhere."""
        if entry.seq != self.seq + 1 or not follows(self.head, entry):
            raise BrokenLog(f"match {self.header.match}: entry {self.seq + 1} does not follow")
        return self._apply(entry)

    def _apply(self, entry: Entry) -> tuple["Position", Step]:
        checkpoints, secrets = self.checkpoints, self.secrets
        if entry.move.type == "deal" and self.state.status == "between_hands":
            checkpoints += (Checkpoint(entry.seq, self.state.next_dealer),)
            secrets = hand_secrets(self.seed, len(checkpoints))
        state, effects = apply(self.state, entry.move, decks(self.header, secrets))
        after = Position(
            self.header,
            self.header_hash,
            entry.seq,
            entry.hash,
            checkpoints,
            state,
            self.seed,
            secrets,
        )
        return after, Step(entry, state, effects)


@dataclass(frozen=True, slots=True)
class LoadedMatch:
    """A position, and what the log does not say: who sits where, and what is due."""

    id: UUID
    number: int
    revision: int
    room_id: UUID
    room_status: RoomStatus
    mode: Mode
    turn_seconds: int
    host: int
    occupants: tuple[Occupant, ...]
    due_at: datetime | None
    position: Position
    pass_seconds: int
    waiting_since: datetime | None
    skipped_hand: int | None
    listed: bool
    queue_id: str | None
    rated: bool
    reference: str | None
    tournament_id: UUID | None

    @property
    def seq(self) -> int:
        return self.position.seq

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def kind(self) -> RoomKind:
        return kind_of(self)

    @property
    def bots_to_move(self) -> dict[int, str]:
        """The level of each bot that is waited for, by seat."""
        return {seat: bot for seat in self.state.waiting if (bot := self.occupants[seat].bot)}

    @property
    def bot_to_move(self) -> str | None:
        return next(iter(self.bots_to_move.values()), None)

    @property
    def waits_for_person(self) -> bool:
        return any(not self.occupants[seat].bot for seat in self.state.waiting)

    @property
    def is_open(self) -> bool:
        """Several seats may move at once."""
        return self.state.rules.throw_order == "open"

    @property
    def is_passing(self) -> bool:
        """Whoever is waited for may throw in or say `done`."""
        hand = self.state.hand
        return hand is not None and hand.bout.phase in PASSING_PHASES

    def may_skip(self, seat: int | None) -> bool:
        """Whether this person is only waiting for bots to finish the hand among themselves."""
        hand = self.state.hand
        if seat is None or hand is None or seat in hand.active or self.state.status != "playing":
            return False
        only_bots = all(self.occupants[number].bot for number in hand.active)
        return only_bots and not self.occupants[seat].bot and self.skipped_hand != hand.number

    def may_leave_freely(self, seat: int) -> bool:
        """Whether a bot can finish for this seat without its person having quit."""
        hand = self.state.hand
        if hand is None or self.state.rules.penalty_limit:  # more hands may follow
            return False
        others = (self.occupants[other] for other in hand.active if other != seat)
        is_last_person = self.kind.quitting_loses and all(other.bot for other in others)
        return is_last_person or has_no_choice_left(self.state, seat)

    def seats_of(self, player_id: UUID) -> list[int]:
        return [
            seat for seat, occupant in enumerate(self.occupants) if occupant.player_id == player_id
        ]

    def viewer(self, player_id: UUID) -> Viewer:
        """Someone whom a moderator removed has their seat's view back only once it is history."""
        own = self.seats_of(player_id)
        if own and self.occupants[own[0]].removed and not self.state.ended:
            return WATCHER
        return Viewer.holding(own, self.kind)

    def at(
        self,
        position: Position,
        due_at: datetime | None = None,
        waiting_since: datetime | None = None,
    ) -> "LoadedMatch":
        """`replace` for these three fields, but quick: every move needs it."""
        room = self.room_id, self.room_status, self.mode, self.turn_seconds, self.host
        times = self.pass_seconds, waiting_since, self.skipped_hand
        return LoadedMatch(
            self.id,
            self.number,
            self.revision,
            *room,
            self.occupants,
            due_at,
            position,
            *times,
            self.listed,
            self.queue_id,
            self.rated,
            self.reference,
            self.tournament_id,
        )


def derived_columns(position: Position, last: Entry) -> dict[str, Any]:
    """The columns of a match's row that follow from its log, whose newest entry is `last`."""
    state, moved_at = position.state, datetime.fromisoformat(last.at)
    return {
        "status": state.status,
        "seq": position.seq,
        "head": position.head,
        "turn": state.turn,
        "together": (state.hand and state.hand.bout.together) or None,
        "checkpoints": position.checkpoints,
        "scorecard": state.scorecard,
        "moved_at": moved_at,
        "ended_at": moved_at if state.ended else None,
    }
