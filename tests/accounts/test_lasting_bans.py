"""A ban holds for a player's identities after their account has gone."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import BannedIdentity, Player
from games.core.tasks import forget_spent_bans
from games.staff.models import Action
from tests.accounts.signing_in import by_identity
from tests.accounts.test_erasure import tables_holding
from tests.integration.backend import Backend, new_key
from tests.staff.scenes import act
from tests.support.api import App

pytestmark = pytest.mark.postgresql

CHEAT = {"external_id": "cheat@example.com"}
BANNED = (403, "banned")


@pytest.fixture
def backend(db):
    return Backend(token=new_key())


def ban_and_erase(backend, session, **ban):
    backend.put(f"/players/{session['player']['id']}/ban", ban)
    App(token=session["token"]).delete("/me")
    return session["player"]["id"]


def signing_in(backend, **more):
    return backend.call("POST", "/players", CHEAT | more)


def test_an_external_id_stays_banned_and_only_hashes_are_kept(backend, vera):
    player_id = ban_and_erase(backend, signing_in(backend).body, reason="Cheating")
    assert (
        signing_in(backend).problem == signing_in(backend, guest_token=vera.token).problem == BANNED
    )
    assert (Player.objects.count(), vera.get("/me")["is_guest"]) == (1, True)
    assert tables_holding(CHEAT["external_id"]) == set()
    assert "accounts_bannedidentity" not in tables_holding(player_id)
    assert backend.call("POST", "/players", {"external_id": "other"}).status == 200


def test_a_providers_identity_can_neither_sign_in_nor_be_linked(backend, issuer, vera):
    ban_and_erase(backend, by_identity(issuer.proof("oleg")).body)
    assert by_identity(issuer.proof("oleg")).problem == BANNED
    assert vera.call("POST", "/me/identities", issuer.proof("oleg")).problem == BANNED


def test_it_runs_out_with_the_ban_and_is_then_deleted(backend, later):
    until = timezone.now() + timedelta(days=1)
    ban_and_erase(backend, signing_in(backend).body, until=until.isoformat())
    assert signing_in(backend).body["until"][:16] == until.isoformat()[:16]
    later(days=1, seconds=1)
    assert signing_in(backend).status == 200
    forget_spent_bans()
    assert not BannedIdentity.objects.exists()


def test_nothing_is_kept_of_somebody_who_is_not_banned(backend):
    App(token=signing_in(backend).body["token"]).delete("/me")
    assert not BannedIdentity.objects.exists()


@pytest.mark.parametrize("by", ["backend", "moderator"])
def test_it_can_still_be_lifted(backend, moderator, by):
    player_id = ban_and_erase(backend, signing_in(backend).body)
    if by == "backend":
        backend.delete(f"/players/{player_id}/ban")
    else:
        act(moderator, "moderation/action", "lift_ban", Action.objects.get(kind="ban").pk)
    assert signing_in(backend).status == 200


def test_it_outlasts_a_change_of_one_key_and_then_the_other(backend, settings):
    ban_and_erase(backend, signing_in(backend).body)
    settings.SECRET_KEY = "another secret key"
    forget_spent_bans()
    settings.DURAK_SIGNING_KEY = "d7" * 32
    assert signing_in(backend).problem == BANNED
