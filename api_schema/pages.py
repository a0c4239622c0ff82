"""Going through rows by their keys, so that a place in a list stays put when rows are added."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from api_schema.inputs import Query
from api_schema.shapes import Item, Page

Row = TypeVar("Row")
Order = Sequence[str]  # as for `order_by`. The last column leaves no ties.
Cursor = Sequence[Any]  # what those columns hold in the last row seen

PAGE_SIZE = 50
NEWEST_FIRST = ("-created_at", "-pk")
_EPOCH = datetime.fromtimestamp(0, UTC)
_TICK = timedelta(microseconds=1)


class CursorField(serializers.CharField):
    def __init__(self, *kinds: type) -> None:
        super().__init__(required=False, help_text="The `next_cursor` of the page before.")
        self._kinds = kinds

    def to_internal_value(self, data: Any) -> Any:
        try:
            return [_read(*part) for part in zip(self._kinds, data.split("_"), strict=True)]
        except (ValueError, OverflowError):
            self.fail("invalid")


class PageQuery(Query):
    cursor = CursorField(datetime, UUID)


def page(
    rows: QuerySet[Any, Row],
    order: Order,
    cursor: Cursor | None,
    present: Callable[[Sequence[Row]], Sequence[Item]],
) -> Page[Item]:
    """`present` is given the page's rows at once."""
    found, next_cursor = rows_after(rows, order, cursor, PAGE_SIZE + 1), None
    if len(found) > PAGE_SIZE:
        next_cursor = "_".join(map(_as_text, cursor_at(found[PAGE_SIZE - 1], order)))
    return {"results": present(found[:PAGE_SIZE]), "next_cursor": next_cursor}


def batches(rows: QuerySet[Any, Row], size: int, order: Order = ("pk",)) -> Iterator[list[Row]]:
    """Each is read by itself, so a long run holds no lock, cursor or snapshot."""
    cursor = None
    while batch := rows_after(rows, order, cursor, size):
        cursor = cursor_at(batch[-1], order)
        yield batch


def rows_after(
    rows: QuerySet[Any, Row], order: Order, cursor: Cursor | None, most: int
) -> list[Row]:
    """A query for each column, since one with an `OR` cannot begin in the middle of an index."""
    rows = rows.order_by(*order)
    if cursor is None:
        return list(rows[:most])
    beyond = []
    for column, value in zip(order, cursor, strict=True):
        name = column.removeprefix("-")
        beyond.append(rows.filter(**{f"{name}__{'gt' if name == column else 'lt'}": value}))
        rows = rows.filter(**{name: value})
    found: list[Row] = []
    for nearest in reversed(beyond):
        found += nearest[: most - len(found)]
    return found


def cursor_at(row: Any, order: Order) -> Cursor:
    """Of a model's instance, or of a row from `values`."""
    names = (column.removeprefix("-") for column in order)
    return [row[name] if isinstance(row, dict) else getattr(row, name) for name in names]


def cursor_around(row: Row, rows: QuerySet[Any, Row], order: Order) -> Cursor | None:
    """That of the page which has this row in its middle."""
    places = PAGE_SIZE // 2 + 1
    backwards = [name[1:] if name.startswith("-") else f"-{name}" for name in order]
    above = rows_after(rows, backwards, cursor_at(row, order), places)
    return cursor_at(above[-1], order) if len(above) == places else None


def _read(kind: type, text: str) -> object:
    if kind is int and abs(int(text)) >= 1 << 63:
        raise OverflowError
    return _EPOCH + int(text) * _TICK if kind is datetime else kind(text)


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return str((value - _EPOCH) // _TICK)
    return value.hex if isinstance(value, UUID) else str(value)
