"""Each library's call that plays through a tournament, on a network that fails."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from durak_client import Client
from tests.clients import backstage
from tests.clients.apps import Failure
from tests.clients.gateway import refusal
from tests.clients.installing import LIBRARIES
from tests.clients.test_lobby import signed_in
from tests.support.api import play_out
from tests.support.backstage import put_off_ready_by, switch_maintenance
from tests.support.processes import wait_until


@pytest.fixture
def schedule(node):
    made = []

    def schedule(starts_in=0, queue="duel", gated=False):
        terms = uuid4().hex, starts_in, queue, gated
        made.append(node.backstage(backstage.schedule_tournament, *terms))
        return made[-1]

    yield schedule
    for each in made:
        node.backstage(backstage.cancel_tournament, each)


def ticket_of(person):
    answer = person.call("GET", "/me/ticket")
    return answer.body if answer.status == 200 else None


def start_against(node, phone, opponent, tournament):
    """Returns the room, once the phone has been handed its table."""
    opponent.put("/me/ticket", {"tournament": tournament})
    room = opponent.ready({"id": wait_until(lambda: ticket_of(opponent)["room_id"])})
    if not room["match_id"]:
        node.backstage(put_off_ready_by, room)  # the machine may be busy
    phone.until(lambda told: room["id"] in told["rooms"], "arena_state")
    return phone.until(lambda state: state["match"])["room"]


def test_it_plays_each_match_through_faults_and_gives_the_final_result(
    node, gateway, phone, schedule
):
    vera, oleg, nina, arena = signed_in(node, phone), node.guest(), node.guest(), schedule()
    for name in ("/entry", "PUT /me/ticket", "/seats/0", "/seats/1"):
        gateway.once(name, "lose_reply")
    for _ in range(5):  # more than a call's attempts
        gateway.once("/ready", refusal(503, "unavailable"))
    gateway.once("/ready", "lose_reply")
    ending = phone.begin("arena", tournament=arena)

    first = start_against(node, phone, oleg, arena)
    play_out(first["match_id"], vera, oleg)
    assert phone.until(lambda state: state["proofs"])["proofs"][0]["verdict"] == "fair"
    wait_until(lambda: ticket_of(vera))
    assert vera.get("/rooms")["results"] == []

    with gateway.no_sockets():
        vera.delete("/me/ticket")  # as if it had lapsed
    second = start_against(node, phone, nina, arena)
    node.backstage(backstage.run_out_tournament, arena)
    vera.resign(second["match_id"])
    ended = ending.result(60)
    assert ended == vera.get(f"/tournaments/{arena}")
    assert (ended["status"], ended["me"]["matches"]) == ("finished", 2)
    assert phone.do("arena_state")["rooms"] == [first["id"], second["id"]]
    assert vera.get("/rooms")["results"] == []


def test_long_before_the_start_it_joins_with_no_ticket_and_hears_of_a_cancellation(
    node, gateway, phone, schedule
):
    vera, arena = signed_in(node, phone), schedule(starts_in=3600)
    ending = phone.begin("arena", tournament=arena)
    wait_until(lambda: gateway.sent("hello") and gateway.called("GET /rooms"))
    assert vera.get(f"/tournaments/{arena}")["me"]["matches"] == 0
    node.backstage(backstage.cancel_tournament, arena)
    assert ending.result(30)["status"] == "cancelled"
    assert not gateway.called("PUT /me/ticket")


def test_it_waits_out_a_cooldown_and_maintenance_and_ends_on_removal(
    node, gateway, phone, schedule, request
):
    vera, arena = signed_in(node, phone), schedule(starts_in=21)
    gateway.once("PUT /me/ticket", refusal(429, "cooling_down", retry_after=1))
    ending = phone.begin("arena", tournament=arena)
    phone.until(lambda told: told["stage"] == "waiting", "arena_state")

    request.addfinalizer(lambda: node.backstage(switch_maintenance, False))
    node.backstage(switch_maintenance, True)
    wait_until(lambda: len(gateway.called("PUT /me/ticket")) >= 3)
    phone.until(lambda told: told["stage"] == "lost", "arena_state")
    node.backstage(switch_maintenance, False)
    phone.until(lambda told: told["stage"] == "waiting", "arena_state")

    node.backstage(backstage.disqualify, arena, vera.id)
    assert ending.result(60)["me"]["disqualified"]


def test_after_a_restart_it_takes_up_the_match_even_when_time_is_up(node, phone, schedule):
    vera, oleg, arena = signed_in(node, phone), node.guest(), schedule()
    phone.do("quick_match", tournament=arena)
    oleg.put("/me/ticket", {"tournament": arena})
    room = phone.until(lambda search: search["stage"] == "offered", "search_state")["room"]
    phone.do("accept")
    match_id = oleg.ready(room)["match_id"]
    node.backstage(backstage.run_out_tournament, arena)

    ending = phone.begin("arena", tournament=arena)
    phone.until(lambda told: told["rooms"] == [room["id"]], "arena_state")
    phone.reach(vera.view(match_id))
    oleg.resign(match_id)
    assert ending.result(60)["status"] == "finished"


def test_stopping_gives_up_the_ticket(node, phone, schedule):
    vera = signed_in(node, phone)
    ending = phone.begin("arena", tournament=schedule())
    phone.until(lambda told: told["stage"] == "waiting", "arena_state")
    phone.do("give_up")
    with pytest.raises(Failure, match="cancelled"):
        ending.result(60)
    assert ticket_of(vera) is None


def test_stopping_in_a_match_lets_it_be_played_out(node, gateway, phone, schedule):
    vera, oleg, arena = signed_in(node, phone), node.guest(), schedule()
    ending = phone.begin("arena", tournament=arena)
    room = start_against(node, phone, oleg, arena)
    phone.do("give_up")
    phone.do("react", code=vera.get("/config")["reactions"][0])
    assert phone.until(lambda state: state["reactions"])["status"] == "live"
    oleg.resign(room["match_id"])
    with pytest.raises(Failure, match="cancelled"):
        ending.result(60)
    assert (vera.get("/rooms")["results"], len(gateway.called("PUT /me/ticket"))) == ([], 1)


def test_it_gives_way_to_a_search_for_another_game(node, phone, schedule):
    vera = signed_in(node, phone)
    ending = phone.begin("arena", tournament=schedule())
    phone.until(lambda told: told["stage"] == "waiting", "arena_state")
    ticket = vera.put("/me/ticket", {"queue": "four"})
    assert ending.result(60)["status"] == "running"
    assert ticket_of(vera) == ticket
    vera.delete("/me/ticket")


def test_it_names_the_partner_and_does_not_rejoin_a_player_who_has_left(node, phone, schedule):
    vera, oleg, arena = signed_in(node, phone), node.guest(), schedule(queue="teams")
    vera.put(f"/me/friends/{oleg.id}")
    oleg.put(f"/me/friends/{vera.id}")
    ending = phone.begin("arena", tournament=arena, partner_id=oleg.id)
    assert wait_until(lambda: ticket_of(vera))["partner_id"] == oleg.id
    vera.delete(f"/tournaments/{arena}/entry")
    assert ending.result(60)["me"] is None


def test_tournaments_are_read_with_or_without_a_player_and_a_gate_is_thrown(node, phone, schedule):
    arena, gated = schedule(), schedule(gated=True)
    assert [each["id"] for each in phone.call("list_tournaments")["results"]] == [arena, gated]
    assert phone.call("get_tournament", arena)["me"] is None
    signed_in(node, phone).put(f"/tournaments/{arena}/entry")
    assert phone.call("get_tournament", arena)["me"]["points"] == 0
    with pytest.raises(Failure, match="pass_required"):
        phone.do("arena", tournament=gated)


def test_the_python_readmes_program_plays_a_tournament(node, schedule, capsys):
    readme = (LIBRARIES / "python/README.md").read_text()
    program = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)[-1]
    arena, oleg = schedule(), node.guest()
    with ThreadPoolExecutor() as threads, Client(node.url) as client:
        client.ensure_player()
        ending = threads.submit(exec, program, {"client": client})
        oleg.put("/me/ticket", {"tournament": arena})
        room = oleg.ready({"id": wait_until(lambda: ticket_of(oleg)["room_id"])})
        match_id = wait_until(lambda: oleg.room(room)["match_id"])
        node.backstage(backstage.run_out_tournament, arena)
        play_out(match_id, oleg)
        ending.result(60)
    assert re.match(r"finished .*'matches': 1", capsys.readouterr().out)
