"""A pass is spent if and only if its match started."""

from functools import partial
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from games.core.models import Match, Room
from games.lobby import conduct
from games.lobby.models import Pass
from games.play.rooms import attendance
from games.play.rooms.opening import get_ready
from tests.lobby.tournaments.scenes import Arena, events
from tests.support.queues import offer_room, pair, quick_match
from tests.support.threads import at_once

pytestmark = pytest.mark.postgresql

REQUIRED = (403, "pass_required")


@pytest.fixture(autouse=True)
def stakes(backend):
    backend.put("/queues/stakes", {"title": "Stakes", "gated": True, "bots_after": 0})


def issue(backend, *people, **gate):
    terms = gate or {"queue": "stakes"}
    return [
        backend.post("/passes", {"player_id": each.id, "reference": uuid4().hex, **terms})
        for each in people
    ]


def statuses(backend, passes):
    return [backend.get(f"/passes/{each['id']}")["status"] for each in passes]


def ask(person, **fields):
    return person.call("PUT", "/me/ticket", {"queue": "stakes", **fields})


def test_a_match_spends_the_oldest_pass_of_each_and_has_no_rematch(backend, vera, oleg, later):
    assert ask(vera).problem == REQUIRED
    passes = issue(backend, vera, oleg)
    later(seconds=1)
    passes += issue(backend, vera)
    room, people = quick_match(vera, oleg, queue="stakes")
    assert statuses(backend, passes) == ["spent", "spent", "unspent"]
    assert backend.get(f"/passes/{passes[0]['id']}")["match_id"] == room["match_id"]
    [started] = events(backend, "match.started")
    references = {each["player_id"]: each["reference"] for each in passes[:2]}
    assert [seat["pass"] for seat in started["seats"]] == [references[each.id] for each in people]
    assert backend.call("DELETE", f"/passes/{passes[0]['id']}").problem == (409, "pass_spent")
    assert ask(oleg).problem == (409, "match_in_play")

    oleg.resign(room["match_id"])
    again = {"commitment": vera.room(room)["next_commitment"]}
    assert vera.call("POST", f"/rooms/{room['id']}/ready", again).problem == (409, "no_rematch")
    assert (ask(oleg).problem, ask(vera).status) == (REQUIRED, 200)
    assert vera.get("/me/matchmaking")["passes"] == [{"queue": "stakes", "tournament": None}]


@pytest.mark.parametrize("how", ["declined", "late", "lapsed", "erased", "banned"])
def test_a_match_that_does_not_start_spends_nothing(backend, vera, oleg, later, how):
    passes = issue(backend, vera, oleg)
    vera.ready(offer_room(vera, oleg, queue="stakes"))
    if how == "banned":
        backend.put(f"/players/{oleg.id}/ban", {})
    elif how != "late":
        oleg.delete("/me" if how == "erased" else "/me/ticket")
    later(seconds=21)
    attendance.unseat_unready(timezone.now())
    pair()
    later(seconds=31 if how == "lapsed" else 1)
    pair()
    assert (vera.call("GET", "/me/ticket").status == 404) == (how == "lapsed")
    assert statuses(backend, passes) == ["unspent", "unspent"] and not Match.objects.exists()


def test_a_start_that_fails_spends_nothing(backend, vera, oleg, monkeypatch):
    passes = issue(backend, vera, oleg)
    vera.ready(room := offer_room(vera, oleg, queue="stakes"))
    monkeypatch.setattr("games.play.rooms.table.start_of", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        get_ready(
            room_id=UUID(room["id"]),
            player_id=UUID(oleg.id),
            commitment=room["next_commitment"],
            now=timezone.now(),
        )
    assert statuses(backend, passes) == ["unspent", "unspent"]


def test_revoking_ends_the_offer_at_nobodys_fault_unless_another_pass_is_held(backend, vera, oleg):
    first, second, _ = issue(backend, vera, vera, oleg)
    room = offer_room(vera, oleg, queue="stakes")
    backend.delete(f"/passes/{first['id']}")
    assert vera.get("/me/ticket")["room_id"] == room["id"]
    for _ in range(2):
        backend.delete(f"/passes/{second['id']}")
    assert (vera.call("GET", "/me/ticket").status, ask(vera).problem) == (404, REQUIRED)
    assert oleg.get("/me/ticket")["status"] == "waiting"
    assert conduct.recent_faults(UUID(vera.id), timezone.now()) == []


def test_the_start_itself_refuses_a_pass_that_is_gone(backend, vera, oleg):
    passes = issue(backend, vera, oleg)
    vera.ready(room := offer_room(vera, oleg, queue="stakes"))
    Pass.objects.filter(player=vera.id).update(status="revoked")
    assert oleg.ready(room)["status"] == "closed"
    pair()
    assert statuses(backend, passes) == ["revoked", "unspent"]
    assert [each.call("GET", "/me/ticket").status for each in (vera, oleg)] == [404, 200]


def test_a_gated_queue_never_has_bots(backend, vera):
    issue(backend, vera)
    assert (
        ask(vera, bots_after=0).body["bots_after"] is vera.get("/me/ticket")["bots_after"] is None
    )
    pair()
    assert not Room.objects.exists()


def test_shutting_a_gate_ends_the_tickets_and_offers_of_those_without(backend, vera, oleg, guest):
    room = offer_room(vera, oleg)
    (waiting := guest()).put("/me/ticket", {"queue": "duel"})
    backend.put("/queues/duel", {"title": "Duel", "gated": True})
    pair()
    assert vera.room(room)["status"] == "closed"
    assert {each.call("GET", "/me/ticket").status for each in (vera, oleg, waiting)} == {404}


def test_a_reference_names_one_pass_for_good(backend, vera, oleg):
    terms = {"player_id": vera.id, "queue": "Stakes", "reference": "r1"}
    issued = backend.post("/passes", terms)
    backend.delete(f"/passes/{issued['id']}")
    assert backend.post("/passes", terms) == issued | {"status": "revoked"}
    for other in ({"player_id": oleg.id}, {"queue": "duel"}):
        assert backend.call("POST", "/passes", terms | other).problem == (409, "reference_reused")
    vera.delete("/me")
    assert backend.post("/passes", terms) == issued | {"status": "revoked", "player_id": None}


def test_a_pass_that_could_never_be_spent_is_refused(backend, vera):
    arena = Arena(backend, gated=True)
    backend.delete(arena.path)

    def refusal(**terms):
        answer = backend.call("POST", "/passes", {"player_id": vera.id, "reference": "r", **terms})
        return (answer.body["errors"] or [answer.body])[0]["code"]

    assert refusal(queue="duel") == "not_gated"
    assert refusal(queue="chess") == refusal(tournament=vera.id) == "invalid_choice"
    assert refusal() == refusal(queue="stakes", tournament=arena.id) == "one_of"
    assert refusal(queue="stakes", player_id=arena.id) == "unknown"
    assert refusal(tournament=arena.id) == "tournament_over"


def test_a_tournaments_pass_is_spent_by_the_first_match_and_lasts(backend, later, vera, oleg):
    arena, for_the_queue = Arena(backend, later, queue="stakes", gated=True), issue(backend, vera)
    assert arena.ask(vera).problem == vera.call("PUT", f"{arena.path}/entry").problem == REQUIRED
    assert arena.shown["players"] == 0
    passes = issue(backend, vera, oleg, tournament=arena.id)
    arena.queue(vera)
    assert statuses(backend, passes) == ["unspent", "unspent"]
    arena.duel(vera, oleg)
    spare = issue(backend, vera, tournament=arena.id)
    arena.duel(vera, oleg)
    assert statuses(backend, passes + spare + for_the_queue) == ["spent"] * 2 + ["unspent"] * 2
    spent = [{seat["pass"] for seat in each["seats"]} for each in arena.events("match.started")]
    assert spent == [{each["reference"] for each in passes}, {None}]


def test_a_refunded_player_leaves_the_standings_and_a_dead_pass_is_not_listed(backend, vera, oleg):
    arena = Arena(backend, queue="stakes")  # so gated
    hers, _ = issue(backend, vera, oleg, tournament=arena.id)
    vera.put(f"{arena.path}/entry")
    backend.delete(f"/passes/{hers['id']}")
    assert arena.standings == [] and oleg.get("/me/matchmaking")["passes"]
    backend.delete(arena.path)
    assert oleg.get("/me/matchmaking")["passes"] == []


@pytest.mark.django_db(transaction=True)
def test_revoking_against_starting_has_one_winner(backend, guest):
    for _ in range(8):
        keen, torn = guest(), guest()
        passes = issue(backend, keen, torn)
        torn.ready(room := offer_room(keen, torn, queue="stakes"))
        ready = "POST", f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
        revoke = "DELETE", f"/passes/{passes[1]['id']}"
        _, revoked = at_once(partial(keen.call, *ready), partial(backend.call, *revoke))
        outcome = revoked.status, keen.room(room)["in_play"], *statuses(backend, passes)
        assert outcome in {(409, True, "spent", "spent"), (204, False, "unspent", "revoked")}
        keen.delete("/me/ticket")


@pytest.mark.django_db(transaction=True)
def test_one_reference_sent_at_once_is_one_pass(backend, vera, oleg):
    def send(person):
        terms = {"player_id": person.id, "queue": "stakes", "reference": "r1"}
        return backend.call("POST", "/passes", terms).status

    answers = at_once(*(partial(send, each) for each in (vera, oleg, vera, oleg)))
    assert answers in ([201, 409] * 2, [409, 201] * 2) and Pass.objects.count() == 1
