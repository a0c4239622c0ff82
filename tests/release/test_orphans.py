import sqlite3
import sys
from contextlib import ExitStack, closing

import psycopg
import pytest

from tests.support.processes import POSTGRESQL_URL, Installation, postgresql_database

TABLES = (
    "games_bar",
    "games_tally",
    "lobby_pairing",
    "lobby_ticket",
    "ratings_exclusion",
    "friends_friendship",
    "friends_invitation",
    "friends_rebuff",
)


@pytest.mark.postgresql
def test_migrating_clears_what_points_at_an_erased_player_and_nothing_else(tmp_path):
    with ExitStack() as stack:
        variables = {"DJANGO_SETTINGS_MODULE": "config.settings"}
        if POSTGRESQL_URL:
            variables["DATABASE_URL"] = stack.enter_context(postgresql_database())
        Installation(tmp_path, [sys.executable, "-m", "tests.release.orphans"], **variables).run()
        Installation(tmp_path, **variables).run("migrate")
        database = stack.enter_context(
            psycopg.connect(variables["DATABASE_URL"], autocommit=True)
            if POSTGRESQL_URL
            else closing(sqlite3.connect(tmp_path / "data/durak.sqlite3"))
        )

        def rows(query):
            return database.execute(query).fetchall()

        for table in TABLES:
            assert rows(f"SELECT count(*) FROM {table}") == [(2,)], table
        ratings = rows("SELECT player_id IS NULL, listed, value FROM ratings_rating ORDER BY id")
        assert ratings == [(False, True, 1500), (False, True, 1500), (True, False, 1500)]
        assert rows("SELECT players FROM ratings_rung") == [(2,)]
