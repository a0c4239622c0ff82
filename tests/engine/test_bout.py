"""The finer points of a bout and of what follows it."""

import pytest

from games.engine.rules import Rules
from games.engine.state import State
from tests.engine.positions import held, play, position, refusal

FOUR = ("6C 6D", "7C 8D 9D TD", "6H JH", "7H QH")


def throwers(state):
    seats = []
    while state.hand.bout.phase in ("throw_in", "pick_up"):
        seats.append(state.turn)
        state = play(state, f"{state.turn} done")
    return seats


@pytest.mark.parametrize("answer", ["1 beat 7C 6C", "1 take"])
@pytest.mark.parametrize(("throw_in", "seats"), [("all", [0, 2, 3]), ("neighbours", [0, 2])])
def test_who_throws_in(throw_in, seats, answer):
    assert throwers(play(position(*FOUR, throw_in=throw_in), "0 attack 6C", answer)) == seats


def test_the_round_of_throwers_restarts_each_time_the_table_is_covered():
    state = position("6C 6D", "7C 8H 9D TD", "6H JH", "7H QH")
    state = play(state, "0 attack 6C", "1 beat 7C 6C", "0 done", "2 attack 6H", "1 beat 8H 6H")
    assert throwers(state) == [0, 2, 3]


def test_a_pick_up_is_one_round_in_which_a_thrower_keeps_the_turn():
    state = play(position(*FOUR), "0 attack 6C", "1 take", "0 done", "2 attack 6H")
    assert throwers(state) == [2, 3]


def test_only_a_thrower_without_cards_is_skipped():
    state = play(position("6C", "7C 8D", "AH"), "0 attack 6C", "1 beat 7C 6C")
    assert throwers(state) == [2]
    assert state.hand.active == (0, 1, 2)


def test_a_transfer_needs_a_receiver_with_enough_cards_and_an_untouched_attack():
    state = play(position("6C 6H 9C", "6D 7C 8D", "9H TH", transfer=True), "0 attack 6C 6H")
    assert refusal(state, "1 transfer 6D") == "receiver_too_short"
    assert refusal(play(state, "1 beat 7C 6C"), "1 transfer 6D") == "defence_started"


@pytest.mark.parametrize(("refill", "drawer"), [("defender_last", 1), ("opener_first", 0)])
def test_who_draws_first_when_the_opener_ends_up_defending(refill, drawer):
    state = position("6C 9C 9D", "6D 8H", talon="AS", transfer=True, refill=refill)
    state = play(state, "0 attack 6C", "1 transfer 6D", "0 beat 9C 6C", "0 beat 9D 6D")
    assert "AS" in held(state, drawer)


@pytest.mark.parametrize(
    ("talon", "hands", "moves"),
    [
        ("", ("6C 9C", "7C 8D"), ("1 beat 7C 6C", "0 done")),
        ("AS", ("6C 9C", "7C"), ("1 take",)),
        ("", ("6C", "7C", "8C"), ("1 take",)),
    ],
    ids=["beaten", "somebody drew", "somebody went out"],
)
def test_progress_resets_the_stalemate_count(talon, hands, moves):
    state = position(*hands, talon=talon)
    state = state._replace(hand=state.hand._replace(stalled_bouts=59))
    state = play(state, "0 attack 6C", *moves)
    assert (state.status, state.hand.stalled_bouts) == ("playing", 0)


def test_the_lowest_trump_leads_the_first_hand_and_the_dealers_left_leads_later_ones():
    state = play(State(Rules(seats=6, penalty_limit=2), next_dealer=0), "deal")
    assert "6S" in held(state, state.turn)
    state = play(state, "1 resign", "deal")
    assert (state.hand.dealer, state.turn) == (1, 2)
