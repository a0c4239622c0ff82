"""A set position in a duel, and playing on from it."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import combinations, groupby
from typing import NamedTuple, Self

from games.engine.bout import open_bout
from games.engine.cards import DECKS, Card, in_order, rank, suit
from games.engine.legal import legal
from games.engine.match import apply
from games.engine.moves import Effect, Move
from games.engine.rules import Rules
from games.engine.state import Hand, State

YOU, THEM = 0, 1  # the seats


class Position(NamedTuple):
    """Before a bout or, with a `lead`, just after the opponent has led one."""

    trump: str
    yours: tuple[Card, ...]
    theirs: tuple[Card, ...]
    lead: tuple[Card, ...] = ()
    deck: int = 36
    transfer: bool = False
    show_trump: bool = False

    @classmethod
    def of(cls, state: State, seat: int) -> Self | None:
        """If the talon is empty, two are left, and this seat is to lead or to answer a lead."""
        hand, rules = state.hand, state.rules
        if not hand or hand.talon or len(hand.active) != 2 or state.turn != seat:
            return None
        bout = hand.bout
        is_fresh = bout.attacker == bout.opener and not (any(bout.defences) or bout.show_used)
        if not (bout.phase == "lead" or (bout.phase == "defend" and is_fresh)):
            return None
        [other] = set(hand.active) - {seat}
        yours, theirs, lead = map(in_order, (hand.held[seat], hand.held[other], bout.attacks))
        return cls(hand.trump, yours, theirs, lead, rules.deck, rules.transfer, rules.show_trump)

    @classmethod
    def from_text(cls, text: str) -> Self:
        deck, options, trump, *cards = text.split("|")
        yours, theirs, lead = (tuple(each.split()) for each in cards)
        return cls(trump, yours, theirs, lead, int(deck), "t" in options, "s" in options)

    def text(self) -> str:
        """Stored, and hashed for the id, so it never changes."""
        options = "t" * self.transfer + "s" * self.show_trump
        cards = (" ".join(in_order(each)) for each in (self.yours, self.theirs, self.lead))
        return "|".join((str(self.deck), options, self.trump, *cards))

    @property
    def id(self) -> str:
        return sha256(self.text().encode()).hexdigest()[:12]

    @property
    def rules(self) -> Rules:
        return Rules(deck=self.deck, transfer=self.transfer, show_trump=self.show_trump)

    def state(self, talon: tuple[Card, ...] = ()) -> State:
        """A talon, which only a lesson has, is in drawing order and ends with the trump card."""
        rules, held = self.rules, (frozenset(self.yours), frozenset(self.theirs + self.lead))
        discards = frozenset(DECKS[self.deck]).difference(*held, talon)
        leader, seats = THEM if self.lead else YOU, (YOU, THEM)
        trumps = (card for card in (*talon[-1:], *DECKS[self.deck]) if suit(card) == self.trump)
        hand = Hand(
            number=1,
            dealer=1 - leader,
            first_leader=leader,
            trump_card=next(trumps),
            talon=talon,
            held=held,
            bout=open_bout(rules, leader, held, seats, discards),
            active=seats,
            shown=frozenset(talon[-1:]) if talon else held[YOU] | held[THEM],
            discards=discards,
            bouts_played=1,
        )
        state = State(rules, hand.dealer, status="playing", hand=hand)
        return step(state, Move("attack", THEM, self.lead)).state if self.lead else state


class Step(NamedTuple):
    move: Move
    state: State  # after it
    effects: Sequence[Effect]


def step(state: State, move: Move) -> Step:
    """Raises `Refusal`."""
    return Step(move, *apply(state, move, lambda _hand: ()))


def has_won(state: State) -> bool:
    return state.ended and state.scorecard[-1].durak == THEM


def every_move(state: State) -> Iterator[Move]:
    """Of the seat that is waited for, but for resigning."""
    seat = state.turn
    can = legal(state, seat)
    ranks = groupby(sorted(can.attack, key=rank), rank)
    is_lead = state.hand and state.hand.bout.phase == "lead"
    for cards in [tuple(each) for _, each in ranks] if is_lead else [can.attack]:
        for size in range(1, min(len(cards), can.attack_max) + 1):
            yield from (Move("attack", seat, some) for some in combinations(cards, size))
    for target, cards in can.beat:
        yield from (Move("beat", seat, (card,), target) for card in cards)
    yield from (Move("transfer", seat, (card,)) for card in can.transfer)
    yield from (Move("show", seat, (card,)) for card in can.show)
    if can.take or can.done:
        yield Move("take" if can.take else "done", seat)
