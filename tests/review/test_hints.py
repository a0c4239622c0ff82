import pytest

from accounts import limits
from games.engine.view import View
from games.review import hints
from tests.support.api import some_move, start_match
from tests.support.due import run_due


def on_her_turn(vera):
    match_id = start_match(vera, mode="computer")["match_id"]
    while run_due(match_id):
        pass
    return match_id


def test_a_whole_match_can_be_played_by_posting_hints(vera):
    path = f"/matches/{on_her_turn(vera)}"
    kinds = set()
    while (answer := vera.call("GET", f"{path}/hint")).status == 200:
        match = vera.post(f"{path}/moves", answer.body["move"])["match"]
        kinds.add(answer.body["move"]["type"])
        while run_due(match["id"]):
            pass
    assert answer.problem == (422, "match_over")
    assert len(kinds) > 1


def test_a_hint_is_given_no_hidden_card(vera, monkeypatch):
    given, hint = [], hints.hint
    monkeypatch.setattr(hints, "hint", lambda *inputs: given.append(inputs) or hint(*inputs))
    match_id = on_her_turn(vera)
    vera.get(f"/matches/{match_id}/hint")
    seq = vera.view(match_id)["seq"]
    vera.resign(match_id)

    truth = vera.get(f"/matches/{match_id}/replay?at={seq}")
    hidden = {*truth["hands"][1], *truth["talon"][:-1]}
    assert isinstance(given[0][0], View)
    assert not [card for card in hidden if repr(card) in repr(given)]


def test_on_one_device_the_seat_is_named(vera):
    match_id = start_match(vera, mode="same_device", rules={"penalty_limit": 2})["match_id"]
    path, turn = f"/matches/{match_id}/hint", vera.view(match_id)["hand"]["turn"]
    assert vera.call("GET", path).problem == (400, "invalid")
    assert vera.call("GET", f"{path}?seat=2").status == 404
    assert vera.call("GET", f"{path}?seat={1 - turn}").problem == (422, "not_your_turn")
    played = vera.post(f"/matches/{match_id}/moves", vera.get(f"{path}?seat={turn}")["move"])
    vera.move(played["match"], type="resign", seat=0)
    assert vera.call("GET", f"{path}?seat=0").problem == (422, "no_hand_in_play")


def test_every_seat_that_is_waited_for_has_a_hint(vera):
    match_id = start_match(vera, mode="same_device", preset="quick")["match_id"]
    path = f"/matches/{match_id}"
    hand = vera.view(match_id)["hand"]
    attacker, defender = hand["turn"], hand["defender"]
    vera.post(f"{path}/moves", some_move(vera.get(f"{path}?seat={attacker}")))
    for seat, kind in (defender, "take"), (attacker, "done"):
        vera.move(vera.view(match_id), type=kind, seat=seat)

    answers = {seat: vera.call("GET", f"{path}/hint?seat={seat}") for seat in range(4)}
    assert {seat for seat in answers if answers[seat].status != 200} == {attacker, defender}
    vera.post(f"{path}/moves", answers[(attacker - 1) % 4].body["move"])


def test_there_are_no_hints_online_or_for_outsiders(vera, oleg, guest, second_hand):
    path = f"/matches/{second_hand}/hint"
    assert {each.call("GET", path).problem for each in (vera, oleg)} == {
        (409, "hint_not_available")
    }
    assert guest().call("GET", path).status == 404


@pytest.mark.usefixtures("rate_limits")
def test_hints_are_limited(vera, monkeypatch):
    monkeypatch.setitem(limits.RATES, "hints", limits.parse("2/minute"))
    path = f"/matches/{on_her_turn(vera)}/hint"
    assert [vera.call("GET", path).status for _ in range(3)] == [200, 200, 429]
