"""What holds in every position that random play reaches, under each pair of options."""

from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.engine.cards import DECKS, in_order
from games.engine.legal import legal
from games.engine.match import apply
from games.engine.moves import Move, Refusal
from games.engine.state import finishing_order, side_of
from games.engine.view import view, visible
from tests.random_play import allowed_moves, random_match
from tests.rule_sets import LONGER_MATCHES, RULE_SETS, name_of

LONGER_THAN_ANY_HAND = 20_000

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)


def seeded(examples):
    # A smaller seed is no simpler a game, so there is nothing to shrink.
    quick = settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
    )
    return lambda test: quick(given(seed=st.integers(0, 2**32))(test))


def generator(rules, seed):
    return Random(f"{rules}{seed}")


@pytest.mark.parametrize("rules", RULE_SETS + LONGER_MATCHES, ids=name_of)
@seeded(12)
def test_cards_are_conserved_turns_are_sound_and_the_hand_ends(rules, seed):
    for _, state, _ in islice(random_match(rules, generator(rules, seed)), LONGER_THAN_ANY_HAND):
        hand, bout = state.hand, state.hand.bout
        in_hands = [card for cards in hand.held for card in cards]
        assert in_order([*in_hands, *hand.talon, *hand.discards, *bout.cards]) == DECKS[rules.deck]
        assert len(bout.attacks) <= bout.limit <= (6 if hand.discards else rules.opening_limit)
        if state.status == "playing":
            if hand.number > 1 and not hand.bouts_played and state.scorecard[-1].durak is not None:
                assert (hand.first_leader + 1) % rules.seats == state.scorecard[-1].durak
            assert {*bout.waiting, bout.attacker, bout.defender} <= set(hand.active)
            assert all(hand.held[seat] for seat in bout.waiting)
            assert bout.turn == bout.waiting[0]
            assert len(bout.waiting) == 1 or rules.throw_order == "open"
            defending = side_of(rules, bout.defender)
            assert bout.spot in defending and bout.attacker not in defending
            assert (bout.turn == bout.defender) == (bout.phase == "defend")
            assert len(bout.uncovered) <= len(hand.held[bout.defender])
    assert (state.status, state.waiting) == ("finished", ())
    assert min(finishing_order(state)) == 1


def candidates(state, seat, rng):
    """Well-formed moves worth trying: of held cards, of another card, at any target."""
    hand = state.hand
    cards = in_order({*hand.held[seat], rng.choice(DECKS[state.rules.deck])})
    yield from (Move(kind, seat) for kind in ("take", "done"))
    for card in cards:
        yield from (Move(kind, seat, (card,)) for kind in ("attack", "transfer", "show"))
        yield from (Move("beat", seat, (card,), target) for target in [*hand.bout.cards, card])
    if seat in state.waiting or legal(state, seat).attack:
        yield from (Move("attack", seat, pair) for pair in combinations(cards, 2))
        fitting = legal(state, seat).attack if hand.bout.phase != "lead" else cards[:7]
        for size in range(3, 8):
            yield from (Move("attack", seat, some) for some in combinations(fitting, size))


def accepted(state, move):
    try:
        apply(state, move, None)
    except Refusal:
        return False
    return True


@every_rule_set
@seeded(2)
def test_legal_is_exactly_what_is_accepted(rules, seed):
    rng = generator(rules, seed)
    states = [state for _, state, _ in random_match(rules, rng)]
    for state in [*rng.sample(states, 20), *states[-4:]]:
        for seat in range(rules.seats):
            offered = set(allowed_moves(state, seat))
            tried = offered.union(candidates(state, seat, rng))
            assert {move for move in tried if accepted(state, move)} == offered
            if seat in state.waiting:
                assert offered
            elif offered:
                assert (rules.throw_order, state.hand.bout.phase) == ("open", "defend")
            assert legal(state, seat).resign == accepted(state, Move("resign", seat))


def redealt(state, viewer, move, public, rng):
    """Shuffle the cards that `viewer` cannot place, bar those `move` is about to show it."""
    hand = state.hand
    own = hand.held[viewer] if viewer is not None else ()
    fixed = {*public, *own, *move.cards}
    hidden = in_order(set(hand.talon).union(*hand.held) - fixed)
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    talon = tuple(swap.get(card, card) for card in hand.talon)
    held = tuple(frozenset(swap.get(card, card) for card in cards) for cards in hand.held)
    return state._replace(hand=hand._replace(talon=talon, held=held))


@every_rule_set
@seeded(2)
def test_redealing_hidden_cards_changes_no_view_and_no_visible_effect(rules, seed):
    rng = generator(rules, seed)
    (_, before, _), *steps = random_match(rules, rng)
    # Kept apart from the engine's own account of what has been shown, which is under test.
    public = {before.hand.trump_card}
    for move, after, effects in steps:
        if effects or rng.random() < 0.3:
            viewer = rng.choice([None, *range(rules.seats)])
            drawn = [e.cards for e in effects if e.type == "drew" and e.seat == viewer]
            other = redealt(before, viewer, move, public.union(*drawn), rng)
            assert view(other, viewer) == view(before, viewer)
            other, its_effects = apply(other, move, None)
            assert view(other, viewer) == view(after, viewer)
            assert visible(its_effects, other, viewer) == visible(effects, after, viewer)
        public.update(move.cards)
        before = after


@every_rule_set
def test_a_deal_shows_a_seat_only_its_own_cards_and_the_trump_card(rules):
    _, state, effects = next(random_match(rules, generator(rules, 0)))
    for seat in [None, *range(rules.seats)]:
        seen = {card for effect in visible(effects, state, seat) for card in effect.cards}
        own = () if seat is None else state.hand.held[seat]
        assert seen == {state.hand.trump_card, *own}
