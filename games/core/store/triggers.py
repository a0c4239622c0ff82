"""The database's own refusal to let history be changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper


class Guard(NamedTuple):
    name: str
    table: str
    event: str
    when: str = "1 = 1"


def append_only(table: str) -> list[Guard]:
    events = ("UPDATE", "DELETE", "TRUNCATE")
    return [Guard(f"{table}_no_{event.lower()}", table, event) for event in events]


GUARDS = [
    *append_only("games_entry"),
    *append_only("moderation_action"),
    Guard("games_match_no_delete", "games_match", "DELETE"),
    Guard(
        "games_match_keeps_header",
        "games_match",
        "UPDATE OF header, seed",
        "NEW.header <> OLD.header OR NEW.seed <> OLD.seed",
    ),
    Guard(
        "games_match_stays_signed",
        "games_match",
        "UPDATE OF public_key, signature",
        "OLD.signature <> ''"
        " AND (NEW.signature <> OLD.signature OR NEW.public_key <> OLD.public_key)",
    ),
]

_MESSAGE = "this table is append-only"
_POSTGRESQL_FUNCTION = f"""
    CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION '{_MESSAGE}' USING ERRCODE = 'integrity_constraint_violation'; END $$
"""


def install(connection: BaseDatabaseWrapper) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_POSTGRESQL_FUNCTION)
        for name, table, event, when in _guards_for(connection):
            trigger = f"{name} BEFORE {event} ON {table}"
            if connection.vendor == "postgresql":
                each = "STATEMENT" if event == "TRUNCATE" else f"ROW WHEN ({when})"
                action = "EXECUTE FUNCTION refuse_change()"
                cursor.execute(f"CREATE OR REPLACE TRIGGER {trigger} FOR EACH {each} {action}")
            else:
                action = f"BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"
                cursor.execute(f"CREATE TRIGGER IF NOT EXISTS {trigger} WHEN {when} {action}")


@contextmanager
def lifted(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """Take the guards off for a moment. On PostgreSQL only the tables' owner can."""
    with connection.cursor() as cursor:
        for guard in _guards_for(connection):
            on_table = f" ON {guard.table}" if connection.vendor == "postgresql" else ""
            cursor.execute(f"DROP TRIGGER IF EXISTS {guard.name}{on_table}")
    try:
        yield
    finally:
        install(connection)


def _guards_for(connection: BaseDatabaseWrapper) -> list[Guard]:
    tables = connection.introspection.table_names()
    return [
        guard
        for guard in GUARDS
        if guard.table in tables and (guard.event != "TRUNCATE" or connection.vendor != "sqlite")
    ]
