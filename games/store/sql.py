"""Running the few queries that every move makes without building and planning each anew.

Building an ORM query costs several times what running it does. These are built once; values still
pass through their model fields, so both databases store them as the ORM would.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any
from uuid import UUID

import psycopg
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model, QuerySet, UUIDField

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


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}
