import numpy as np
import pytest

from ai.arena.table import positions
from ai.kernel import entry
from ai.kernel.position import OVER
from ai.modelled import MODELLED
from ai.search.encoding import NUMBERS, decode_move, encode_move, mask_of, seen_position
from ai.search.race import rated_options
from games.engine.moves import Move
from games.engine.rules import HAND_OPTIONS, Rules
from games.engine.view import view
from tests.ai.support import after, all_moves, decisions, duel, random_player
from tests.rule_sets import RULE_SETS, name_of

pytestmark = pytest.mark.usefixtures("warm")


def whole_position(state):
    hand, position = state.hand, seen_position(view(state, state.turn))
    position["held"][0, : len(hand.held)] = [mask_of(cards, hand.trump) for cards in hand.held]
    position["talon"][0, : len(hand.talon)] = [NUMBERS[hand.trump][c] for c in hand.talon[::-1]]
    return position


def assert_same_hand(states, moves):
    simulated = np.repeat(whole_position(states[0]), len(states))
    trump = states[0].hand.trump
    entry.replay(simulated, np.array([encode_move(move, trump) for move in moves]))
    expected = np.concatenate([whole_position(state) for state in states[:-1]])
    for field in set(expected.dtype.names) - {"talon", "shown"}:
        assert np.array_equal(simulated[field][:-1], expected[field]), field
    in_hands = np.bitwise_or.reduce(expected["held"], axis=1)
    assert np.array_equal(simulated["shown"][:-1] & in_hands, expected["shown"] & in_hands)
    assert simulated[-1]["phase"] == OVER
    assert simulated[-1]["active"] == sum(1 << seat for seat in states[-1].hand.active)


@pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)
def test_simulator_agrees_with_the_engine_move_for_move(rules):
    for deal in (f"{rules} {number}" for number in range(6)):
        states, histories = zip(*positions(rules, deal, random_player(deal)), strict=True)
        assert_same_hand(states, [seen.move for seen in histories[-1][0][1:]])


def test_simulator_agrees_on_a_stalemate():
    state = duel("6C 7C", "8D")
    states = [state._replace(hand=state.hand._replace(stalled_bouts=59))]
    moves = [Move("attack", 0, ("6C",)), Move("take", 1)]
    for move in moves:
        states.append(after(states[-1], move))
    assert states[-1].scorecard[0].ending == "stalemate"
    assert_same_hand(states, moves)


def test_every_option_is_a_legal_move():
    for _, seen, _ in decisions(Rules(3, transfer=True), 1, random_player(1)):
        options = {decode_move(move, seen) for move in rated_options(seen)}
        assert options
        assert options <= set(all_moves(seen))


def test_the_kernel_models_every_option():
    """For a new one: teach the kernel, which the tests above then hold to it, and list it."""
    assert set(HAND_OPTIONS) == MODELLED
