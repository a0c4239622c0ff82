"""Signing in, being signed out, and changing players, in each library."""

from uuid import uuid4

import pytest

from tests.clients.apps import Failure
from tests.clients.duels import Duel
from tests.clients.gateway import refusal
from tests.support import backstage
from tests.support.processes import wait_until


def credentials():
    return {"username": f"vera-{uuid4().hex[:8]}", "password": "six of trumps leads"}


def session_of(app):
    return {"token": app.token, "player": app.get("/me")}


def test_every_way_in_survives_a_lost_reply_and_its_token_is_kept(gateway, issuer, new_phone):
    first = new_phone()
    subject = first.call("create_guest")["player"]["id"]
    gateway.once("POST /me/identities", "lose_reply")
    player = first.call("link_identity", **issuer.proof(subject))
    gateway.once("POST /me/recovery-code", "lose_reply")

    for name, path, body in [
        ("sign_in_with_identity", "/tokens/identity", issuer.proof(subject)),
        (
            "redeem_transfer_code",
            "/transfers",
            {"code": first.call("create_transfer_code")["code"]},
        ),
        ("redeem_recovery_code", "/tokens/recovery", first.call("create_recovery_code")),
    ]:
        phone = new_phone()
        gateway.once(f"POST {path}", refusal(503, "unavailable"))
        gateway.once(f"POST {path}", "lose_reply")
        session = phone.call(name, **body)
        assert session["token"] in str(phone.do("stored"))
        assert phone.call("get_me") == session["player"] == player
    assert gateway.faults == []


@pytest.mark.parametrize("registered", ["here", "on another device", "by the backend"])
def test_a_player_who_was_signed_out_is_asked_to_sign_in_at_every_launch(
    node, gateway, new_phone, registered
):
    phone, account = new_phone(), credentials()
    player = phone.do("ensure_player", name="Vera")
    vera = node.app(phone.do("stored")["durak.token"])
    if registered == "here":
        phone.call("register", **account)
    elif registered == "on another device":
        laptop = new_phone()
        laptop.call("redeem_transfer_code", code=phone.call("create_transfer_code")["code"])
        laptop.call("register", **account)
    else:
        vera.post("/me/credentials", account)
        phone.do("ensure_player", name="Vera")
    vera.delete("/tokens/current")

    for relaunched in (phone, new_phone(store=phone.store)):
        with pytest.raises(Failure, match="unauthenticated"):
            relaunched.do("ensure_player", name="Other")
    assert len(gateway.called("POST /guests")) == 1
    phone.call("sign_in", **account)
    assert phone.do("ensure_player", name="Other")["id"] == player["id"]


def test_launching_twice_at_once_makes_one_guest(gateway, phone):
    launches = [phone.begin("ensure_player", name="Vera") for _ in range(2)]
    assert launches[0].result(60) == launches[1].result(60)
    assert len(gateway.called("POST /guests")) == 1


def test_a_guest_who_signs_in_by_a_provider_keeps_their_table_and_its_proof(issuer, duel, phone):
    guest = phone.call("get_me")
    player = phone.call("sign_in_with_identity", **issuer.proof(guest["id"]))["player"]
    assert (player["id"], player["is_guest"]) == (guest["id"], False)
    duel.oleg.resign(duel.match_id)
    assert duel.proofs(1) == [(1, "fair", None)]


def test_a_guest_learns_that_an_identity_is_anothers_and_can_come_back(node, issuer, phone):
    guest = phone.call("create_guest")
    subject = guest["player"]["id"]
    node.guest().succeed("POST", "/me/identities", issuer.proof(subject))
    proof = issuer.proof(subject)
    with pytest.raises(Failure, match="identity_taken"):
        phone.call("link_identity", **proof)
    assert phone.call("get_me") == guest["player"]

    assert phone.call("sign_in_with_identity", **proof)["player"]["id"] != subject
    phone.do("use_session", session=guest)
    assert phone.call("get_me") == guest["player"]


def test_the_ban_of_an_erased_account_leaves_the_guest_as_they_were(node, issuer, phone):
    guest, erased = phone.call("create_guest"), node.guest()
    erased.post("/me/identities", issuer.proof(erased.id))
    node.backstage(backstage.ban, erased.id, None, "Cheating")
    erased.delete("/me")
    for call in ("link_identity", "sign_in_with_identity"):
        with pytest.raises(Failure, match="banned"):
            phone.call(call, **issuer.proof(erased.id))
    assert phone.call("get_me") == guest["player"]


def test_a_revoked_token_does_not_stand_in_the_way_of_a_provider(node, issuer, phone):
    guest = phone.call("create_guest")
    node.app(guest["token"]).delete("/tokens/current")
    proof = issuer.proof(guest["player"]["id"])
    with pytest.raises(Failure, match="guest_token"):
        phone.call("sign_in_with_identity", **proof, guest_token="mangled")
    assert phone.call("sign_in_with_identity", **proof)["player"] == phone.call("get_me")


def test_nothing_of_one_player_outlives_signing_in_as_another(node, gateway, phone):
    duel = Duel(node, phone)
    duel.start()
    phone.do("open_inbox")
    phone.until(lambda state: state["status"] == "live", "inbox_state")
    phone.call("redeem_transfer_code", code=duel.oleg.post("/me/transfer-code")["code"])

    assert phone.do("stored").keys() == {"durak.token", "durak.player"}
    assert phone.until(lambda state: state["status"] == "closed")["why_closed"] == "unauthenticated"
    inbox = phone.until(lambda state: state["status"] == "closed", "inbox_state")
    assert inbox["why_closed"] == "unauthenticated"
    wait_until(lambda: not gateway.sockets)
    with pytest.raises(Failure, match="closed"):
        phone.ready(abandon=True)


def test_a_table_does_not_reconnect_as_a_player_whom_another_client_stored(node, new_phone):
    duel = Duel(node, phone := new_phone())
    phone.do("pause")
    new_phone(store=phone.store).do("use_session", session=session_of(duel.oleg))
    phone.do("resume")
    assert phone.until(lambda state: state["status"] == "closed")["why_closed"] == "unauthenticated"


def test_a_call_is_not_retried_once_another_player_has_signed_in(node, gateway, phone):
    vera, oleg = node.app(phone.call("create_guest")["token"]), session_of(node.guest())
    gateway.once("POST /rooms", refusal(429, "rate_limited", retry_after=2))
    pending = phone.begin("call", name="create_room", args=[], fields={"mode": "online"})
    wait_until(lambda: gateway.called("POST /rooms"))
    phone.do("use_session", session=oleg)
    with pytest.raises(Failure, match="player_changed"):
        pending.result(60)
    assert vera.get("/rooms")["results"] == []


@pytest.mark.parametrize(("name", "path"), [("sign_out", "/current"), ("create_guest", "/guests")])
def test_a_late_answer_does_not_undo_a_sign_in(node, gateway, phone, name, path):
    phone.call("create_guest")
    oleg = session_of(node.guest())
    with gateway.holding_replies():
        pending = phone.begin("call", name=name, args=[], fields={})
        wait_until(lambda: len(gateway.calls) == 2 and gateway.called(path))
        phone.do("use_session", session=oleg)
    with pytest.raises(Failure, match="player_changed"):
        pending.result(60)
    assert phone.call("get_me") == oleg["player"]
