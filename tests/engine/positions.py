"""Writing positions and moves briefly."""

import pytest

from games.engine.bout import open_bout
from games.engine.cards import DECKS, in_order
from games.engine.match import apply
from games.engine.moves import Move, Refusal, check_shape
from games.engine.rules import Rules
from games.engine.state import Hand, State


def position(*hands, talon="", leader=0, **options):
    """A bout about to be led. Spades are trumps, and a seat with no cards is out."""
    held = tuple(frozenset(cards.split()) for cards in hands)
    active = tuple(seat for seat, cards in enumerate(held) if cards)
    stock = tuple(talon.split())
    trump_card = stock[-1] if stock else "2S"
    assert trump_card[1] == "S"
    rules = Rules(seats=len(hands), **options)
    bout = open_bout(rules, leader, held, active, discards=frozenset())
    hand = Hand(1, 0, leader, trump_card, stock, held, bout, active, frozenset({trump_card}))
    return State(rules, 0, status="playing", hand=hand)


def move(text):
    """Read `deal`, `0 attack 6C 6D` or `1 beat 7C 6C`, where the last card is the target."""
    match text.split():
        case ["deal"]:
            return Move("deal")
        case ["abandon", reason]:
            return Move("abandon", reason=reason)
        case [seat, "beat", card, target]:
            return Move("beat", int(seat), (card,), target)
        case [seat, kind, *cards]:
            return Move(kind, int(seat), tuple(cards))


def play(state, *texts):
    deck = DECKS[state.rules.deck]
    for text in texts:
        check_shape(move(text))
        state, _ = apply(state, move(text), lambda number: deck)
    return state


def refusal(state, text):
    with pytest.raises(Refusal) as caught:
        play(state, text)
    return caught.value.code


def held(state, seat):
    return " ".join(in_order(state.hand.held[seat]))
