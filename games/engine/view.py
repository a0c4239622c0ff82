"""The only way from the true state to what a player, a bot or a hint may know."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.cards import Card, in_order, suit
from games.engine.legal import Legal, legal
from games.engine.moves import Effect, Move
from games.engine.rules import Rules
from games.engine.state import Bout, State


class View(NamedTuple):
    """The latest hand as one seat sees it or, with `seat` None, as the whole table does."""

    rules: Rules
    seat: int | None
    cards: tuple[Card, ...]
    legal: Legal
    number: int
    dealer: int
    trump_card: Card
    talon: int
    bout: Bout
    active: tuple[int, ...]
    counts: tuple[int, ...]
    known: tuple[tuple[Card, ...], ...]
    discards: frozenset[Card]
    stalled_bouts: int
    bouts_played: int

    @property
    def trump(self) -> str:
        return suit(self.trump_card)


class Seen(NamedTuple):
    """One move of a hand's history, with its effects as one seat saw them."""

    move: Move
    effects: tuple[Effect, ...]


def own_part(state: State, seat: int | None) -> tuple[tuple[Card, ...], Legal]:
    """The `cards` and `legal` of a seat's view. The rest, but for `turn`, is everybody's."""
    held = () if seat is None or state.hand is None else in_order(state.hand.held[seat])
    return held, legal(state, seat)


def view(state: State, seat: int | None) -> View:
    hand = state.hand
    if hand is None:
        raise ValueError("There is nothing to see before the first deal.")
    bout = hand.bout
    cards, offered = own_part(state, seat)
    return View(
        rules=state.rules,
        seat=seat,
        cards=cards,
        legal=offered,
        number=hand.number,
        dealer=hand.dealer,
        trump_card=hand.trump_card,
        talon=len(hand.talon),
        bout=bout._replace(turn=seat) if seat in bout.together else bout,
        active=hand.active,
        counts=tuple(map(len, hand.held)),
        known=tuple(in_order(cards & hand.shown) for cards in hand.held),
        discards=hand.discards,
        stalled_bouts=hand.stalled_bouts,
        bouts_played=hand.bouts_played,
    )


def visible(effects: Iterable[Effect], state: State, seat: int | None) -> tuple[Effect, ...]:
    """The effects that led to `state`, less the cards that other seats drew face down."""
    trump_card = state.hand.trump_card if state.hand else None
    return tuple(
        effect._replace(cards=tuple(card for card in effect.cards if card == trump_card))
        if effect.type == "drew" and effect.seat != seat
        else effect
        for effect in effects
    )
