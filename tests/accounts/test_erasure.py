from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Player, Token
from accounts.tokens import authenticate
from games.core.models import Match, Room
from games.play import presence
from games.proof.verify import verify
from games.staff import erasure
from games.staff.tasks import forget_idle_guests
from tests.accounts.signing_in import CREDENTIALS, signed_in, try_sign_in
from tests.review.tampering import copy_entry, entry, row, snapshot, tampering
from tests.support.api import App, start_match
from tests.support.due import run_due
from tests.support.queues import quick_match

pytestmark = pytest.mark.postgresql

NAME = "Zinaida-7f3a"


@pytest.fixture
def leaver(guest):
    return guest(NAME)


def tables_holding(text):
    holding = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            if text.lower().replace("-", "") in str(cursor.fetchall()).lower().replace("-", ""):
                holding.add(table)
    return holding


def test_nothing_of_the_player_is_left_and_the_records_still_verify(leaver, oleg):
    ended = start_match(leaver, oleg)
    leaver.resign(ended["match_id"])
    record = oleg.get(f"/matches/{ended['match_id']}/record")
    unfinished = start_match(oleg, leaver)
    link = leaver.put(f"/matches/{ended['match_id']}/share")["token"]
    for one, other in [(leaver, oleg), (oleg, leaver)]:
        one.post("/reports", {"player_id": other.id, "room_id": ended["id"], "reason": "name"})
        one.put(f"/me/blocks/{other.id}")
    alone = [start_match(leaver, mode=mode) for mode in ("computer", "same_device")]
    leaver.post("/me/credentials", CREDENTIALS)
    signed_in(device_name="Kitchen tablet").put(
        "/me/devices/tablet", {"platform": "ios", "token": "push-token-41"}
    )
    traces = [NAME, leaver.id, CREDENTIALS["username"], "argon2", "Kitchen tablet", "push-token-41"]
    assert all(map(tables_holding, traces))

    leaver.delete("/me")

    left = {trace: tables for trace in traces if (tables := tables_holding(trace))}
    assert left == {leaver.id: {"games_journal"}}  # the operator's feed, until its events expire
    assert App().call("GET", f"/shares/{link}").status == 404
    assert try_sign_in().problem == (401, "wrong_credentials")
    assert {Room.objects.get(pk=room["id"]).status for room in alone} == {"closed"}
    assert {Match.objects.get(pk=room["match_id"]).status for room in alone} == {"abandoned"}
    assert oleg.get(f"/matches/{ended['match_id']}/record") == record | {"players": [None, "Oleg"]}
    run_due(unfinished["match_id"])
    oleg.resign(unfinished["match_id"])
    for match in oleg.get("/matches")["results"]:
        assert NAME not in str([match, oleg.view(match["id"])])
        assert verify(oleg.get(f"/matches/{match['id']}/record")).holds
    assert oleg.post("/me/credentials", CREDENTIALS)["is_guest"] is False


def test_a_bot_plays_on_and_the_host_is_succeeded(leaver, oleg):
    room = start_match(leaver, oleg)
    leaver.delete("/me")
    after = oleg.room(room)
    assert (after["seats"][0]["player"], after["seats"][0]["bot"]) == (None, "standard")
    assert (after["host"], after["status"]) == (1, "open")


def test_sockets_reload_a_match_that_the_player_had_already_left(leaver, oleg):
    room = start_match(leaver, oleg)
    leaver.delete(f"/rooms/{room['id']}/seats/0")
    before = Match.objects.get().revision
    leaver.delete("/me")
    assert Match.objects.get().revision > before


def test_sending_it_again_finds_the_token_gone(leaver):
    assert leaver.call("DELETE", "/me").status == 204
    assert leaver.call("DELETE", "/me").problem == (401, "unauthenticated")


def test_a_banned_player_can_still_delete_their_account(leaver):
    Player.objects.update(banned_at=timezone.now())
    assert leaver.call("GET", "/me").problem == (403, "banned")
    leaver.delete("/me")
    assert not Player.objects.exists()


def go_quiet(app, *, days):
    then = timezone.now() - timedelta(days=days)
    Player.objects.filter(pk=app.id).update(seen_at=then)
    Token.objects.filter(player_id=app.id).update(used_at=then)


def remaining():
    forget_idle_guests()
    return set(Player.objects.values_list("name", flat=True))


def test_only_guests_idle_for_over_a_year_are_forgotten(leaver, member, oleg):
    room = start_match(leaver, oleg)
    go_quiet(leaver, days=367)
    go_quiet(member, days=3000)
    go_quiet(oleg, days=365)
    assert remaining() == {"Vera", "Oleg"}
    assert oleg.room(room)["seats"][0]["bot"] == "standard"
    assert not tables_holding(NAME)


def test_any_use_of_an_old_token_counts(leaver):
    go_quiet(leaver, days=400)
    leaver.get("/me")
    assert remaining() == {NAME}


def test_arriving_on_a_new_phone_counts(leaver):
    code = leaver.post("/me/transfer-code")["code"]
    go_quiet(leaver, days=400)
    App().post("/transfers", {"code": code})
    assert remaining() == {NAME}


def test_a_socket_that_stayed_open_counts_even_after_it_closes(leaver):
    now, socket_id = timezone.now(), uuid4()
    token, room_id = authenticate(secret=leaver.token, now=now), leaver.open_room()["id"]
    presence.arrive(socket_id=socket_id, node_id=uuid4(), room_id=room_id, token=token, now=now)
    go_quiet(leaver, days=400)
    assert remaining() == {NAME}
    presence.depart([socket_id])
    assert remaining() == {NAME}


def test_a_guest_who_comes_back_during_the_run_is_kept(leaver, oleg, monkeypatch):
    go_quiet(leaver, days=500)
    go_quiet(oleg, days=400)
    erase = erasure.erase
    monkeypatch.setattr(erasure, "erase", lambda **named: (oleg.get("/me"), erase(**named)))
    assert remaining() == {"Oleg"}


DAMAGE = {
    "entry": lambda match_id: entry(match_id, 1).update(by="clock"),
    "header": lambda match_id: row(match_id).update(header="{"),
    "checkpoints": lambda match_id: row(match_id).update(checkpoints=[]),
    "added entry": lambda match_id: copy_entry(match_id, 1, seq=2),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_match_does_not_keep_anyone_from_being_erased(leaver, oleg, damage):
    room, _ = quick_match(leaver, oleg)
    [seat] = leaver.room(room)["your_seats"]
    with tampering():
        DAMAGE[damage](room["match_id"])
    log = snapshot(room["match_id"])[1]

    leaver.delete("/me")

    assert not tables_holding(NAME)
    after = oleg.room(room)
    assert (after["status"], after["seats"][seat]["bot"]) == ("open", "standard")
    oleg.delete("/me")
    assert snapshot(room["match_id"])[1] == log
    # The last person leaves with no move, so damage past the match's row goes unnoticed.
    assert Room.objects.get().status == ("open" if damage == "added entry" else "closed")
