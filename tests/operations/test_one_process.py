"""The life of a one-process installation: first use, stopping, backup, and outgrowing SQLite."""

import shutil
import signal
import socket
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest

from accounts.limits import RATES
from tests.support.api import some_move, start_match
from tests.support.lean import LeanInstallation
from tests.support.processes import Installation, needs_postgresql, postgresql_database, wait_until
from tests.support.sockets import Socket

SUPERUSER = ("createsuperuser", "--noinput", "--email", "staff@example.org", "--username")


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """It believes a proxy at 127.0.0.2, and no other."""
    settings = {"DURAK_RATE_LIMITS": "on", "DURAK_TRUSTED_PROXIES": "127.0.0.2"}
    with Installation(tmp_path_factory.mktemp("first"), **settings) as installation:
        installation.run(*SUPERUSER, "first")  # before anything has made the database
        installation.node = installation.serve(DURAK_SWEEP_SECOND="1")
        yield installation


@pytest.fixture(scope="module")
def backup(first):
    """Taken while the server runs, with a rated match and another over, and one in play."""
    vera, oleg = first.node.guest("Вера 🃏"), first.node.guest("a\\b")
    over, room = start_match(vera, oleg), start_match(vera, oleg)
    vera.resign(over["match_id"])
    paths = [f"/matches/{over['match_id']}/record", f"/matches/{room['match_id']}", "/matches"]
    paths += [f"/matches/{rated_duel(vera, oleg)}/ratings", f"/players/{oleg.id}"]
    answers = {path: vera.get(path) for path in (*paths, f"/rooms/{room['id']}", "/keys", "/me")}
    first.run("backup", first.folder / "backup")
    tokens = [vera.token, oleg.token]
    return SimpleNamespace(
        folder=first.folder / "backup", room=room, tokens=tokens, answers=answers
    )


def rated_duel(winner, loser):
    for person in (winner, loser):
        person.put("/me/ticket", {"queue": "duel"})
    wait_until(lambda: winner.get("/me/ticket")["room_id"])
    room = {"id": winner.get("/me/ticket")["room_id"]}
    winner.ready(room)
    return loser.resign(loser.ready(room)["match_id"])["id"]


def test_a_second_server_on_the_same_folder_is_refused(first):
    second = first.run("serve", "--port", "0", check=False)
    assert second.returncode == 2
    assert "(DURAK_DATA_DIR) is in use by another `durak serve`" in second.stderr
    assert first.node.is_ready()


def test_a_misspelt_variable_is_pointed_out(first):
    assert "DURAK_SWEEP_SECOND is not a setting. Did you mean DURAK_SWEEP_SECONDS?" in first.logs()


@pytest.mark.skipif(not psutil.LINUX, reason="reads the server's memory map")
def test_it_loads_the_search_before_anyone_asks(first):
    server = psutil.Process(first.node.child.pid)
    wait_until(lambda: any("llvmlite" in mapped.path for mapped in server.memory_maps()))


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(first):
    def guess(source, forwarded_for):
        return source.get("/api/v1/invites/" + "1" * 16, headers={"X-Forwarded-For": forwarded_for})

    def client(address):
        transport = httpx.HTTPTransport(local_address=address)
        return httpx.Client(base_url=first.node.url, transport=transport, trust_env=False)

    tries = range(RATES["failed_invites"].amount + 1)
    with client("127.0.0.2") as proxy, client("127.0.0.3") as stranger:
        assert [guess(stranger, f"192.0.2.{n}").status_code for n in tries][-2:] == [404, 429]
        assert guess(proxy, "192.0.2.1").status_code == 404
        assert guess(proxy, "127.0.0.3").status_code == 429
        assert guess(proxy, "192.0.2.1, 127.0.0.3").status_code == 429


def test_a_peer_that_pings_and_never_reads_is_dropped(first):
    vera = first.node.guest()
    masked_ping = bytes([0x89, 0x80 | 125]) + bytes(4 + 125)
    with Socket(first.node, vera.open_room()["id"], ping_interval=None) as deaf:
        raw = deaf.hello(vera.token).connection.socket
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        with deaf.connection.recv_flow_control, pytest.raises(ConnectionError):
            raw.sendall(masked_ping * 200_000)
    assert first.node.is_ready()


def test_a_backup_is_private_and_is_restored(first, backup, tmp_path):
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in backup.folder.iterdir()}
    assert modes == {"durak.sqlite3": 0o600, "secret.key": 0o600, "signing.key": 0o600}
    shutil.copytree(backup.folder, tmp_path / "data")
    with LeanInstallation(tmp_path) as installation:
        assert "Matches abandoned: 1\n" in installation.run("restored").stdout
        vera = installation.serve().app(backup.tokens[0])
        assert vera.view(backup.room["match_id"])["status"] == "abandoned"
        for path, answer in backup.answers.items():
            if path == "/keys" or path.startswith("/players") or path.endswith("/ratings"):
                assert vera.get(path) == answer


@needs_postgresql
def test_it_moves_to_postgresql_whole(backup, tmp_path):
    shutil.copytree(backup.folder, tmp_path / "data")
    public_url = backup.room["invite"]["url"].partition("/i/")[0]
    with (
        postgresql_database() as url,
        LeanInstallation(tmp_path, DATABASE_URL=url, DURAK_PUBLIC_URL=public_url) as installation,
    ):
        refused = installation.run("import_sqlite", check=False, DURAK_SIGNING_KEY="5e" * 32)
        assert "set DURAK_SIGNING_KEY to what is in" in refused.stderr
        installation.run("restored", "--nothing-lost", DATABASE_URL="")
        installation.run("import_sqlite")
        assert "is not empty" in installation.run("import_sqlite", check=False).stderr

        with closing(sqlite3.connect(tmp_path / "data/durak.sqlite3")) as old:
            assert_same_rows(old, url)

        node = installation.serve()
        vera, oleg = map(node.app, backup.tokens)
        assert {path: vera.get(path) for path in backup.answers} == backup.answers
        match_id = backup.room["match_id"]
        [mover] = [app for app in (vera, oleg) if some_move(app.view(match_id))]
        assert mover.move(mover.view(match_id))["seq"] == 2
        assert vera.resign(match_id)["status"] == "finished"
        assert vera.get("/keys") == backup.answers["/keys"]
        start_match(vera, oleg)  # whose seats take their ids from a sequence
        changes = vera.get(f"/matches/{rated_duel(vera, oleg)}/ratings")["results"]
        assert {change["before"] for change in changes} == {1500, 1469}  # after a forfeit
        installation.run("audit")

        second = installation.run("serve", "--port", "0", check=False)
        assert "(DATABASE_URL) is in use by another `durak serve`" in second.stderr


def assert_same_rows(old, url):
    with psycopg.connect(url) as new:
        for (table,) in new.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
            count = f"SELECT count(*) FROM {table}"
            assert new.execute(count).fetchone() == old.execute(count).fetchone(), table
        times = "SELECT created_at FROM games_match ORDER BY 1"
        assert [at.astimezone(UTC) for (at,) in new.execute(times)] == [
            datetime.fromisoformat(at).replace(tzinfo=UTC) for (at,) in old.execute(times)
        ]


def test_on_sigterm_it_closes_sockets_and_exits_cleanly(first):
    vera = first.node.guest()
    with Socket(first.node, start_match(vera, mode="computer")["id"]) as hers:
        hers.hello(vera.token)
        first.node.child.send_signal(signal.SIGTERM)
        assert hers.close_code() == 1012
    assert first.node.child.wait(60) == 0
    assert first.logs().endswith("Stopped.\n")
    assert "Traceback" not in first.logs()
