"""What start-up refuses, by name, and what it must not."""

import secrets

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection

from config.runtime import startup
from config.storage import database
from tests.support.lean import LEAN
from tests.support.processes import Installation, WebNode, free_port, is_listening

KEYS = {"DURAK_SECRET_KEY": secrets.token_hex(32), "DURAK_SIGNING_KEY": secrets.token_hex(32)}


def test_debug_is_refused_on_an_address_that_others_can_reach(settings, monkeypatch):
    settings.DEBUG = True
    monkeypatch.setattr("config.management.commands.serve.listen", pytest.fail)
    with pytest.raises(ImproperlyConfigured, match="DURAK_DEBUG"):
        call_command("serve", host="0.0.0.0")


@pytest.mark.postgresql
def test_a_missing_trigger_is_named(db):
    database.require_ready()
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ALTER TABLE games_entry DISABLE TRIGGER games_entry_no_delete")
        else:
            cursor.execute("DROP TRIGGER games_entry_no_delete")
    with pytest.raises(ImproperlyConfigured, match=r"\(games_entry_no_delete\)"):
        database.require_ready()


@pytest.mark.parametrize("command", [("serve", "--port", "0"), ("worker",), ("restored",)])
def test_nothing_runs_on_an_unmigrated_database(tmp_path, command):
    installation = Installation(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}", **KEYS)
    done = installation.run(*command, check=False)
    assert done.returncode == 2
    assert done.stderr.endswith("is not migrated. Run `durak migrate`.\n")
    assert "Traceback" not in done.stderr


def test_a_node_started_before_its_database_is_alive_but_not_ready(tmp_path):
    absent = {
        "DATABASE_URL": f"postgres://durak@127.0.0.1:{free_port()}/durak",
        "REDIS_URL": f"redis://127.0.0.1:{free_port()}",
    }
    with Installation(tmp_path, LEAN, **absent, **KEYS) as installation:
        node = WebNode(installation.command, log=tmp_path / "log", env=installation.env)
        node.is_ready = lambda: is_listening(node.port)
        installation.keep(node)
        assert node.http.get("/healthz").status_code == 200
        assert node.http.get("/readyz").status_code == 503
        assert "Waiting for the database of DATABASE_URL" in installation.logs()


@pytest.mark.parametrize(("database", "warned"), [("", True), ("postgres://db/durak", False)])
def test_redis_without_a_shared_database_is_pointed_out(
    settings, monkeypatch, caplog, database, warned
):
    settings.REDIS_URL = "redis://127.0.0.1:1"
    monkeypatch.setenv("DATABASE_URL", database)
    monkeypatch.setattr("logging.captureWarnings", lambda capture: None)
    startup.warn_of_doubtful_settings()
    assert ("DATABASE_URL is not" in caplog.text) == warned
