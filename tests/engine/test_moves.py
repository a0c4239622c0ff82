"""The shapes of moves and the names of cards."""

import pytest

from games.engine.cards import cheapest, read_card
from games.engine.moves import Malformed, Move, check_shape


@pytest.mark.parametrize(
    ("move", "field", "code"),
    [
        (Move("pass", 0), "type", "unknown_move"),
        (Move("take"), "seat", "required"),
        (Move("deal", 0), "seat", "not_for_this_move"),
        (Move("attack", 0), "cards", "required"),
        (Move("done", 0, ("6C",)), "cards", "not_for_this_move"),
        (Move("attack", 0, ("6c",)), "cards", "unknown_card"),
        (Move("attack", 0, ("6C", "6C")), "cards", "repeated_card"),
        (Move("beat", 0, ("7C", "8C"), "6C"), "cards", "one_card_only"),
        (Move("transfer", 0, ("6C", "6D")), "cards", "one_card_only"),
        (Move("beat", 0, ("7C",)), "target", "required"),
        (Move("beat", 0, ("7C",), "1C"), "target", "unknown_card"),
        (Move("attack", 0, ("7C",), "6C"), "target", "not_for_this_move"),
        (Move("abandon"), "reason", "required"),
        (Move("abandon", reason="bored"), "reason", "unknown_reason"),
        (Move("resign", 0, reason="left"), "reason", "not_for_this_move"),
    ],
)
def test_a_malformed_move_names_its_field(move, field, code):
    with pytest.raises(Malformed) as caught:
        check_shape(move)
    assert (caught.value.field, caught.value.code) == (field, code)


@pytest.mark.parametrize(
    ("text", "card"),
    [("10s", "TS"), (" ts ", "TS"), ("AH", "AH"), ("1S", None), ("", None), ("t\u017f", None)],
)
def test_reading_a_card_as_people_type_it(text, card):
    assert read_card(text) == card


def test_the_cheapest_card_spares_trumps_then_goes_by_rank_then_suit():
    assert cheapest(["6S", "AC", "KH", "KD"], "S") == "KD"
