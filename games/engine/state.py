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
    together: tuple[int, ...] = ()  # the seats waited for, when there is more than one
    empty_spot: int | None = None  # the seat, now out, that the defender stands for
    first_call: bool = True  # throwers are asked one at a time; only open throw-in ends that
    show_used: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats without whose move play cannot go on, clockwise from the attacker."""
        return self.together or (() if self.turn is None else (self.turn,))

    @property
    def spot(self) -> int:
        """The seat that the bout is aimed at."""
        return self.defender if self.empty_spot is None else self.empty_spot

    def turn_for(self, seat: int | None) -> int | None:
        """`turn` as a seat is told it, so that an app which knows nothing else still plays."""
        return seat if seat in self.together else self.turn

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
    shown: frozenset[Card]  # seen by all, in a hand or on the way into one
    discards: frozenset[Card] = frozenset()
    stalled_bouts: int = 0
    bouts_played: int = 0
    gone_out: tuple[tuple[int, ...], ...] = ()  # in order; those of one bout are together

    @property
    def trump(self) -> str:
        return suit(self.trump_card)

    def with_play(self, held: tuple[frozenset[Card], ...], bout: Bout) -> "Hand":
        """`_replace(held=held, bout=bout)`, but quick, since every move needs it."""
        played = held, bout
        return Hand(*self[:5] + played + self[7:])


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
    def waiting(self) -> tuple[int, ...]:
        return self.hand.bout.waiting if self.hand else ()

    @property
    def penalties(self) -> list[int]:
        duraks = [seat for score in self.scorecard for seat in losers(self.rules, score.durak)]
        return [duraks.count(seat) for seat in range(self.rules.seats)]

    @property
    def winners(self) -> list[int]:
        if self.status != "finished" or not any(penalties := self.penalties):
            return []
        return [seat for seat, count in enumerate(penalties) if count == min(penalties)]


def side_of(rules: Rules, seat: int) -> tuple[int, ...]:
    """A seat and its partners, if it has any."""
    return tuple(range(seat % 2, rules.seats, 2)) if rules.teams else (seat,)


def losers(rules: Rules, durak: int | None) -> tuple[int, ...]:
    return () if durak is None else side_of(rules, durak)


def clockwise(active: tuple[int, ...], start: int) -> list[int]:
    """The active seats, beginning at `start` or, if it is out, the next one to its left."""
    first = bisect_left(active, start)
    return [*active[first:], *active[:first]]


@cache
def left_of(active: tuple[int, ...], seat: int) -> int:
    return clockwise(active, seat + 1)[0]


def finishing_order(state: State) -> list[int | None]:
    """Each seat's place, from 1. Seats can share one, and those still playing have none."""
    rules, hand = state.rules, state.hand
    places: list[int | None] = [None] * rules.seats
    if hand is None:
        return places
    place = 1
    for seats in hand.gone_out:
        for seat in seats:
            places[seat] = place
        place += len(seats)
    if len(state.scorecard) < hand.number:  # in play, or abandoned
        return places

    lost = losers(rules, state.scorecard[-1].durak)
    if rules.teams:
        return [2 if seat in lost else 1 for seat in range(rules.seats)]
    return [rules.seats if seat in lost else taken or place for seat, taken in enumerate(places)]
