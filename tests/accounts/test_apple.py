"""Trading Apple's codes, and revoking its grants."""

from base64 import urlsafe_b64encode
from importlib import import_module
from types import SimpleNamespace

import pytest
from cryptography.fernet import Fernet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import AppleGrant, SealedKey
from accounts.oidc import apple
from games.core.tasks import settle_apple_grants as settle
from games.staff.erasure import erase
from tests.accounts.signing_in import CREDENTIALS, by_identity
from tests.accounts.test_erasure import tables_holding
from tests.support.issuer import AUDIENCES

ENDINGS = {
    "deleting": lambda vera: vera.delete("/me"),
    "erasure by another": lambda vera: erase(player_id=vera.id, by="system", now=timezone.now()),
    "unlinking": lambda vera: (
        vera.post("/me/credentials", CREDENTIALS),
        vera.delete("/me/identities/apple"),
    ),
}


@pytest.fixture(autouse=True)
def linked(issuer, vera, settings, tmp_path):
    for name, value in issuer.apple_key(tmp_path).items():
        setattr(settings, name, value)
    vera.post("/me/identities", issuer.apple_proof("vera"))


@pytest.mark.parametrize("ending", ENDINGS)
def test_each_apps_grant_is_revoked_by(issuer, vera, ending):
    by_identity(issuer.apple_proof("vera", AUDIENCES[1], "https://durak.example.org/back"))
    by_identity(issuer.apple_proof("oleg"))
    settle()
    assert (len(issuer.grants), issuer.revoked) == (3, [])
    ENDINGS[ending](vera)
    settle(), settle()
    assert (issuer.revoked, AppleGrant.objects.count()) == (["vera", "vera"], 1)


def test_one_grant_is_kept_for_an_app_and_never_in_the_clear(issuer):
    proof = issuer.apple_proof("vera")
    by_identity(proof, "key"), by_identity(proof, "key")
    assert not any(map(tables_holding, issuer.codes))
    settle()
    assert (issuer.asked.count("/token"), AppleGrant.objects.count()) == (2, 1)
    assert not any(map(tables_holding, issuer.grants))


def test_neither_an_outage_nor_an_early_deletion_loses_it(issuer, vera, later):
    issuer.faults = {"/token": (503, b""), "/revoke": (400, {"error": "invalid_client"})}
    vera.delete("/me")
    settle(), settle()
    assert issuer.asked.count("/token") == 1
    for path in ("/token", "/revoke"):
        assert issuer.revoked == []
        del issuer.faults[path]
        later(seconds=10)
        settle(), settle()
    assert (issuer.revoked, AppleGrant.objects.count()) == (["vera"], 0)


def test_a_refused_code_leaves_the_grant_that_was_there(issuer, vera):
    settle()
    by_identity(issuer.apple_proof("vera"), authorization_code="stale")
    settle()
    vera.delete("/me")
    settle()
    assert (issuer.revoked, AppleGrant.objects.count()) == (["vera"], 0)


def test_a_form_follows_no_redirect_and_is_given_up_in_the_end(issuer, later, caplog):
    issuer.faults["/token"] = 307, b"", {"Location": f"{issuer.url}/moved"}
    for _ in range(apple.MOST_TRADES):
        assert AppleGrant.objects.exists()
        settle()
        later(minutes=3)
    assert (AppleGrant.objects.count(), "/moved" in issuer.asked) == (0, False)
    assert "will not be revoked" in caplog.text


def test_grants_outlast_changing_one_key_after_the_other(issuer, vera, settings, tmp_path):
    settle()
    for turn in range(2):
        settings.SECRET_KEY = f"secret key {turn}"
        settle()
        issuer.apple_key(tmp_path)
        settle()
    vera.delete("/me")
    settle()
    assert issuer.revoked == ["vera"]


def test_a_grant_that_no_key_opens_waits_for_one(issuer, vera, settings, tmp_path, later, caplog):
    settle()
    earlier, settings.SECRET_KEY = settings.SECRET_KEY, "another"
    issuer.apple_key(tmp_path)
    vera.delete("/me")
    for _ in range(apple.MOST_REVOCATIONS + 1):
        settle()
        later(days=1)
    assert (issuer.revoked, "Put back the earlier" in caplog.text) == ([], True)
    settings.SECRET_KEY = earlier
    settle()
    assert issuer.revoked == ["vera"]


def test_a_grant_of_an_earlier_release_outlasts_the_secret_key(issuer, vera, settings):
    settle()
    [refresh_token] = issuer.grants
    key = urlsafe_b64encode(salted_hmac("apple grants", "", algorithm="sha256").digest())
    AppleGrant.objects.update(sealed=Fernet(key).encrypt(refresh_token.encode()).decode())
    SealedKey.objects.all().delete()
    then = SimpleNamespace(
        get_model=lambda _, name: SealedKey if name == "GrantKey" else AppleGrant
    )
    import_module("accounts.migrations.0007_grant_keys").keep_the_key_in_use(then, None)
    settings.SECRET_KEY = "another"
    vera.delete("/me")
    settle()
    assert (issuer.revoked, tables_holding(key.decode())) == (["vera"], set())
