import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client
from django.utils import timezone

from games.core.journal.reading import forget_old_facts
from games.core.store import archive
from games.core.tasks import read_journal
from games.proof.verify import verify
from games.staff import sanctions
from games.staff.personal_data import export
from tests.accounts.signing_in import CREDENTIALS
from tests.accounts.test_erasure import tables_holding
from tests.review.tampering import row, tampering
from tests.support.api import start_match
from tests.support.queues import play_bouts, quick_match

pytestmark = pytest.mark.postgresql


def download(person):
    return Client().get("/api/v1/me/export", headers={"Authorization": f"Bearer {person.token}"})


def files_in(content):
    with ZipFile(BytesIO(content)) as bundle:
        return {name: bundle.read(name).decode() for name in bundle.namelist()}


def exported(person):
    return files_in(b"".join(download(person).streaming_content))


@pytest.fixture
def busy(vera, oleg, guest):
    """Vera, having done a little of everything."""
    vera.post("/me/credentials", CREDENTIALS)
    room, _ = quick_match(vera, oleg)
    oleg.resign(play_bouts(room["match_id"]))
    for one, other, note in [(vera, oleg, "He is slow"), (oleg, vera, "She is rude")]:
        one.put(f"/me/friends/{other.id}")
        one.post(
            "/reports",
            {"player_id": other.id, "room_id": room["id"], "reason": "other", "note": note},
        )
    for one, other in [(vera, oleg), (oleg, vera)]:
        one.post(f"/rooms/{one.open_room()['id']}/invitations", {"player_id": other.id})
    asker, blocker = guest(), guest("Anna")
    asker.put(f"/me/friends/{vera.id}")
    vera.delete(f"/me/friends/{asker.id}")
    blocker.put(f"/me/blocks/{vera.id}")
    vera.put("/me/ticket", {"queue": "four"})
    read_journal()
    return blocker


def test_it_has_what_is_the_players_and_nothing_that_is_anothers(vera, oleg, busy):
    files = exported(vera)
    lists = {name: json.loads(text) for name, text in files.items() if name.endswith(".json")}
    assert lists["player.json"][0]["name"] == "Vera"
    assert lists["username.json"] == [{"username": CREDENTIALS["username"]}]
    assert [(each["other_name"], each["status"]) for each in lists["friends.json"]] == [
        ("Oleg", "friend")
    ]
    assert lists["rated_matches.json"][0]["after"] == lists["ratings.json"][0]["value"] > 1500
    assert lists["reports_received.json"] == [{"name": "Vera", "reason": "other", "status": "open"}]
    assert all(lists[f"{name}.json"] for name in ("invitations", "declined", "ticket", "sign_ins"))
    everything = "".join(files.values())
    assert "He is slow" in everything
    for secret in ("She is rude", busy.id, vera.token, "argon2"):
        assert secret not in everything


def test_erasure_leaves_none_of_it(vera, busy):
    traces = ["Vera", vera.id, "He is slow"]
    assert all(map(tables_holding, traces))
    vera.delete("/me")
    # The operator's feed has the bare id, until its events expire.
    assert [tables_holding(trace) for trace in traces] == [set(), {"games_journal"}, set()]
    read_journal()
    forget_old_facts(timezone.now() + timedelta(days=31))
    assert not tables_holding(vera.id)


def test_each_ended_match_is_there_once_and_no_live_one(vera, oleg, monkeypatch):
    monkeypatch.setattr(archive, "MATCHES_PER_BATCH", 2)
    monkeypatch.setattr(export, "ROWS_PER_BATCH", 2)
    ended = [start_match(vera, oleg)["match_id"] for _ in range(4)]
    for match_id in ended:
        vera.resign(match_id)
    ended.append(start_match(vera, mode="same_device")["match_id"])
    vera.post(f"/matches/{ended[-1]}/moves", {"after": 1, "type": "resign", "seat": 0})
    start_match(vera, oleg)
    files = exported(vera)
    records = [json.loads(line) for line in files["records.jsonl"].splitlines()]
    assert records == [vera.get(f"/matches/{match_id}/record") for match_id in sorted(ended)]
    assert len(json.loads(files["matches.json"])) == 7


def test_it_is_limited_and_open_to_the_banned(vera, rate_limits):
    sanctions.ban(player_id=vera.id, until=None, reason="Rude", now=timezone.now())
    assert "Rude" in exported(vera)["player.json"]
    assert [download(vera).status_code for _ in range(5)] == [200] * 4 + [429]


def test_a_real_server_streams_it(node):
    vera = node.guest()
    vera.resign(start_match(vera, mode="computer")["match_id"])
    response = node.http.get(
        "/api/v1/me/export",
        headers={"Authorization": f"Bearer {vera.token}", "Accept": "application/zip"},
    )
    assert response.headers["Transfer-Encoding"] == "chunked"
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert verify(json.loads(files_in(response.content)["records.jsonl"])).holds


def test_a_damaged_match_costs_only_its_own_record(vera, oleg, resigned):
    oleg.resign(sound := start_match(vera, oleg)["match_id"])
    with tampering():
        row(resigned).update(header="{")
    assert json.loads(exported(vera)["records.jsonl"]) == vera.get(f"/matches/{sound}/record")
