"""Queries that are built and planned once: building one with the ORM costs more than running it.

They are here, at the bottom, because every request begins with one, for its token.
"""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from inspect import signature
from itertools import cycle, islice
from typing import Any, NamedTuple, Self, TypeVar
from uuid import UUID

import psycopg
from django.conf import settings
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import DateTimeField, Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from psycopg.errors import DuplicatePreparedStatement, InvalidSqlStatementName
from psycopg.types.datetime import TimestamptzLoader

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)

_TIMESTAMPTZ = psycopg.adapters.types["timestamptz"].oid
_POOLED = (
    "DATABASE_URL leads to a pooler that does not keep prepared statements."
    " Set DURAK_PREPARED_STATEMENTS=off."
)


def prepared_cursor(connection: BaseDatabaseWrapper) -> CursorWrapper:
    """On PostgreSQL, a cursor whose statements the server plans once for each connection."""
    if connection.vendor != "postgresql":
        return connection.cursor()
    connection.close_if_health_check_failed()
    if connection.connection is None:
        connection.ensure_connection()
    # Django's own cursors never prepare.
    connection.connection.prepare_threshold = 2 if settings.DURAK_PREPARED_STATEMENTS else None
    # psycopg numbers each connection's statements from 0, so through a pooler one connection could
    # run another's of the same name. It has no option for this.
    names = connection.connection._prepared
    names._prepared_idx = names._prepared_idx or secrets.randbits(62)
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    cursor: Any = _PreparingCursor(connection.connection)
    cursor.adapters.register_loader(_TIMESTAMPTZ, TimestamptzLoader)  # in C, unlike Django's
    return wrap(cursor)


class _PreparingCursor(psycopg.Cursor[Any]):
    def execute(self, *args: Any, **kwargs: Any) -> Self:
        try:
            return super().execute(*args, **kwargs)
        except (DuplicatePreparedStatement, InvalidSqlStatementName) as error:
            logger.error(_POOLED)
            raise psycopg.OperationalError(_POOLED) from error


class Select:
    """A `values_list` query, compiled once. `rows` takes the arguments of its function:

        OWN = Select(lambda player_id: Seat.objects.filter(player=player_id, bot="easy")...)

    An argument that is compared with a field in the outer query's filter takes whatever that field
    would. Any other is a time. Every other value is a constant.
    """

    def __init__(self, example: Callable[..., QuerySet[Any, Any]]) -> None:
        self._example = example

    def rows(self, *values: Any) -> list[Sequence[Any]]:
        connection = connections["default"]
        statement, parameters, compiler, converters = self._compiled
        bound = [
            each.field.get_db_prep_value(values[each.place], connection)
            if isinstance(each, _Argument)
            else each
            for each in parameters
        ]
        with prepared_cursor(connection) as cursor:
            cursor.execute(statement, bound)
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Any, Any]:
        arguments = map(_Placeholder, range(len(signature(self._example).parameters)))
        query = self._example(*arguments).query
        for lookup in query.where.leaves():
            if isinstance(getattr(lookup, "rhs", None), _Placeholder):
                lookup.rhs.compared_to = lookup.lhs.output_field
        compiler = query.get_compiler("default")
        statement, parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        return statement, parameters, compiler, compiler.get_converters(columns)


class SelectMany:
    """A `Select` whose first argument is a list of UUIDs, of any length, for an `__in` filter."""

    def __init__(self, query: Callable[..., QuerySet[Any, Any]]) -> None:
        others = range(len(signature(query).parameters) - 1)

        def for_size(size: int) -> Select:
            rest = [_Placeholder(size + place) for place in others]
            return Select(lambda: query(_Placeholder(0, size), *rest))

        self._select = cache(for_size)

    def rows(self, keys: Sequence[UUID], *others: Any) -> list[Sequence[Any]]:
        if not keys:
            return []
        size = room_for(len(keys))
        return self._select(size).rows(*islice(cycle(keys), size), *others)


def room_for(count: int) -> int:
    """The next power of two, so that a few statements serve batches of every size."""
    return 1 << (count - 1).bit_length()


class _Argument(NamedTuple):
    place: int
    field: "Field[Any, Any]"


class _Placeholder(Expression):
    """Stands for `count` arguments while a query is compiled, and marks them in its parameters."""

    compared_to: "Field[Any, Any]" = DateTimeField()

    def __init__(self, first: int, count: int = 1) -> None:
        super().__init__(output_field=Field())
        self.places = range(first, first + count)

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        arguments = [_Argument(place, self.compared_to) for place in self.places]
        return ", ".join(["%s"] * len(arguments)), arguments


def columns_of(model: type[Model], path: str = "") -> list[str]:
    """What to select, by this path of relations, in order to `take` a whole row."""
    return [path + field.attname for field in model._meta.concrete_fields]


def take(model: type[Row], values: Iterator[Any]) -> Row:
    """Filled in as unpickling does it: a model's constructor costs more than its row's query."""
    row = model.__new__(model)
    vars(row).update(zip(_names_of(model), values, strict=False))
    row._state = ModelState()
    row._state.adding, row._state.db = False, "default"
    return row


_names_of = cache(columns_of)
