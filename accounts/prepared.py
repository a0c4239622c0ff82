"""Queries that are built and planned once: building one with the ORM costs more than running it.

Every request begins with such a query, for its token. `games.store` has the rest.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import psycopg
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model, QuerySet, UUIDField

Row = TypeVar("Row", bound=Model)

PLAIN = (type(None), str, int)  # what both databases take as it is
_UUID: "Field[Any, Any]" = UUIDField()


def prepared_cursor(connection: BaseDatabaseWrapper) -> CursorWrapper:
    """On PostgreSQL, a cursor whose statements the server plans once for each connection."""
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        connection.connection.prepare_threshold = 2  # Django's own cursors never prepare
        cursor.cursor = psycopg.Cursor(connection.connection)
    return cursor


class Select:
    """A `values_list` query, compiled once. `rows` takes its values in SQL order."""

    def __init__(self, example: Callable[[], QuerySet[Any, Any]]) -> None:
        self._example = example
        self._compile = cache(self._compiled)

    def rows(self, *values: Any) -> list[Sequence[Any]]:
        connection = connections["default"]
        statement, compiler, converters = self._compile()
        bound = [
            value if isinstance(value, PLAIN) else _UUID.get_db_prep_value(value, connection)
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


def columns_of(model: type[Model], path: str = "") -> list[str]:
    """What to select, by this path of relations, in order to `take` a whole row."""
    return [path + field.attname for field in model._meta.concrete_fields]


def take(model: type[Row], values: Iterator[Any]) -> Row:
    names = columns_of(model)
    return model.from_db("default", names, list(islice(values, len(names))))
