"""Applying one move to a match."""

from collections.abc import Callable, Sequence

from games.engine import bout
from games.engine.aftermath import settle
from games.engine.cards import Card
from games.engine.deal import deal
from games.engine.legal import check
from games.engine.moves import Effect, Move, Refusal
from games.engine.rules import MOST_HANDS
from games.engine.state import Hand, Score, State

DeckOfHand = Callable[[int], Sequence[Card]]
Outcome = tuple[State, Sequence[Effect]]


def apply(state: State, move: Move, deck_of_hand: DeckOfHand) -> Outcome:
    """Return the state after a well-formed move and what followed from it, or raise `Refusal`.

    The effects name every card drawn: pass them through `view.visible` before showing them.
    """
    if state.ended:
        raise Refusal("match_over")
    if move.type == "abandon":
        stopped = state.hand and _stop(state.hand)
        return state._replace(status="abandoned", hand=stopped), [Effect("match_over")]
    if move.type == "deal":
        return _deal(state, deck_of_hand)

    rules, hand = state.rules, state.hand
    if hand is None or state.status != "playing":
        raise Refusal("no_hand_in_play")
    if move.type == "resign":
        if move.seat not in hand.active:
            raise Refusal("move_not_available")
        return _end_hand(state, hand, Score(hand.number, move.seat, "resigned"), [])

    check(rules, hand, move)
    hand = bout.play(rules, hand, move)
    effects: list[Effect] = []
    if hand.bout.turn is None:
        hand, effects, score = settle(rules, hand)
        if score:
            return _end_hand(state, hand, score, effects)
    return State(rules, state.next_dealer, state.scorecard, "playing", hand), effects


def _deal(state: State, deck_of_hand: DeckOfHand) -> Outcome:
    if state.status == "playing":
        raise Refusal("hand_in_play")
    rules, number = state.rules, len(state.scorecard) + 1
    durak_deals = number > 1 and state.scorecard[-1].durak is not None
    hand, effects = deal(
        deck_of_hand(number),
        rules,
        number=number,
        dealer=state.next_dealer,
        durak_deals=durak_deals,
    )
    return state._replace(status="playing", hand=hand), effects


def _end_hand(state: State, hand: Hand, score: Score, effects: list[Effect]) -> Outcome:
    next_dealer = hand.first_leader if score.durak is None else score.durak
    state = State(state.rules, next_dealer, (*state.scorecard, score), "between_hands", _stop(hand))
    effects = [*effects, Effect("hand_over", score.durak)]
    if max(state.penalties) >= state.rules.penalty_limit or score.hand == MOST_HANDS:
        return state._replace(status="finished"), [*effects, Effect("match_over")]
    return state, effects


def _stop(hand: Hand) -> Hand:
    return hand._replace(bout=hand.bout._replace(phase="over", turn=None, together=()))
