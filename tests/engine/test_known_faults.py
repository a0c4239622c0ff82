"""Faults reported against other Durak servers, each of which must be impossible here."""

from games.engine.legal import legal
from games.engine.rules import Rules
from games.engine.state import Score, State
from games.engine.view import view
from tests.engine.positions import held, play, position, refusal


def test_no_third_card_is_thrown_after_a_defender_with_two_cards_takes():
    state = play(position("6C 6D 6H 9C", "7C 8D"), "0 attack 6C", "1 take")
    assert legal(state, 0).attack_max == 1
    assert refusal(state, "0 attack 6D 6H") == "over_limit"
    state = play(state, "0 attack 6D")
    assert held(state, 1) == "6C 7C 6D 8D"
    assert state.hand.bout.phase == "lead"


def test_no_seventh_attack_on_a_defender_holding_eight():
    state = position("6C 6D 6H 6S 7D 7H 7S", "7C 8C TD JD QD TH JH QH")
    state = play(state, "0 attack 6C", "1 beat 7C 6C")
    assert refusal(state, "0 attack 6D 6H 6S 7D 7H 7S") == "over_limit"
    state = play(state, "0 attack 6D 6H 6S 7D 7H", "1 take")
    assert (state.hand.bout.phase, held(state, 0)) == ("lead", "7S")


def test_an_attacker_whose_last_card_is_beaten_draws_the_last_card_and_has_not_won():
    state = play(position("6C", "7C 8D", talon="9S"), "0 attack 6C", "1 beat 7C 6C")
    assert (state.status, state.hand.active) == ("playing", (0, 1))
    assert held(state, 0) == "9S"


def test_six_seats_and_36_cards_deal_with_the_trump_card_in_the_dealers_hand():
    state = play(State(Rules(seats=6), next_dealer=2), "deal")
    table = view(state, None)
    assert (table.talon, table.counts, table.trump_card) == (0, (6,) * 6, "AS")
    assert table.known == ((), (), ("AS",), (), (), ())


def test_the_last_card_beating_the_last_card_is_a_draw():
    state = play(position("6C", "7C"), "0 attack 6C", "1 beat 7C 6C")
    assert state.scorecard == (Score(1, None, "played_out"),)
    assert (state.status, state.winners, state.turn) == ("finished", [], None)


def test_no_transfer_with_a_card_not_held():
    state = play(position("6C 6H 9C TC", "6D 8D", transfer=True), "0 attack 6C")
    assert refusal(state, "1 transfer 6H") == "card_not_held"
    assert legal(state, 1).transfer == ("6D",)


def test_a_defender_cannot_throw_in_against_themselves_after_a_transfer():
    state = position("6C 6H 9C 9D", "6D 8D", transfer=True)
    state = play(state, "0 attack 6C", "1 transfer 6D")
    assert refusal(state, "0 attack 6H") == "move_not_available"
    for rest in (["0 take"], ["0 beat 9C 6C", "0 beat 9D 6D"]):
        later = play(state, *rest)
        assert refusal(later, "0 attack 6H") == "not_your_turn"
        assert play(later, "1 done").hand.bout.phase == "lead"


def test_the_turn_never_lands_on_a_seat_that_is_out():
    state = play(position("6C 9D", "", "7C", "", "8H 9H"), "0 attack 6C")
    assert state.turn == 2
    state = play(state, "2 beat 7C 6C")
    assert state.hand.active == (0, 4)
    assert (state.turn, state.hand.bout.defender) == (4, 0)


def test_players_who_pass_the_same_cards_round_for_ever_reach_a_stalemate():
    state = position("6C 7D", "8C 9D", "TC JD")
    for bout in range(60):
        assert state.status == "playing", bout
        leader, defender = state.turn, state.hand.bout.defender
        state = play(state, f"{leader} attack {min(state.hand.held[leader])}", f"{defender} take")
        while state.hand.bout.phase == "pick_up":
            state = play(state, f"{state.turn} done")
    assert state.scorecard == (Score(1, None, "stalemate"),)
