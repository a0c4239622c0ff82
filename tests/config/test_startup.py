"""What start-up refuses, by name, and what it must not."""

import secrets

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection

from config.storage import database
from tests.support.backstage import postgresql_setting
from tests.support.lean import LEAN, LeanInstallation
from tests.support.processes import (
    Installation,
    WebNode,
    free_port,
    is_listening,
    needs_postgresql,
    postgresql_database,
)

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
    stores = {
        "DATABASE_URL": f"sqlite:///{tmp_path}/empty.sqlite3",
        "REDIS_URL": f"redis://127.0.0.1:{free_port()}",
    }
    installation = Installation(tmp_path, **stores, **KEYS)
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


@needs_postgresql
def test_commits_are_made_durable_and_a_public_server_insists_on_it(tmp_path):
    public = {"DURAK_PUBLIC_URL": "https://durak.example.org", "DURAK_TRUSTED_PROXIES": "127.0.0.2"}
    with postgresql_database(migrated=True) as url:
        careless = f"{url}?options=-csynchronous_commit%3Doff"
        with LeanInstallation(tmp_path, DATABASE_URL=careless) as installation:
            refused = installation.run("serve", "--port", "0", check=False, **public)
            assert (refused.returncode, "synchronous_commit off" in refused.stderr) == (2, True)
            assert installation.serve().backstage(postgresql_setting, "synchronous_commit") == "on"


def test_https_is_not_served_without_a_trusted_proxy(settings, monkeypatch):
    settings.DURAK_PUBLIC_URL = "https://durak.example.org"
    monkeypatch.setattr("config.management.commands.serve.listen", pytest.fail)
    with pytest.raises(ImproperlyConfigured, match="DURAK_TRUSTED_PROXIES"):
        call_command("serve")


def test_https_is_served_through_that_proxy_alone_and_binds_no_other_name(tmp_path):
    public = {"DURAK_PUBLIC_URL": "https://durak.example.org", "DURAK_TRUSTED_PROXIES": "127.0.0.2"}
    forwarded = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    with (
        LeanInstallation(tmp_path, **public) as installation,
        httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as trusted,
    ):
        node = installation.serve()
        answer = trusted.get(f"{node.url}/api/v1/config", headers=forwarded)
        assert answer.status_code == 200
        assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert node.http.get("/api/v1/config").status_code == 200

        assert node.http.get("/api/v1/config", headers=forwarded).status_code == 503
        assert "from 127.0.0.1. A proxy must be in DURAK_TRUSTED_PROXIES" in installation.logs()
        for name, value in [
            *forwarded.items(),
            ("X-Real-IP", "192.0.2.1"),
            ("CF-Connecting-IP", "192.0.2.1"),
            ("Forwarded", "for=192.0.2.1;proto=https"),
            ("Via", "1.1 proxy"),
        ]:
            for proxy in (node.http, trusted):  # which must send both of the first two
                answer = proxy.get(f"{node.url}/api/v1/config", headers={name: value})
                assert answer.status_code == 503, name
