"""The true state of a match. Only `view` may pass any of it to a player or a bot."""

from bisect import bisect_left
from functools import cache
from typing import Literal, NamedTuple

from games.engine.cards import Card, suit
from games.engine.rules import Rules

Phase = Literal["lead", "defend", "throw_in", "pick_up", "over"]
Ending = Literal["played_out", "stalemate", "resigned"]
Status = Literal["playing", "between_hands", "finished", "abandoned"]

UNFINISHED: tuple[Status, ...] = ("playing", "between_hands")
PASSING_PHASES: tuple[Phase, ...] = ("throw_in", "pick_up")  # in which `done` is a move


class Bout(NamedTuple):
    phase: Phase
    turn: int | None
    opener: int
    attacker: int
    defender: int
    limit: int
    attacks: tuple[Card, ...] = ()
    defences: tuple[Card | None, ...] = ()  # one for each attack; None while it is uncovered

    @property
    def cards(self) -> list[Card]:
        return [*self.attacks, *filter(None, self.defences)]

    @property
    def uncovered(self) -> list[Card]:
        return [self.attacks[i] for i, defence in enumerate(self.defences) if defence is None]


class Hand(NamedTuple):
    number: int
    dealer: int
    first_leader: int
    trump_card: Card
    talon: tuple[Card, ...]  # in drawing order
    held: tuple[frozenset[Card], ...]
    bout: Bout
    active: tuple[int, ...]
    shown: frozenset[Card]  # seen by all on their way into a hand: pick-ups and the trump card
    discards: frozenset[Card] = frozenset()
    stalled_bouts: int = 0

    @property
    def trump(self) -> str:
        return suit(self.trump_card)

    def with_play(self, held: tuple[frozenset[Card], ...], bout: Bout) -> "Hand":
        """`_replace(held=held, bout=bout)`, but quick, since every move needs it."""
        number, dealer, leader, trump_card, talon, _, _, active, shown, discards, stalled = self
        return Hand(
            number, dealer, leader, trump_card, talon, held, bout, active, shown, discards, stalled
        )


class Score(NamedTuple):
    """One row of the scorecard."""

    hand: int
    durak: int | None
    ending: Ending


class State(NamedTuple):
    """A match between two entries. `State(rules, dealer)` is one that awaits its first deal."""

    rules: Rules
    next_dealer: int
    scorecard: tuple[Score, ...] = ()
    status: Status = "between_hands"
    hand: Hand | None = None

    @property
    def ended(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def turn(self) -> int | None:
        return self.hand.bout.turn if self.hand else None

    @property
    def penalties(self) -> list[int]:
        duraks = [score.durak for score in self.scorecard]
        return [duraks.count(seat) for seat in range(self.rules.seats)]

    @property
    def winners(self) -> list[int]:
        if self.status != "finished" or not any(penalties := self.penalties):
            return []
        return [seat for seat, count in enumerate(penalties) if count == min(penalties)]


def clockwise(active: tuple[int, ...], start: int) -> list[int]:
    """The active seats, beginning at `start` or, if it is out, the next one to its left."""
    first = bisect_left(active, start)
    return [*active[first:], *active[:first]]


@cache
def left_of(active: tuple[int, ...], seat: int) -> int:
    return clockwise(active, seat + 1)[0]
