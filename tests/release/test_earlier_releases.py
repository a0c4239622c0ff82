"""Whatever any release wrote, this one must open. See tests/fixtures/make.py."""

import json
import sqlite3
from contextlib import closing

from games.proof.signing import public_key_of
from games.proof.verify import verify, verify_bytes
from tests.release.kept import FIXTURES, RELEASES, each_release
from tests.support.api import play_out
from tests.support.lean import LeanInstallation
from tests.support.processes import wait_until

NEXT_KEY = "c4" * 32


def facts_of(release):
    return json.loads((FIXTURES / release / "facts.json").read_text())


def record_files(release):
    return [path.read_bytes() for path in (FIXTURES / release / "records").iterdir()]


def test_the_first_release_is_kept():
    assert "1.0.0" in RELEASES


@each_release
def test_its_records_verify(release):
    keys = facts_of(release)["public_keys"]
    verdicts = [verify_bytes(data, key=keys) for data in record_files(release)]
    assert all(verdict.holds for verdict in verdicts)
    assert {verdict.established.signer for verdict in verdicts} == set(keys)
    assert public_key_of(facts_of(release)["signing_key"]) == keys[0]


@each_release
def test_its_database_is_migrated_served_played_on_and_audited_under_a_new_key(release, tmp_path):
    facts, file = facts_of(release), tmp_path / "data" / "durak.sqlite3"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript((FIXTURES / release / "database.sql").read_text("utf-8"))
    # However long ago the fixture was made, its open rooms must not expire.
    variables = {"DURAK_SIGNING_KEY": NEXT_KEY, "DURAK_ROOM_TTL_SECONDS": str(10**9)}

    with LeanInstallation(tmp_path, **variables) as installation:
        node = installation.serve(DURAK_SWEEP_SECONDS="0.1")
        stranger, vera = node.app(), node.app(facts["tokens"]["vera"])
        session = stranger.post("/tokens", {"username": "oleg", "password": facts["password"]})
        oleg = node.app(session["token"])

        keys = [key["public_key"] for key in stranger.get("/keys")["results"]]
        assert keys == [public_key_of(NEXT_KEY), *facts["public_keys"]]
        for data in record_files(release):
            kept = json.loads(data)
            assert vera.get(f"/matches/{kept['match']}/record") == kept
            assert stranger.call("POST", "/verify", raw=data).body["signed_here"]
        assert stranger.get(f"/shares/{facts['share_token']}")["seats"][0]["name"] == "Вера"
        assert vera.call("GET", f"/matches/{facts['analysed']}/analysis?hand=1").status == 200
        assert oleg.post(f"/invites/{facts['invite_code']}/join")["your_seats"] == [1]

        match_id = facts["in_play"]["id"]
        assert facts["in_play"].items() <= vera.view(match_id).items()
        for _ in range(6):
            mover = (vera, oleg)[vera.view(match_id)["hand"]["turn"]]
            mover.move(mover.view(match_id))
        assert oleg.resign(match_id)["status"] == "finished"
        record = vera.get(f"/matches/{match_id}/record")
        assert verify(record, key=keys[0], head=facts["in_play"]["head"]).holds

        for person in (vera, oleg):
            person.put("/me/ticket", {"queue": "duel"})
        offered = {"id": wait_until(lambda: vera.get("/me/ticket")["room_id"])}
        vera.ready(vera.room(offered))
        play_out(rated := oleg.ready(oleg.room(offered))["match_id"], vera, oleg)
        assert len(vera.get(f"/matches/{rated}/ratings")["results"]) == 2

        with closing(sqlite3.connect(file)) as database:  # beat gets round to it
            waiting = "SELECT 1 FROM games_match WHERE audited_at IS NULL OR audit_fault <> ''"
            wait_until(lambda: not database.execute(waiting).fetchall())
        pinned = [word for key in keys for word in ("--key", key)]
        assert installation.run("audit", *pinned).stdout.endswith("6 good, 0 repaired, 0 bad\n")
        assert "Traceback" not in installation.logs()
