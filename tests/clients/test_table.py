"""The live table of each library, on a network that fails."""

import json

import pytest

from tests.clients.apps import Failure
from tests.clients.duels import MADE, Duel
from tests.clients.gateway import refusal
from tests.support.api import some_move, start_match
from tests.support.processes import wait_until
from tests.support.relay import Relay


def is_(status):
    return lambda state: state["status"] == status


def test_a_whole_match_loses_and_doubles_nothing_whatever_is_lost(duel, gateway, phone):
    faults, chosen = ["lose_reply", "lose_request", None] * 3, []
    while view := duel.until_veras_turn():
        chosen.append(some_move(view))
        if faults and (fault := faults.pop()):
            gateway.once("move", fault)
        assert phone.move() == MADE

    duel.assert_all_told_once()
    made = [(e["seq"] - 1, e["type"], e["cards"]) for e in duel.log() if e["seat"] == 1]
    assert made == [(move["after"], move["type"], move.get("cards", [])) for move in chosen]
    assert len(gateway.sent("move")) > len(chosen)
    assert duel.proofs(1) == [(1, "fair", None)]


def test_a_move_whose_reply_was_lost_is_resent_unchanged_after_play_went_on(duel, gateway, phone):
    view = duel.until_veras_turn()
    gateway.takes_sockets = False
    gateway.once("move", "lose_reply")
    move = phone.begin_move()
    wait_until(lambda: duel.view()["seq"] > view["seq"])
    duel.play_unseen(3)
    gateway.takes_sockets = True

    assert move.result(60) == MADE
    first, again = (frame["move"] for frame in gateway.sent("move"))
    assert again == first
    assert duel.view()["seq"] == view["seq"] + 4
    duel.assert_all_told_once()


def test_a_move_that_was_overtaken_is_too_late_and_an_illegal_one_refused(duel, gateway, phone):
    duel.until_veras_turn()
    absent = next(rank + "C" for rank in "6789TJQ" if rank + "C" not in duel.view()["cards"])
    kind = "attack" if duel.view()["legal"]["attack"] else "transfer"
    assert phone.move(type=kind, cards=[absent]) == {"outcome": "refused", "code": "card_not_held"}

    gateway.takes_sockets = False
    gateway.once("move", "lose_request")
    move = phone.begin_move()
    wait_until(lambda: not gateway.faults)
    duel.oleg.resign(duel.match_id)
    gateway.takes_sockets = True
    assert move.result(60) == {"outcome": "too_late", "code": "stale"}
    duel.assert_all_told_once()


def test_a_late_move_in_an_open_round_is_made_after_the_one_that_overtook_it(
    node, gateway, new_phone
):
    phones = [new_phone() for _ in range(4)]
    people = [node.app(phone.call("create_guest")["token"]) for phone in phones]
    room = start_match(*people, preset="quick")
    first = people[0].view(room["match_id"])["hand"]["turn"]
    attacker, defender, rival = (people[(first + step) % 4] for step in range(3))
    view = attacker.move(attacker.view(room["match_id"]))
    view = attacker.move(defender.move(view, type="take"), type="done")
    phone = phones[first - 1]
    phone.open(room)

    with gateway.no_sockets():
        move = phone.begin_move(type="done")
        rival.move(view, type="done")
    assert move.result(60) == MADE
    events = phone.reach(rival.view(view["id"]))["events"]
    assert [event["seat"] for event in events[-2:]] == [(first + 2) % 4, (first + 3) % 4]


def test_a_move_that_finds_the_server_busy_is_sent_again(duel, gateway, phone):
    view = duel.until_veras_turn()
    gateway.once("move", refusal(503, "unavailable", retry_after=0))
    assert phone.move() == MADE
    assert duel.view()["seq"] == view["seq"] + 1


def test_a_link_that_falls_silent_is_noticed_and_a_quiet_one_kept(node, gateway, new_phone):
    with Relay(gateway.url) as relay:
        phone = new_phone(relay.url, ping_after=0.05, timeout=0.5, attempts=30)
        duel = Duel(node, phone)
        duel.start()
        view = duel.until_veras_turn()
        wait_until(lambda: [frame["type"] for frame in gateway.frames[-3:]] == ["ping"] * 3)

        relay.silence()
        assert phone.move() == MADE
        assert duel.view()["seq"] == view["seq"] + 1

        view = duel.until_veras_turn()
        with relay.stalled():  # the first copy arrives after the phone has given up on it
            move = phone.begin_move()
            phone.until(is_("connecting"))
        assert move.result(60) == MADE
        assert duel.view()["seq"] == view["seq"] + 1
        duel.assert_all_told_once()


def test_play_goes_on_across_a_restart_of_the_server(node, duel, phone):
    duel.play(1)
    view = duel.until_veras_turn()
    node.kill()
    move = phone.begin_move()
    phone.until(is_("connecting"))
    node.start()

    assert move.result(60) == MADE
    assert duel.view()["seq"] == view["seq"] + 1
    duel.play(1)
    duel.assert_all_told_once()


@pytest.mark.parametrize("code", [1012, 1013])
def test_a_node_that_sends_its_sockets_away_is_tried_again(duel, gateway, code):
    gateway.cut_sockets(code)
    wait_until(lambda: len(gateway.sent("hello")) == 2)
    duel.play(1)
    duel.assert_all_told_once()


def test_a_pause_hangs_up_and_a_long_backlog_follows_in_order(duel, gateway, phone, small_pages):
    phone.do("pause")
    phone.until(is_("paused"))
    wait_until(lambda: not duel.oleg.room(duel.room)["seats"][1]["online"])
    duel.play_unseen(10)
    assert (phone.do("state")["match"]["seq"], len(gateway.sent("hello"))) == (1, 1)

    phone.do("resume")
    duel.assert_all_told_once()
    duel.play(1)


def test_a_rematch_is_followed(duel, phone):
    first = duel.match_id
    phone.ready(abandon=True)
    duel.match_id = duel.oleg.ready(duel.room, abandon=first)["match_id"]
    duel.play(1)
    duel.assert_all_told_once(first)
    assert phone.do("state")["room"]["match_id"] == duel.match_id


def test_a_rematch_begun_in_a_tunnel_loses_no_event_of_either_match(duel, gateway, small_pages):
    first = duel.match_id
    with gateway.no_sockets():
        duel.play_unseen(5)
        duel.oleg.resign(first)
        duel.vera.ready(duel.room)
        duel.match_id = duel.oleg.ready(duel.room)["match_id"]
        duel.play_unseen(5)
    duel.assert_all_told_once(first)
    assert duel.proofs(1) == [(1, "fair", None)]


def test_a_first_match_that_came_and_went_in_a_tunnel_is_told(node, gateway, phone):
    duel = Duel(node, phone)
    phone.ready()
    with gateway.no_sockets():
        duel.oleg.resign(first := duel.oleg.ready(duel.room)["match_id"])
        duel.vera.ready(duel.room)
        duel.match_id = duel.oleg.ready(duel.room)["match_id"]
    duel.assert_all_told_once(first)
    assert duel.proofs(1) == [(1, "fair", None)]


def test_a_late_copy_of_the_room_does_not_replace_a_newer_one(node, gateway, phone):
    duel = Duel(node, phone)
    duel.oleg.ready(duel.room)
    newest = phone.until(lambda state: state["room"]["seats"][0]["ready"])["room"]
    older = newest | {"version": newest["version"] - 1, "host": 1}
    gateway.once("/ready", (200, {"Content-Type": "application/json"}, json.dumps(older)))
    phone.ready()
    phone.do("react", code="oops")
    state = phone.until(lambda state: state["reactions"])
    assert (state["room"]["host"], state["reactions"]) == (0, [{"seat": 1, "code": "oops"}])


def test_a_revoked_token_closes_the_table_and_fails_a_waiting_move(duel, gateway, phone):
    with gateway.no_sockets():
        move = phone.begin_move(type="resign")
        duel.vera.delete("/tokens/current")
    assert phone.until(is_("closed"))["why_closed"] == "unauthenticated"
    with pytest.raises(Failure, match="closed"):
        move.result(60)


def test_losing_the_seat_closes_the_table(node, phone):
    duel = Duel(node, phone)
    duel.vera.delete(f"/rooms/{duel.room['id']}/seats/1")
    assert phone.until(is_("closed"))["why_closed"] == "no_seat"


def test_closing_hangs_up(duel, gateway, phone):
    phone.do("close")
    assert phone.until(is_("closed"))["why_closed"] is None
    wait_until(lambda: not gateway.sockets)


def test_an_app_can_turn_compression_off(node, gateway, new_phone):
    for phone in (new_phone(), new_phone(compress=False)):
        Duel(node, phone)
    assert ["compress=true" in path for path in gateway.socket_paths] == [True, False]
