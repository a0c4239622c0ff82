"""Running the queries of every move and new match without building and planning each anew.

Building an ORM query costs several times what running it does. These are built once; values still
pass through their model fields, so both databases store them as the ORM would.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from typing import Any
from uuid import UUID, uuid4

import psycopg
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import AutoField, Field, Model, QuerySet, UUIDField
from django.db.models.signals import post_save

_PLAIN = (type(None), str, int)
_UUID: "Field[Any, Any]" = UUIDField()


def prepared_cursor(connection: BaseDatabaseWrapper) -> CursorWrapper:
    """On PostgreSQL, a cursor whose statements the server plans once for each connection."""
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        connection.connection.prepare_threshold = 2  # Django's own cursors never prepare
        cursor.cursor = psycopg.Cursor(connection.connection)
    return cursor


def hold(model: type[Model], key: UUID) -> None:
    """Lock a row until this transaction ends. On SQLite the transaction is already the only one."""
    connection = connections["default"]
    if connection.vendor == "postgresql":
        with prepared_cursor(connection) as cursor:
            table = model._meta.db_table
            cursor.execute(f"SELECT FROM {table} WHERE id = %s FOR NO KEY UPDATE", [key])


def insert(*rows: Model) -> None:
    """Store new rows of one model. No signal is sent, and no automatic key is read back."""
    connection, model = connections["default"], type(rows[0])
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, AutoField)]
    names = [field.attname for field in fields]
    places = ", ".join([f"({', '.join(['%s'] * len(names))})"] * len(rows))
    values = [value for row in rows for value in _values(connection, row, names)]
    with prepared_cursor(connection) as cursor:
        table = model._meta.db_table
        cursor.execute(f"INSERT INTO {table} ({quoted(names)}) VALUES {places}", values)
    for row in rows:
        row._state.adding, row._state.db = False, connection.alias


def save(row: Model, names: Sequence[str]) -> None:
    """What `row.save(update_fields=names)` does, its `post_save` signal included."""
    connection, model = connections["default"], type(row)
    assignments = ", ".join(f'"{name}" = %s' for name in names)
    with prepared_cursor(connection) as cursor:
        statement = f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s"
        cursor.execute(statement, _values(connection, row, [*names, "id"]))
    post_save.send(model, instance=row, created=False, update_fields=frozenset(names))


def room_for(count: int) -> int:
    """The next power of two, so that a few statements serve batches of every size."""
    return 1 << (count - 1).bit_length()


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def parameters(
    connection: BaseDatabaseWrapper, model: type[Model], values: Mapping[str, Any]
) -> list[Any]:
    fields = _fields(model)
    return [
        value if isinstance(value, _PLAIN) else fields[name].get_db_prep_save(value, connection)
        for name, value in values.items()
    ]


class Select:
    """A `values_list` query, compiled once. `rows` takes its UUIDs and numbers in SQL order."""

    def __init__(self, example: Callable[[], QuerySet[Any, Any]]) -> None:
        self._example = example
        self._compile = cache(self._compiled)

    def rows(self, *values: Any) -> list[Sequence[Any]]:
        connection = connections["default"]
        statement, compiler, converters = self._compile()
        bound = [
            value if isinstance(value, _PLAIN) else _UUID.get_db_prep_value(value, connection)
            for value in values
        ]
        with prepared_cursor(connection) as cursor:
            cursor.execute(statement, bound)
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    def _compiled(self) -> tuple[str, Any, Any]:
        compiler = self._example().query.get_compiler("default")
        statement, _ = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        return statement, compiler, compiler.get_converters(columns)


class SelectMany:
    """A `Select` whose only values are a list of UUIDs, of any length."""

    def __init__(self, query: Callable[[list[UUID]], QuerySet[Any, Any]]) -> None:
        self._select = cache(lambda size: Select(lambda: query([uuid4() for _ in range(size)])))

    def rows(self, keys: Sequence[UUID]) -> list[Sequence[Any]]:
        if not keys:
            return []
        size = room_for(len(keys))
        return self._select(size).rows(*islice(cycle(keys), size))


def _values(connection: BaseDatabaseWrapper, row: Model, names: Iterable[str]) -> list[Any]:
    return parameters(connection, type(row), {name: getattr(row, name) for name in names})


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}
