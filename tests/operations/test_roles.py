"""deploy/roles.sql on a managed PostgreSQL, whose administrator is no superuser."""

import os
import subprocess

import psycopg
import pytest

from tests.operations.compose import DEPLOY
from tests.operations.postgresql import own_postgresql
from tests.support.processes import needs_postgresql

pytestmark = needs_postgresql


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A superuser's, for the tests to look through."""
    with own_postgresql(tmp_path_factory.mktemp("roles") / "postgresql.log") as postgresql:
        with psycopg.connect(postgresql.url) as superuser:
            superuser.execute("CREATE ROLE administrator LOGIN CREATEROLE CREATEDB NOINHERIT")
        yield postgresql.url


def make_roles(url, **passwords):
    command = ["psql", "--file", DEPLOY / "roles.sql", url.replace("durak@", "administrator@")]
    env = {"PATH": os.environ["PATH"], **passwords}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def stored_passwords(url):
    with psycopg.connect(url) as superuser:
        query = "SELECT rolpassword FROM pg_authid WHERE rolname IN ('durak_owner', 'durak_app')"
        return {password for (password,) in superuser.execute(query)}


def test_it_runs_twice_and_keeps_what_is_there(url):
    first = make_roles(url, OWNER_PASSWORD="o'ne", APP_PASSWORD="t\\wo")
    assert (first.returncode, first.stderr) == (0, "")
    with psycopg.connect(url, user="durak_owner", dbname="durak") as owner:
        owner.execute("CREATE TABLE kept ()")
    before = stored_passwords(url)

    assert make_roles(url, OWNER_PASSWORD="three", APP_PASSWORD="four").returncode == 0
    assert len(before | stored_passwords(url)) == 4
    with psycopg.connect(url, user="durak_app", dbname="durak") as app:
        assert app.execute("SELECT to_regclass('kept')").fetchone() == ("kept",)
        rights = "SELECT has_database_privilege('public', 'durak', 'CONNECT')"
        assert app.execute(rights).fetchone() == (False,)


@pytest.mark.parametrize("given", [{}, {"APP_PASSWORD": ""}])
def test_without_both_passwords_it_changes_nothing(url, given):
    before = stored_passwords(url)
    done = make_roles(url, OWNER_PASSWORD="five", **given)
    assert done.returncode != 0
    assert "Set OWNER_PASSWORD and APP_PASSWORD." in done.stderr
    assert stored_passwords(url) == before
