"""The compose file's own commands, under the app's role, behind the Caddyfile with TLS.

These tests share one installation and run in order: the last ones take it apart.
"""

import json
import re
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from config.storage.bounded import LOCK_SECONDS
from games.core.store.triggers import GUARDS
from tests.operations.club import club_on
from tests.operations.compose import Stack
from tests.operations.postgresql import own_postgresql
from tests.support.api import some_move, start_match
from tests.support.processes import Installation, is_listening, needs_postgresql, wait_until

pytestmark = [
    needs_postgresql,
    pytest.mark.skipif(not shutil.which("caddy"), reason="needs caddy"),
]

DURAK_SERVICES = ("web", "worker", "search", "beat")


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deployment")
    with (
        own_postgresql(folder / "postgresql.log") as postgresql,
        Installation(folder, DURAK_RATE_LIMITS="on") as installation,
    ):
        stack = Stack(installation, postgresql)
        stack.make_roles()
        stack.start_redis()
        stack.run("migrate")
        stack.run("grants")
        stack.running = {name: stack.start(name) for name in DURAK_SERVICES}
        stack.proxy = stack.start_proxy()
        yield stack


def durak(stack, *arguments, **options):
    return stack.installation.run(*arguments, **options, **stack.environment("web"))


def connect_as(stack, service, **options):
    return psycopg.connect(stack.environment(service)["DATABASE_URL"], **options)


def metrics(stack, service):
    url = f"http://127.0.0.1:{stack.metrics_ports[service]}/metrics"
    families = text_string_to_metric_families(httpx.get(url, trust_env=False).text)
    samples = [sample for family in families for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def log_lines(stack, service):
    return [json.loads(line) for line in stack.running[service].log.read_text().splitlines()]


def test_a_match_is_played_over_wss_and_counted(stack):
    with club_on(stack) as club:
        club.open_room("socket", "rest", rules={"seats": 3}, bots=["easy"])
        club.plays_on()
        assert metrics(stack, "web")["durak_sockets",] == 2
        club.finish()
    vera, oleg = club.people

    web, worker = metrics(stack, "web"), metrics(stack, "worker")
    assert web["durak_move_seconds_count",] == len(vera.accepted) + len(oleg.accepted)
    assert web["durak_moves_total", "player"] == web["durak_move_seconds_count",]
    assert worker["durak_bot_late_seconds_count", "easy"] == vera.seen(by="bot:easy") > 0
    assert metrics(stack, "beat")["durak_overdue_matches",] == 0
    assert stack.http.get("/metrics").status_code == 404


def test_searching_bots_are_played_by_the_search_worker(stack):
    wait_until(lambda: is_listening(stack.metrics_ports["search"]))
    with club_on(stack) as club:
        [vera] = club.open_room("socket", mode="computer", bots=["expert"])
        club.wait_until(lambda: vera.seen(by="bot:expert"))
        club.finish()
    assert metrics(stack, "search")["durak_moves_total", "bot:expert"] > 0
    assert ("durak_moves_total", "bot:expert") not in metrics(stack, "worker")


def test_the_deployment_checks_are_clean(stack):
    durak(stack, "check", "--deploy", "--fail-level", "WARNING")
    assert [line for line in log_lines(stack, "web") if line["level"] != "INFO"] == []


def test_the_database_can_be_set_up_again_under_a_running_release(stack):
    vera, oleg = stack.guest(), stack.guest()
    room = start_match(vera, oleg)
    stack.make_roles()
    stack.run("migrate")
    stack.run("grants")
    assert vera.resign(room["match_id"])["status"] == "finished"


def test_browsers_are_kept_on_https_but_probes_are_not(stack):
    page = stack.http.get("/admin/login/")
    assert page.status_code == 200
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    assert "Secure" in page.headers["Set-Cookie"]

    with httpx.Client(trust_env=False) as plain:
        redirect = plain.get(f"http://localhost:{stack.ports['redirect']}/api/v1/me")
        assert redirect.headers["Location"].startswith("https://localhost")
        node = f"http://127.0.0.1:{stack.ports['web']}"
        assert plain.get(f"{node}/admin/").headers["Location"] == f"{stack.url}/admin/"
        assert plain.get(f"{node}/healthz").status_code == 200
    _, _, *probe = stack.services["web"]["healthcheck"]["test"]
    probe[-1] = probe[-1].replace("8000", str(stack.ports["web"]))
    subprocess.run([stack.installation.command[0], *probe], env={}, check=True)


def test_the_apps_role_cannot_rewrite_history_or_lift_the_triggers(stack):
    tables = {guard.table for guard in GUARDS if guard.event == "TRUNCATE"}
    assert "games_entry" in tables
    with connect_as(stack, "web", autocommit=True) as database:
        for table in tables:
            rights = "SELECT has_table_privilege(%s, 'UPDATE, DELETE, TRUNCATE')"
            assert database.execute(rights, [table]).fetchone() == (False,)
        for statement in (
            "DELETE FROM games_match",
            "DROP TRIGGER games_entry_no_update ON games_entry",
            "ALTER TABLE games_entry DISABLE TRIGGER USER",
            "SET session_replication_role = replica",
            "CREATE TABLE other ()",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                database.execute(statement)


def test_logs_are_json_with_request_ids_and_no_secrets(stack):
    vera, oleg = stack.guest(), stack.guest()
    over = vera.resign(start_match(vera, oleg)["match_id"])["id"]
    room = start_match(vera, oleg)
    code, match_id = room["invite"]["code"], room["match_id"]
    as_vera = {"Authorization": f"Bearer {vera.token}"}
    share = vera.put(f"/matches/{over}/share")["url"].rpartition("/")[2]
    hands = [person.view(match_id)["cards"] for person in (vera, oleg)]
    vera.call("POST", f"/matches/{match_id}/moves", {"after": 1, "type": "beat", "cards": hands[1]})
    with connect_as(stack, "migrate", autocommit=True) as owner:
        # PostgreSQL's complaint will quote the whole row, with its secret.
        owner.execute("ALTER TABLE games_room ADD CONSTRAINT broken CHECK (false) NOT VALID")
        failed = stack.http.post(f"/api/v1/rooms/{room['id']}/invite", headers=as_vera)
        owner.execute("ALTER TABLE games_room DROP CONSTRAINT broken")
        owner.execute("REVOKE SELECT ON games_room FROM durak_app")
        for path in (f"/api/v1/invites/{code}", f"/i/{code}", f"/api/v1/shares/{share}"):
            stack.http.get(path, headers={"X-Request-ID": "from-the-app"})
        owner.execute("GRANT SELECT ON games_room TO durak_app")
        secrets = owner.execute(
            "SELECT seed FROM games_match UNION SELECT next_seed FROM games_room"
            " UNION SELECT invite_code FROM games_room WHERE mode = 'online'"
        ).fetchall()
    vera.resign(match_id)

    lines = log_lines(stack, "web")
    error, summary = [
        line for line in lines if line["request_id"] == failed.headers["X-Request-ID"]
    ]
    assert error["exception"].endswith("IntegrityError\n")
    assert (summary["method"], summary["status"]) == ("POST", 500)
    theirs = [line for line in lines if line["request_id"] == "from-the-app" and "route" in line]
    assert (theirs[0]["route"], theirs[0]["status"]) == ("/api/v1/invites/<pasted:code>", 500)

    logs = stack.installation.logs()
    hidden = [vera.token, oleg.token, share, *(secret for (secret,) in secrets)]
    hidden += [value for name, value in stack.variables.items() if "KEY" in name or "PASS" in name]
    assert not re.search(rf"\b({'|'.join(hands[0] + hands[1])})\b", logs)
    assert [secret for secret in hidden if secret in logs] == []


def test_on_sigterm_moves_in_flight_are_answered_and_sockets_sent_elsewhere(stack):
    apps = [stack.guest() for _ in range(4)]
    rooms = [start_match(*apps[:2]), start_match(*apps[2:])]
    (by_socket, view), (by_rest, other_view) = [
        (app, view)
        for number, app in enumerate(apps)
        if some_move(view := app.view(rooms[number // 2]["match_id"]))
    ]
    web = stack.running["web"]
    with (
        stack.socket(rooms[0]["id"]) as socket,
        connect_as(stack, "migrate") as blocker,
        connect_as(stack, "migrate", autocommit=True) as watcher,
        ThreadPoolExecutor() as background,
    ):
        socket.hello(by_socket.token)
        blocker.execute("LOCK TABLE games_entry IN SHARE MODE")
        posted = background.submit(by_rest.move, other_view)
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        wait_until(lambda: watcher.execute(waiting).fetchone() == (1,))
        socket.send(type="move", id="last", match_id=view["id"], move=some_move(view))
        assert socket.connection.ping().wait(30)  # so the move is waiting for the next commit

        web.child.send_signal(signal.SIGTERM)
        wait_until(lambda: not is_listening(stack.ports["web"]))
        blocker.rollback()

        assert socket.until(lambda frame: frame["reply_to"] == "last")["match"]["seq"] == 2
        assert socket.close_code() == 1012
        assert posted.result()["seq"] == 2
        assert web.child.wait(60) == 0
        assert watcher.execute("SELECT count(*) FROM games_presence").fetchone() == (0,)

    code = rooms[0]["invite"]["code"]
    assert stack.http.get(f"/i/{code}", headers={"Referer": f"/i/{code}"}).status_code == 502
    wait_until(lambda: '"status":502' in stack.proxy.log.read_text())
    assert code not in stack.proxy.log.read_text()
    web.start().wait_for(stack.is_ready)


def test_on_sigterm_a_worker_finishes_its_task_and_overdue_work_shows(stack):
    vera = stack.guest()
    view = vera.view(start_match(vera, mode="computer", rules={"seats": 2})["match_id"])
    wait_until(lambda: some_move(vera.view(view["id"])))
    worker = stack.running["worker"]
    earlier = {service: len(log_lines(stack, service)) for service in DURAK_SERVICES[1:]}
    with (
        connect_as(stack, "migrate") as blocker,
        connect_as(stack, "migrate", autocommit=True) as watcher,
    ):
        worker.child.send_signal(signal.SIGSTOP)
        view = vera.view(view["id"])
        while some_move(view):
            view = vera.move(view)
        wait_until(lambda: metrics(stack, "web")["durak_overdue_matches",] == 1)
        assert metrics(stack, "web")["durak_overdue_seconds",] >= 2
        blocker.execute("LOCK TABLE games_entry IN SHARE MODE")
        worker.child.send_signal(signal.SIGCONT)
        held_up = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'games_entry'::regclass"
        wait_until(lambda: watcher.execute(held_up).fetchone())

        worker.child.send_signal(signal.SIGTERM)
        with pytest.raises(subprocess.TimeoutExpired):
            worker.child.wait(LOCK_SECONDS / 10)  # a task gives up on a lock that is held longer
    assert worker.child.wait(60) == 0
    others = [stack.running["search"], stack.running["beat"]]
    for process in others:
        process.child.send_signal(signal.SIGTERM)
    assert [process.child.wait(60) for process in others] == [0, 0]
    assert vera.view(view["id"])["seq"] > view["seq"]
    lines = [line for name, start in earlier.items() for line in log_lines(stack, name)[start:]]
    errors = [line for line in lines if line["level"] == "ERROR"]
    # A task that was frozen while it waited for a connection finds its time gone.
    assert [line for line in errors if "PoolTimeout" not in line.get("exception", "")] == []


def test_a_dump_is_restored_and_made_safe(stack, tmp_path):
    vera, oleg = stack.guest(), stack.guest()
    room = start_match(vera, oleg)
    owner, dump = stack.environment("migrate")["DATABASE_URL"], tmp_path / "durak.dump"
    subprocess.run(["pg_dump", "--format", "custom", "--file", dump, owner], check=True)
    vera.resign(room["match_id"])
    assert vera.view(room["match_id"])["secrets"]

    stack.running["web"].kill()
    with psycopg.connect(stack.postgresql.url, autocommit=True) as superuser:
        superuser.execute("DROP DATABASE durak WITH (FORCE)")
    restore = ["pg_restore", "--create", "--exit-on-error", "--dbname", stack.postgresql.url, dump]
    subprocess.run(restore, check=True)
    durak(stack, "restored")
    stack.running["web"].start().wait_for(stack.is_ready)

    last = vera.get(f"/matches/{room['match_id']}/events")["results"][-1]
    assert (last["seq"], last["type"], last["reason"]) == (2, "abandon", "restored")
    assert vera.room(room)["next_commitment"] != room["next_commitment"]
    vera.ready(room)
    vera.resign(oleg.ready(room)["match_id"])
    durak(stack, "audit")
    test_the_apps_role_cannot_rewrite_history_or_lift_the_triggers(stack)
