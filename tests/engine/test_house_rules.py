"""The corners of the house rules that whole matches seldom reach."""

import pytest

from games.engine.late import still_meant
from games.engine.legal import legal
from games.engine.moves import Effect
from games.engine.state import finishing_order
from tests.engine.positions import move, play, position, refusal

SHOW = {"transfer": True, "show_trump": True}
OPEN = {"throw_order": "open"}


def test_a_shown_trump_needs_no_more_room_than_the_table_has():
    state = play(position("6C 9D", "6S 7H", "8D", **SHOW), "0 attack 6C")
    assert refusal(state, "1 transfer 6S") == "receiver_too_short"
    bout = play(state, "1 show 6S").hand.bout
    assert (bout.attacker, bout.defender, bout.limit) == (1, 2, 1)


def test_a_transfer_gives_first_call_to_the_new_attacker():
    state = position("6C", "6D 9H", "7C 7D 8C 8D", "6H JH", transfer=True, **OPEN)
    state = play(state, "0 attack 6C")
    assert legal(state, 3).attack == ("6H",)  # the attacker has no cards left
    assert refusal(play(state, "1 transfer 6D"), "3 attack 6H") == "not_your_turn"


def test_a_partner_defends_for_a_seat_that_is_out():
    state = position("6C 9C", "", "8H 9H", "7C TC", teams=True)
    assert (state.hand.bout.spot, state.hand.bout.defender) == (1, 3)
    bout = play(state, "0 attack 6C", "3 beat 7C 6C", "0 done", "2 done").hand.bout
    assert (bout.opener, bout.spot, bout.defender) == (3, 2, 2)


@pytest.mark.parametrize(
    ("last", "places"),
    [("3 resign", [1, 1, 3, 4]), ("abandon left", [1, 1, None, None])],
)
def test_seats_that_go_out_in_one_bout_share_a_place(last, places):
    state = position("6C", "7C", "8H 9H", "TH JH")
    assert finishing_order(play(state, "0 attack 6C", "1 beat 7C 6C", last)) == places


@pytest.mark.parametrize(
    ("late", "since", "meant"),
    [
        ("2 attack 6H", ["0 attack 6D", "1 beat 7D 6D", "1 take", "3 done"], True),
        ("2 attack 6S", ["1 beat 7D 6D"], True),
        ("2 attack 6H 6S", ["1 take"], False),
        ("2 attack 6H", ["1 transfer 6D"], False),
        ("2 attack 6H", ["2 attack 6D"], False),
        ("1 take", ["0 attack 6D"], True),
        ("2 done", ["0 attack 6D", "1 beat 7D 6D"], False),
    ],
)
def test_which_moves_outlast_which(late, since, meant):
    assert still_meant(move(late), "S", [(move(text), ()) for text in since]) == meant


def test_no_move_outlasts_its_bout():
    assert not still_meant(move("2 attack 6H"), "S", [(move("0 done"), [Effect("discarded")])])
