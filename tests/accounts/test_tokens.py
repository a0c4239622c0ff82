from uuid import uuid4

import pytest
from django.utils import timezone

from accounts import tokens
from games.play import presence
from tests.accounts.signing_in import CREDENTIALS, is_signed_in, signed_in
from tests.integration.backend import Backend, new_key
from tests.support.api import App, start_match
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql


def test_tokens_are_listed_without_their_secrets(member, oleg):
    tablet = signed_in(device_name="Tablet")
    listed = member.get("/tokens")["results"]
    assert [(row["device_name"], row["current"]) for row in listed] == [
        ("Tablet", False),
        (None, True),
    ]
    assert tablet.token not in str(listed)
    assert App().call("GET", "/tokens").problem == (401, "unauthenticated")


def test_signing_out_ends_only_that_token(member):
    tablet = signed_in()
    tablet.delete("/tokens/current")
    assert tablet.call("DELETE", "/tokens/current").problem == (401, "unauthenticated")
    assert len(member.get("/tokens")["results"]) == 1


def test_only_its_owner_can_revoke_a_token(member, oleg):
    tablet = signed_in()
    path = f"/tokens/{member.get('/tokens')['results'][0]['id']}"
    assert oleg.call("DELETE", path).problem == (404, "not_found")
    assert tablet.call("GET", "/me").status == 200
    member.delete(path)
    assert tablet.call("GET", "/me").status == 401


@pytest.mark.parametrize("how", ["revoke", "change_password"])
def test_the_socket_of_a_revoked_token_closes_and_the_others_stay(node, how):
    phone, credentials = node.guest(), CREDENTIALS | {"username": uuid4().hex}
    phone.post("/me/credentials", credentials)
    tablet = node.app().post("/tokens", credentials)["token"]
    room = phone.open_room()
    with Socket(node, room["id"]) as lost, Socket(node, room["id"]) as kept:
        lost.hello(tablet)
        kept.hello(phone.token)
        if how == "revoke":
            phone.delete(f"/tokens/{phone.get('/tokens')['results'][0]['id']}")
        else:
            change = {"current_password": credentials["password"], "new_password": "another one 7"}
            phone.put("/me/password", change)
        assert lost.close_code() == 4401
        kept.send(type="ping")
        kept.until(lambda frame: frame["type"] == "pong")


def test_deleting_an_account_closes_its_socket_and_leaves_no_name_on_the_others(node):
    leaver, stayer = node.guest("Zinaida"), node.guest()
    room = start_match(leaver, stayer)
    with Socket(node, room["id"]) as gone, Socket(node, room["id"]) as kept:
        gone.hello(leaver.token)
        kept.hello(stayer.token)
        leaver.delete("/me")
        assert gone.close_code() in (4401, 4404)
        kept.until(lambda frame: frame["room"] and not frame["room"]["seats"][0]["player"])
        reply = kept.move({"type": "resign", "after": kept.match["seq"]})
        assert reply["match"]["seats"][0]["player"] is None


@pytest.mark.parametrize("way", ["service", "password", "identity", "transfer", "recovery"])
def test_tokens_that_nobody_uses_are_bounded_and_crowd_out_no_phone(way, issuer, db, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 2)
    backend = Backend(token=new_key())
    phone = backend.player("vera")
    phone.post("/me/identities", issuer.proof("vera"))
    code = phone.post("/me/recovery-code")
    phone.post("/me/credentials", CREDENTIALS)
    sign_in = {
        "service": lambda: backend.post("/players", {"external_id": "vera"}),
        "password": lambda: App().post("/tokens", CREDENTIALS),
        "identity": lambda: App().post("/tokens/identity", issuer.proof("vera")),
        "transfer": lambda: App().post(
            "/transfers", {"code": phone.post("/me/transfer-code")["code"]}
        ),
        "recovery": lambda: App().post("/tokens/recovery", code),
    }[way]
    given = [sign_in()["token"] for _ in range(4)]
    assert len(phone.get("/tokens")["results"]) == 3
    assert list(map(is_signed_in, given)) == [False, False, True, True]


def test_of_used_tokens_the_longest_idle_go(member, later, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 2)
    idle = signed_in()
    idle.get("/me")
    later(days=2)
    member.get("/me"), (tablet := signed_in()).get("/me")
    devices = [member, idle, tablet, signed_in()]
    assert [is_signed_in(each.token) for each in devices] == [True, False, True, True]


def flood(backend, count, between):
    for _ in range(count):
        between()
        backend.player("vera").get("/me")


@pytest.mark.parametrize("seconds", [1, 600])
def test_a_token_in_use_outlasts_any_number_of_sign_ins(db, later, monkeypatch, seconds):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 2)
    monkeypatch.setattr(tokens, "MOST_IN_USE", 3)
    backend = Backend(token=new_key())
    phone = backend.player("vera")
    flood(backend, 10, lambda: (phone.get("/me"), later(seconds=seconds)))
    assert len(phone.get("/tokens")["results"]) <= 2 + 3 + 1


def test_a_token_with_a_socket_is_kept_and_may_reconnect(db, later, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 1)
    backend, socket_id, now = Backend(token=new_key()), uuid4(), timezone.now()
    phone = backend.player("vera")
    token = tokens.authenticate(secret=phone.token, now=now)
    presence.look_in(socket_id=socket_id, node_id=uuid4(), token=token, now=now)
    flood(backend, 3, lambda: later(hours=1))
    presence.depart([socket_id])
    flood(backend, 3, lambda: later(seconds=1))
    assert is_signed_in(phone.token)
