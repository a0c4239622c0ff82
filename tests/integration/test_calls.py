import json
import threading
from datetime import timedelta
from functools import partial
from uuid import UUID, uuid4

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import ForbiddenWord, Player
from games.core.models import LogEntry, Room
from games.core.store import read, triggers
from games.play.rooms import opening
from games.proof.verify import verify
from games.staff.erasure import forget_idle_guests
from games.staff.models import Action
from tests.support.api import start_match
from tests.support.due import run_due
from tests.support.processes import needs_postgresql
from tests.support.threads import at_once


def trail():
    return list(Action.objects.order_by("id").values_list("kind", "moderator"))[1:]


def test_an_external_id_is_one_permanent_player(backend, later):
    first, again = backend.player("User-1", name="Vera"), backend.player("User-1", name="Other")
    assert first.get("/me") == again.get("/me")
    assert backend.player("user-1").id != first.id
    assert first.call("DELETE", "/me/identities/service").status < 500
    later(days=400)
    forget_idle_guests(timezone.now())
    shown = backend.get(f"/players/{first.id}")
    assert (shown["name"], shown["external_id"], shown["is_guest"]) == ("Vera", "User-1", False)


def test_a_name_that_is_not_allowed_gives_way_to_a_default(backend):
    ForbiddenWord.objects.create(word="cheat")
    for name in ("n" * 33, "", " ", "\u200b", "a\nb", "a\0b", "Cheat"):
        assert backend.player(name=name).get("/me")["name"].startswith("Guest "), name


@pytest.mark.django_db(transaction=True)
def test_first_sign_ins_at_once_make_one_player(backend):
    assert len({player.id for player in at_once(*[partial(backend.player, "u")] * 4)}) == 1
    assert Player.objects.count() == len(backend.events()) == 1


def test_a_ban_unseats_is_sent_twice_safely_and_can_be_lifted(backend, oleg):
    vera = backend.player("u")
    room, path = start_match(vera, oleg), f"/players/{vera.id}/ban"
    until = (timezone.now() + timedelta(days=1)).isoformat()
    for _ in range(2):
        assert (
            backend.put(path, {"until": until, "reason": "Chargeback"})["ban"]["reason"]
            == "Chargeback"
        )
    assert oleg.room(room)["seats"][0]["away"] == "left"
    assert backend.call("POST", "/players", {"external_id": "u"}).problem == (403, "banned")
    for until in ("2020-01-01", 4102444800, 20990101, True, ["2099-01-01"]):
        assert backend.call("PUT", path, {"until": until}).problem == (400, "invalid")
    for _ in range(2):
        backend.delete(path)
    assert vera.get("/me")
    assert trail() == [("ban", "key:coins"), ("lift_ban", "key:coins")]


def test_erasing_frees_the_external_id(backend):
    vera = backend.player("u")
    backend.delete(f"/players/{vera.id}")
    assert backend.call("DELETE", f"/players/{vera.id}").status == 404
    assert (vera.call("GET", "/me").status, trail()) == (401, [("erase", "key:coins")])
    assert backend.player("u").id != vera.id


@pytest.mark.django_db(transaction=True)
def test_what_a_damaged_log_prevents_is_not_called_done(backend, vera, oleg):
    room = backend.post("/rooms", {"players": [vera.id, oleg.id]})
    vera.ready(room), oleg.ready(room)
    with triggers.lifted(connection):
        LogEntry.objects.update(hash="0" * 64)
    read.forget_all()
    assert backend.call("DELETE", f"/rooms/{room['id']}").problem == (500, "server_error")
    assert trail() == []


def test_an_arranged_room_seats_in_order_has_no_host_and_waits_for_ready(backend, vera, oleg):
    body = {"players": [oleg.id, vera.id], "rules": {"transfer": True}, "reference": "final"}
    room = backend.post("/rooms", body)
    assert backend.post("/rooms", body) == room
    assert (vera.room(room)["your_seats"], vera.room(room)["invite"]) == ([1], None)
    kick = oleg.call("DELETE", f"/rooms/{room['id']}/seats/1?occupant={vera.id}")
    assert kick.problem == (403, "host_only")
    vera.ready(room)
    assert [seat["ready"] for seat in backend.get(f"/rooms/{room['id']}")["seats"]] == [False, True]
    match_id = oleg.ready(room)["match_id"]
    assert backend.post("/rooms", body)["id"] == room["id"]  # a retry, slower than the players
    oleg.resign(match_id)
    assert backend.events()[-1]["data"]["reference"] == "final"
    assert backend.post("/rooms", body)["id"] != room["id"]  # the same two, playing again
    for _ in range(2):
        backend.delete(f"/rooms/{room['id']}")
    assert vera.room(room)["status"] == "closed"


def test_a_key_gives_the_same_room_even_after_it_has_started(backend, vera, oleg):
    send = partial(backend.call, "POST", "/rooms", headers={"Idempotency-Key": "k"})
    room = send({"players": [vera.id, oleg.id]}).body
    vera.ready(room), oleg.ready(room)
    assert send({"players": [vera.id, oleg.id]}).body["id"] == room["id"]
    assert send({"players": [oleg.id, vera.id]}).problem == (409, "idempotency_key_reused")


@needs_postgresql
@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_one_key_for_two_fixtures_at_once_makes_one_room(backend, guest, monkeypatch):
    both_have_looked, draw = threading.Barrier(2, timeout=30), opening.draw_next_secret
    monkeypatch.setattr(opening, "draw_next_secret", lambda r: (both_have_looked.wait(), draw(r)))
    send = partial(backend.call, "POST", "/rooms", headers={"Idempotency-Key": "k"})
    replies = at_once(*(partial(send, {"players": [guest().id, guest().id]}) for _ in range(2)))
    assert sorted(reply.status for reply in replies) == [201, 409]


def test_a_bad_fixture_is_refused_by_field(backend, vera, oleg):
    backend.put(f"/players/{oleg.id}/ban")
    for body, field in [
        ({"players": [vera.id]}, "players"),
        ({"players": [vera.id, vera.id]}, "players"),
        ({"players": [vera.id, oleg.id], "rules": {"seats": 3}}, "players"),
        ({"players": [vera.id, oleg.id], "rules": {"teams": True}}, "rules.teams"),
        ({"players": [vera.id, oleg.id]}, "players.1"),
        ({"players": [str(uuid4()), vera.id]}, "players.0"),
    ]:
        assert [
            error["field"] for error in backend.call("POST", "/rooms", body).body["errors"]
        ] == [field]
    assert not Room.objects.exists()


def test_the_players_own_rooms_are_not_the_backends_to_see_or_close(backend, vera):
    path = f"/rooms/{vera.open_room()['id']}"
    assert backend.call("GET", path).status == backend.call("DELETE", path).status == 404


def test_nothing_shows_a_live_hand_or_its_secret(backend, vera, oleg):
    room = backend.post("/rooms", {"players": [vera.id, oleg.id], "rules": {"penalty_limit": 2}})
    vera.ready(room)
    match_id = oleg.ready(room)["match_id"]
    vera.resign(match_id)
    run_due(match_id)
    path, match = f"/matches/{match_id}", read.load(UUID(match_id))
    assert backend.call("GET", f"{path}/record").problem == (409, "match_in_play")
    shown = json.dumps([backend.get(path), backend.get(f"/rooms/{room['id']}"), backend.events()])
    hidden = [f'"{card}"' for cards in match.state.hand.held for card in cards]
    for secret in (
        *hidden,
        match.position.seed,
        match.position.secrets[-1],
        Room.objects.get().next_seed,
    ):
        assert secret not in shown
    vera.resign(match_id)
    assert backend.get(path)["winners"] == [1]
    assert verify(backend.get(f"{path}/record")).holds
