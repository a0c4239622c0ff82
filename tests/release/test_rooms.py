"""An app that asked a release for a room, and asks again after the upgrade, gets the same one."""

import json
import sqlite3
import time
from contextlib import closing
from itertools import permutations

import pytest

from tests.release import bare_server
from tests.release.kept import FIXTURES, RELEASES
from tests.support.processes import Installation


class Upgraded:
    """Today's server on a release's database, just after that was written, however long ago."""

    def __init__(self, node, file, facts):
        self.file = file
        self.keyed, self.saved = facts["keyed"]["rooms"], facts["saved"]["rooms"]
        self.asker, self.saver = (node.app(facts[part]["token"]) for part in ("keyed", "saved"))

    def ask(self, key, body):
        answer = self.asker.call("POST", "/rooms", body, headers={"Idempotency-Key": key})
        return answer.status, answer.body.get("code") or answer.body["id"]

    def retry(self, key):
        return self.ask(key, self.keyed[key]["body"])

    def resume(self, body):
        answer = self.saver.call("POST", "/rooms", body | {"resume": True})
        return answer.status, answer.body["id"]

    def store(self, room_id, column, value):
        """Change a room's row behind the server's back. Returns what the column held."""
        row = {"id": room_id.replace("-", ""), "value": value}
        with closing(sqlite3.connect(self.file, isolation_level=None, timeout=60)) as database:
            [(held,)] = database.execute(f"SELECT {column} FROM games_room WHERE id = :id", row)
            database.execute(f"UPDATE games_room SET {column} = :value WHERE id = :id", row)
        return held


@pytest.fixture(scope="module", params=RELEASES)
def upgraded(request, tmp_path_factory):
    kept, folder = FIXTURES / request.param, tmp_path_factory.mktemp("upgraded")
    facts, file = json.loads((kept / "rooms.json").read_text()), folder / "data" / "durak.sqlite3"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript((kept / "rooms.sql").read_text("utf-8"))
    age = str(time.time() - facts["made_at"])
    with Installation(folder, command=bare_server.COMMAND, SECONDS_AGO=age) as installation:
        yield Upgraded(installation.serve(), file, facts)


def test_a_retry_gets_the_same_room(upgraded):
    answers = {key: upgraded.retry(key) for key in upgraded.keyed}
    assert answers == {key: (201, room["id"]) for key, room in upgraded.keyed.items()}


def test_so_does_one_that_spells_out_the_defaults(upgraded):
    for key, room in upgraded.keyed.items():
        body = {"bots": [], "turn_seconds": 0, "resume": False} | room["body"]
        spelt_out = body | {"preset": "duel", "rules": room["rules"]}
        assert upgraded.ask(key, spelt_out) == (201, room["id"]), key


def test_a_key_with_any_other_request_is_refused(upgraded):
    for key, other in permutations(upgraded.keyed, 2):
        answer = upgraded.ask(key, upgraded.keyed[other]["body"])
        assert answer == (409, "idempotency_key_reused"), (key, other)


def test_resume_finds_each_saved_game_as_it_was_left(upgraded):
    for room in upgraded.saved:
        assert upgraded.resume(room["body"]) == (200, room["id"])
        assert upgraded.saver.room(room)["match_id"] == room["match"]["id"]
        assert room["match"].items() <= upgraded.saver.view(room["match"]["id"]).items()


def test_resume_under_other_rules_opens_a_new_room(upgraded):
    status, room_id = upgraded.resume({"mode": "computer", "rules": {"penalty_limit": 7}})
    assert status == 201
    assert room_id not in [room["id"] for room in upgraded.saved]


def test_a_digest_that_is_computed_another_way_would_show(upgraded):
    room_id = upgraded.keyed["plain"]["id"]
    digest = upgraded.store(room_id, "request_digest", "0" * 64)
    answer = upgraded.retry("plain")
    upgraded.store(room_id, "request_digest", digest)
    assert answer == (409, "idempotency_key_reused")


def test_a_save_whose_rules_are_read_another_way_would_show(upgraded):
    room = upgraded.saved[1]
    misread = upgraded.saver.room(room)["rules"] | {"penalty_limit": 9}
    rules = upgraded.store(room["id"], "rules", json.dumps(misread))
    status, new_room = upgraded.resume(room["body"])
    upgraded.store(room["id"], "rules", rules)
    upgraded.store(new_room, "status", "closed")
    assert status == 201
