"""Prepared statements for what every move and every new match writes.

Values pass through their model fields, so both databases store them as the ORM would.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any
from uuid import UUID

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import AutoField, Field, Model

from accounts.prepared import prepared_cursor

_MOST_PREPARED = 6  # rows: a full table's seats

_PLAIN = (type(None), str, int)  # what both databases take as it is


def hold(model: type[Model], key: UUID) -> None:
    """Lock a row until this transaction ends. On SQLite the transaction is already the only one."""
    connection = connections["default"]
    if connection.vendor == "postgresql":
        with prepared_cursor(connection) as cursor:
            table = model._meta.db_table
            cursor.execute(f"SELECT FROM {table} WHERE id = %s FOR NO KEY UPDATE", [key])


def keep(model: type[Model], key: UUID) -> bool:
    """Whether a row exists. If so, it is not deleted before this transaction ends."""
    connection = connections["default"]
    lock = "FOR KEY SHARE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        statement = f"SELECT 1 FROM {model._meta.db_table} WHERE id = %s {lock}"
        cursor.execute(statement, parameters(connection, model, {"id": key}))
        return bool(cursor.fetchall())


def hold_lock(name: bytes) -> None:
    """`hold` for what has no row. The name has at most seven bytes."""
    connection = connections["default"]
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(name)])


def insert(*rows: Model) -> None:
    """Store new rows of one model. No signal is sent."""
    connection, model = connections["default"], type(rows[0])
    if len(rows) > _MOST_PREPARED:  # a prepared statement for each length would not be used again
        model._default_manager.bulk_create(rows)
        return
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, AutoField)]
    names = [field.attname for field in fields]
    places = ", ".join([f"({', '.join(['%s'] * len(names))})"] * len(rows))
    values = [value for row in rows for value in _values(connection, row, names)]
    with prepared_cursor(connection) as cursor:
        table = model._meta.db_table
        statement = f"INSERT INTO {table} ({quoted(names)}) VALUES {places}"
        if isinstance(model._meta.pk, AutoField):
            cursor.execute(f"{statement} RETURNING id", values)
            for row, [key] in zip(rows, cursor.fetchall(), strict=True):
                row.pk = key
        else:
            cursor.execute(statement, values)
    for row in rows:
        row._state.adding, row._state.db = False, connection.alias


def save(row: Model, names: Sequence[str]) -> None:
    """What `row.save(update_fields=names)` does, but with no signal."""
    connection, model = connections["default"], type(row)
    assignments = ", ".join(f'"{name}" = %s' for name in names)
    with prepared_cursor(connection) as cursor:
        statement = f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s"
        cursor.execute(statement, _values(connection, row, [*names, "id"]))


def increment(model: type[Model], key: UUID, name: str) -> int:
    """Add one to a row's column, which also locks the row. Returns the sum."""
    connection, table = connections["default"], model._meta.db_table
    with prepared_cursor(connection) as cursor:
        statement = f'UPDATE {table} SET "{name}" = "{name}" + 1 WHERE id = %s RETURNING "{name}"'
        cursor.execute(statement, parameters(connection, model, {"id": key}))
        [[total]] = cursor.fetchall()
    return int(total)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def parameters(
    connection: BaseDatabaseWrapper, model: type[Model], values: Mapping[str, Any]
) -> list[Any]:
    fields = _fields(model)
    return [
        value
        if isinstance(value, _PLAIN) and not name.endswith("id")  # an id may be given as text
        else fields[name].get_db_prep_save(value, connection)
        for name, value in values.items()
    ]


def _values(connection: BaseDatabaseWrapper, row: Model, names: Iterable[str]) -> list[Any]:
    return parameters(connection, type(row), {name: getattr(row, name) for name in names})


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}
