"""Apple's server-to-server notices, as documented and as sent."""

import json
import time
from itertools import permutations

import pytest
from django.test import Client

from accounts.models import AppleGrant
from games.core.tasks import settle_apple_grants as settle
from tests.accounts.signing_in import CREDENTIALS, by_identity, is_signed_in, try_sign_in
from tests.accounts.test_identities import linked


@pytest.fixture(autouse=True)
def with_apple(issuer, vera, oleg, settings, tmp_path):
    for name, value in issuer.apple_key(tmp_path).items():
        setattr(settings, name, value)
    vera.post("/me/identities", issuer.apple_proof("vera"))
    oleg.post("/me/identities", issuer.proof("vera", "google"))
    settle()


def tell(body):
    return Client(enforce_csrf_checks=True).post("/apple/notices", body, "application/json")


@pytest.mark.usefixtures("member")
@pytest.mark.parametrize("as_documented", [False, True])
def test_revoked_consent_signs_out_once_and_the_account_waits(issuer, vera, oleg, as_documented):
    event = {"type": "consent-revoked", "sub": "vera", "event_time": int(time.time())}
    form = {"events": event, "exp": None} if as_documented else {}
    notice = issuer.notice("consent-revoked", "vera", **form) | {"more": 1}
    transfer = {"code": vera.post("/me/transfer-code")["code"]}
    assert tell(notice).status_code == 200
    assert (is_signed_in(vera.token), is_signed_in(oleg.token)) == (False, True)
    assert (oleg.call("POST", "/transfers", transfer).status, AppleGrant.objects.count()) == (
        401,
        0,
    )
    back = by_identity(issuer.apple_proof("vera")).body
    assert (tell(notice).status_code, back["player"]["id"]) == (200, vera.id)
    assert is_signed_in(back["token"]) and AppleGrant.objects.exists()


@pytest.mark.usefixtures("member")
def test_a_late_notice_spares_what_came_after_it(issuer, vera, later):
    notice = issuer.notice("consent-revoked", "vera")
    later(minutes=1)
    back = by_identity(issuer.apple_proof("vera")).body
    assert tell(notice).status_code == 200
    assert (is_signed_in(vera.token), is_signed_in(back["token"])) == (False, True)
    assert AppleGrant.objects.count() == 1


@pytest.mark.parametrize("kind", ["account-deleted", "account-delete"])
def test_a_deleted_apple_account_that_was_the_only_way_in_leaves_a_guest(issuer, vera, kind):
    assert tell(issuer.notice(kind, "vera")).status_code == 200
    assert (vera.get("/me")["is_guest"], AppleGrant.objects.count()) == (True, 0)


@pytest.mark.parametrize("has_code", [False, True])
@pytest.mark.parametrize("kinds", [*permutations(["consent-revoked", "account-deleted"])])
def test_no_notices_sign_out_a_player_who_has_only_apple(issuer, vera, kinds, has_code):
    if has_code:
        vera.post("/me/recovery-code")
    for kind in kinds:
        tell(issuer.notice(kind, "vera"))
        assert (is_signed_in(vera.token), AppleGrant.objects.count()) == (True, 0)
    assert linked(vera) == []


def test_with_another_way_in_a_deletion_signs_out_too(issuer, vera):
    vera.post("/me/credentials", CREDENTIALS)
    tell(issuer.notice("account-deleted", "vera"))
    assert not is_signed_in(vera.token)
    vera.token = try_sign_in().body["token"]
    assert linked(vera) == []


def test_what_is_not_apples_or_does_not_concern_a_player_changes_nothing(issuer, vera, settings):
    def revoking(**changes):
        return issuer.notice("consent-revoked", "vera", **changes)

    for status, body in [
        (200, issuer.notice("email-disabled", "vera")),
        (200, issuer.notice("account-deleted", "nobody")),
        (401, revoking(key="second", kid="first")),
        (401, revoking(aud="another.app")),
        (401, revoking(iss="https://example.org")),
        (401, revoking(exp=1)),
        *((401, revoking(events=odd)) for odd in ("{", [], json.dumps({"sub": "vera"}))),
        (401, {"payload": issuer.proof("vera", "apple")["id_token"]}),
        *((400, odd) for odd in ({}, [], {"payload": 7}, "not json", "null", "")),
    ]:
        assert tell(body).status_code == status, body
    assert by_identity(issuer.proof(provider="apple"), id_token=revoking()["payload"]).status == 401
    assert (linked(vera), AppleGrant.objects.count()) == (["apple"], 1)
    settings.DURAK_OIDC_PROVIDERS = {}
    assert tell(revoking()).status_code == 404
