"""The statement that appends entries to logs and moves their matches' rows on with them."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

import orjson
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.prepared import prepared_cursor, room_for
from games.models import LogEntry, Match
from games.store.sql import parameters, quoted


class Advance(NamedTuple):
    """Set `columns` and append `entry`, if the match still has this head and revision."""

    id: UUID
    head: str
    revision: int
    columns: dict[str, Any]
    entry: dict[str, Any]


def advance(advances: Sequence[Advance], *, wait: bool) -> set[str]:
    """Commit all that still apply at once, and return the hashes of their entries.

    Without `wait`, a match that somebody has locked is left out.
    """
    connection = connections["default"]
    if connection.vendor != "postgresql":
        with transaction.atomic(savepoint=False):
            return {each.entry["hash"] for each in advances if _advance_sqlite(connection, each)}
    columns = frozenset[str]().union(*(each.columns for each in advances))
    asked = orjson.dumps([each._asdict() for each in advances], default=list).decode()
    statement = _statement(columns, tuple(advances[0].entry), room_for(len(advances)), wait)
    with prepared_cursor(connection) as cursor:  # one round trip, the commit included
        cursor.execute(statement, [asked])
        return {digest for [digest] in cursor.fetchall()}


@cache
def _statement(columns: frozenset[str], entry: tuple[str, ...], most: int, wait: bool) -> str:
    # The limit cuts nothing. Without it the planner expects 100 rows, and scans the whole table.
    changed, inserted = quoted(sorted(columns)), quoted(entry)
    return f"""
        WITH asked AS (
            SELECT * FROM jsonb_to_recordset(%s::jsonb)
                AS (id uuid, head text, revision integer, columns jsonb, entry jsonb)
            LIMIT {most}
        ), held AS (
            SELECT asked.* FROM asked, LATERAL (
                SELECT FROM games_match
                WHERE id = asked.id AND head = asked.head AND revision = asked.revision
                FOR NO KEY UPDATE {"" if wait else "SKIP LOCKED"}
            ) AS unchanged
        ), advanced AS (
            UPDATE games_match
            SET ({changed}) = (SELECT {changed} FROM jsonb_populate_record(games_match, columns))
            FROM held WHERE games_match.id = held.id
            RETURNING entry
        )
        INSERT INTO games_entry ({inserted})
        SELECT {inserted} FROM advanced, jsonb_populate_record(NULL::games_entry, entry)
        RETURNING hash
    """


def _advance_sqlite(connection: BaseDatabaseWrapper, asked: Advance) -> bool:
    expected = {"id": asked.id, "head": asked.head, "revision": asked.revision}
    assignments = ", ".join(f"{name} = %s" for name in asked.columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE games_match SET {assignments} WHERE id = %s AND head = %s AND revision = %s",
            parameters(connection, Match, asked.columns) + parameters(connection, Match, expected),
        )
        if advanced := bool(cursor.rowcount):
            places = ", ".join(["%s"] * len(asked.entry))
            cursor.execute(
                f"INSERT INTO games_entry ({quoted(asked.entry)}) VALUES ({places})",
                parameters(connection, LogEntry, asked.entry),
            )
        return advanced
