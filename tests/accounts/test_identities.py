"""Linking an identity, and signing in by one."""

import json

import pytest
from django.utils import timezone
from limits import parse

from accounts import limits
from accounts.models import Player, SpentIdToken
from games.core.tasks import forget_expired_id_tokens
from tests.accounts.signing_in import CREDENTIALS, by_identity, is_signed_in, try_sign_in
from tests.accounts.test_erasure import go_quiet, remaining, tables_holding
from tests.lobby.ratings.scenes import establish
from tests.staff.personal_data.test_export import exported
from tests.support.api import App

pytestmark = pytest.mark.django_db

WRONG = (401, "wrong_credentials")
NEW = {"new_password": "never pick up an ace"}


def link(person, proof):
    return person.call("POST", "/me/identities", proof)


def linked(person):
    return [each["provider"] for each in person.get("/me/identities")["results"]]


def test_a_linked_guest_is_permanent_everywhere(issuer, vera, oleg):
    assert vera.get("/config")["providers"] == ["acme", "apple", "google"]
    establish(1600, vera, guest=True)
    proof = issuer.proof("vera")
    assert link(vera, proof).body == link(vera, proof).body == vera.get("/me")
    assert (vera.get("/me")["is_guest"], linked(vera)) == (False, ["google"])
    assert [row["player"]["id"] for row in oleg.get("/leaderboards/duel")["results"]] == [vera.id]
    go_quiet(vera, days=3000), go_quiet(oleg, days=3000)
    assert remaining() == {"Vera"}
    assert by_identity(issuer.proof("vera"), name="Other").body["player"] == vera.get("/me")


def test_a_new_identity_makes_a_player_and_each_provider_has_its_own_people(issuer):
    first = by_identity(issuer.proof("1"), name="Vera", device_name="Pixel").body
    assert (first["player"]["name"], first["player"]["is_guest"]) == ("Vera", False)
    assert App(token=first["token"]).get("/tokens")["results"][0]["device_name"] == "Pixel"
    assert by_identity(issuer.proof("1", "acme")).body["player"]["id"] != first["player"]["id"]


def test_a_refusal_leaves_the_token_good_for_signing_in(issuer, vera, oleg):
    link(vera, issuer.proof("vera"))
    hers, another = issuer.proof("vera"), issuer.proof("another")
    assert link(oleg, hers).problem == (409, "identity_taken")
    assert link(vera, another).problem == (409, "already_linked")
    assert by_identity(another, name="n" * 100).status == 400
    assert by_identity(hers).body["player"]["id"] == vera.id
    assert by_identity(another).status == 201


def test_a_token_is_accepted_once_but_for_a_prompt_retry(issuer, oleg, later):
    keyless, proof = issuer.proof(), issuer.proof(exp=2**32)
    assert (by_identity(keyless).status, by_identity(keyless).problem) == (201, WRONG)
    lost = by_identity(proof, "first").body
    assert by_identity(proof).problem == by_identity(proof, "second").problem == WRONG
    assert by_identity(proof, id_token=proof["id_token"] + "==").problem == WRONG
    assert link(oleg, proof).problem == WRONG
    again = by_identity(proof, "first").body
    assert again["player"] == lost["player"]
    assert is_signed_in(lost["token"]) and is_signed_in(again["token"])
    later(minutes=15)
    assert by_identity(proof, "first").problem == WRONG


def test_a_used_token_does_not_undo_a_sign_out_or_an_erasure(issuer, vera):
    link(vera, linking := issuer.proof())
    assert by_identity(linking, "key").problem == WRONG
    for path in ("/tokens/current", "/me"):
        proof = issuer.proof("oleg")
        App(token=by_identity(proof, "key").body["token"]).delete(path)
        assert by_identity(proof, "key").problem == WRONG
    assert Player.objects.count() == 1


def test_a_used_token_is_remembered_for_as_long_as_it_is_good(issuer, later):
    by_identity(proof := issuer.proof(exp=2**32))
    for hours, remembered in [(23, 1), (3, 0)]:
        later(hours=hours)
        forget_expired_id_tokens()
        assert (by_identity(proof).problem, SpentIdToken.objects.count()) == (WRONG, remembered)


def test_the_last_way_in_cannot_be_unlinked(issuer, vera, settings):
    for provider in issuer.providers:
        link(vera, issuer.proof("vera", provider))
    settings.DURAK_OIDC_PROVIDERS = {name: issuer.providers[name] for name in ("apple", "google")}
    vera.delete("/me/identities/Apple"), vera.delete("/me/identities/apple")
    assert vera.call("DELETE", "/me/identities/google").problem == (409, "last_way_in")
    vera.post("/me/credentials", CREDENTIALS)
    vera.delete("/me/identities/google"), vera.delete("/me/identities/acme")
    assert linked(vera) == []
    assert by_identity(issuer.proof("vera")).body["player"]["id"] != vera.id


def test_signing_in_resets_a_password_for_a_while(issuer, vera, later):
    link(vera, issuer.proof("vera"))
    vera.post("/me/credentials", CREDENTIALS)
    assert vera.call("PUT", "/me/password", NEW).body["errors"][0]["field"] == "current_password"
    phone = App(token=by_identity(issuer.proof("vera")).body["token"])
    phone.put("/me/password", NEW)
    assert (try_sign_in().status, is_signed_in(vera.token)) == (401, False)
    assert try_sign_in(password=NEW["new_password"]).status == 201
    later(minutes=15)
    assert phone.call("PUT", "/me/password", NEW).status == 400


def test_a_borrowed_phone_cannot_link_its_way_past_the_password(issuer, member, later):
    link(member, issuer.proof("borrower"))
    for days, status in [(6, 400), (1, 204)]:
        later(days=days)
        now = int(timezone.now().timestamp())
        proof = issuer.proof("borrower", iat=now, exp=now + 600)
        with pytest.MonkeyPatch.context() as patch:  # PyJWT reads the real clock
            patch.setattr("accounts.oidc.id_tokens.LEEWAY_SECONDS", 10 * 86_400)
            phone = App(token=by_identity(proof).body["token"])
        assert phone.call("PUT", "/me/password", NEW).status == status


def test_an_identity_does_not_escape_a_ban(issuer, vera):
    link(vera, issuer.proof("vera"))
    Player.objects.update(banned_at=timezone.now())
    assert by_identity(issuer.proof("vera")).problem == (403, "banned")


def test_new_players_and_bad_tokens_are_limited(issuer, rate_limits, monkeypatch):
    monkeypatch.setitem(limits.RATES, "guests", parse("1/day"))
    monkeypatch.setitem(limits.RATES, "failed_sign_ins", parse("1/day"))
    proofs = [*map(issuer.proof, "aba"), issuer.proof("a", nonce="wrong"), issuer.proof("a")]
    assert [by_identity(proof).status for proof in proofs] == [201, 429, 201, 401, 429]


@pytest.mark.postgresql
def test_only_the_subject_is_kept_and_it_is_exported_and_erased(issuer, vera):
    link(vera, issuer.proof("subject-7f3a"))
    vera.post("/me/recovery-code")
    vera.put("/me/terms", {"version": "terms-7f3a"})
    files = exported(vera)
    assert json.loads(files["identities.json"])[0]["subject"] == "subject-7f3a"
    assert json.loads(files["player.json"])[0]["terms_version"] == "terms-7f3a"
    [code] = json.loads(files["recovery_code.json"])
    assert list(code) == ["created_at", "used_at"]
    assert not tables_holding("vera@example.org")
    vera.delete("/me")
    assert not tables_holding("subject-7f3a") | tables_holding("terms-7f3a")
