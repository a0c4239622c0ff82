"""Ratings, friends, arranged rooms and the feed, as a release left them."""

import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest

from tests.integration.backend import Backend
from tests.release import bare_server
from tests.release.kept import FIXTURES
from tests.support.api import http_transport
from tests.support.processes import Installation


@pytest.mark.parametrize(
    "kept", sorted(FIXTURES.glob("*/community.sql")), ids=lambda p: p.parent.name
)
def test_it_is_all_there_after_the_upgrade(kept, tmp_path):
    facts = json.loads(kept.with_suffix(".json").read_text())
    file, events = tmp_path / "data" / "durak.sqlite3", facts["events"]
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(kept.read_text("utf-8"))
    age = str(time.time() - datetime.fromisoformat(events[-1]["at"]).timestamp())

    with Installation(tmp_path, command=bare_server.COMMAND, SECONDS_AGO=age) as installation:
        node = installation.serve()
        backend = Backend(http_transport(node.http), facts["service_key"])
        vera, oleg, nina = map(node.app, facts["tokens"].values())

        unchanged = {"forfeit": False, "withheld": 0, "voided": False}
        changes = vera.get(f"/matches/{facts['rated']}/ratings")["results"]
        assert changes == [seat | unchanged for seat in facts["ratings"]]
        rated = [backend.get(f"/matches/{facts[name]}")["rated"] for name in ("rated", "rematch")]
        assert rated == [True, False]
        assert (
            len(oleg.get("/me/friends")["results"]) == len(nina.get("/me/blocks")["results"]) == 1
        )

        served = backend.events()
        assert [(e["id"], e["cursor"]) for e in served] == [(e["id"], e["cursor"]) for e in events]
        ended = [event["data"] for event in served if event["type"] == "match.ended"]
        assert [each["ending"] for each in ended] == ["played"] * 3 + ["resigned"]
        assert (ended[-1]["winners"], ended[-1]["moves"] > 0) == ([], True)  # the other had quit

        waiting = {"id": facts["arranged"]["waiting"]}
        players = [seat["player"]["id"] for seat in vera.room(waiting)["seats"]]
        retry = backend.post("/rooms", {"players": players, "reference": "waiting"})
        assert retry["id"] == waiting["id"]
        for person in (vera, nina):
            person.ready(person.room(waiting))
        assert [event["type"] for event in backend.events(events[-1]["cursor"])] == [
            "match.started"
        ]

        backend.post(f"/matches/{facts['rated']}/void", {"reason": "Farmed"})
        assert [
            each["rating"] for each in vera.get(f"/players/{vera.get('/me')['id']}")["ratings"]
        ] == [1500]
    assert Installation(tmp_path).run("audit").stdout.endswith("0 repaired, 0 bad\n")
