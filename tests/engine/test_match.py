"""Hands adding up to a match."""

from games.engine.rules import Rules
from games.engine.state import Score, State
from tests.engine.positions import play, position, refusal


def resign_hands(rules, *seats):
    return play(State(rules, 0), *(text for s in seats for text in ("deal", f"{s} resign")))


def test_the_match_ends_when_a_seat_reaches_the_limit_and_a_win_can_be_shared():
    rules = Rules(seats=4, penalty_limit=2)
    unfinished = resign_hands(rules, 1, 3)
    assert (unfinished.status, unfinished.winners) == ("between_hands", [])
    assert refusal(unfinished, "0 resign") == "no_hand_in_play"
    state = resign_hands(rules, 1, 3, 1)
    assert (state.status, state.penalties, state.winners) == ("finished", [0, 2, 0, 1], [0, 2])
    assert refusal(state, "deal") == "match_over"


def drawn_hand(number):
    state = position("6C", "", "7C", leader=2, penalty_limit=3)
    earlier = tuple(Score(hand, None, "played_out") for hand in range(1, number))
    hand = state.hand._replace(number=number, held=(frozenset({"8C"}), *state.hand.held[1:]))
    return play(state._replace(scorecard=earlier, hand=hand), "2 attack 7C", "0 beat 8C 7C")


def test_draws_cannot_go_on_past_hand_200():
    assert drawn_hand(199).status == "between_hands"
    state = drawn_hand(200)
    assert (state.status, len(state.scorecard), state.winners) == ("finished", 200, [])


def test_after_a_draw_the_first_leader_deals():
    state = play(drawn_hand(1), "deal")
    assert (state.hand.number, state.hand.dealer, state.turn) == (2, 2, 0)


def test_resigning_out_of_turn_leaves_the_cards_where_they_lie():
    before = play(position("6C 7D", "8C", "9C", ""), "0 attack 6C")
    assert refusal(before, "3 resign") == "move_not_available"
    state = play(before, "2 resign")
    assert state.scorecard == (Score(1, 2, "resigned"),)
    assert (state.hand.bout.attacks, state.hand.held) == (("6C",), before.hand.held)
    assert (state.hand.bout.phase, state.turn) == ("over", None)


def test_abandoning_adds_no_row_and_names_no_winner():
    between = resign_hands(Rules(penalty_limit=2), 0)
    for state in (between, play(between, "deal")):
        state = play(state, "abandon left")
        assert (state.status, state.winners, state.turn) == ("abandoned", [], None)
        assert state.scorecard == between.scorecard
        assert refusal(state, "abandon left") == "match_over"
