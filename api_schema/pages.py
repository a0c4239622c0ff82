"""Newest-first lists, paged by a cursor that stays put when rows are added."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from rest_framework import serializers

from api_schema.inputs import Query
from api_schema.shapes import Item, Page

Row = TypeVar("Row", bound=Model)
Cursor = tuple[datetime, UUID]

PAGE_SIZE = 50
_EPOCH = datetime.fromtimestamp(0, UTC)
_TICK = timedelta(microseconds=1)


class CursorField(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            ticks, key = data.split("_")
            return _EPOCH + int(ticks) * _TICK, UUID(key)
        except (ValueError, OverflowError):
            self.fail("invalid")


class PageQuery(Query):
    cursor = CursorField(required=False, help_text="The `next_cursor` of the page before.")


def page(
    rows: QuerySet[Row],
    *,
    newest_by: str,
    cursor: Cursor | None,
    present: Callable[[Sequence[Row]], Sequence[Item]],
) -> Page[Item]:
    """One page of rows whose primary key is a UUID. `present` is given the page's rows at once."""
    if cursor:
        time, key = cursor
        rows = rows.filter(Q(**{f"{newest_by}__lt": time}) | Q(**{newest_by: time}, pk__lt=key))
    found = list(rows.order_by(f"-{newest_by}", "-pk")[: PAGE_SIZE + 1])
    next_cursor = None
    if len(found) > PAGE_SIZE:
        last = found[PAGE_SIZE - 1]
        next_cursor = f"{(getattr(last, newest_by) - _EPOCH) // _TICK}_{last.pk.hex}"
    return {"results": present(found[:PAGE_SIZE]), "next_cursor": next_cursor}
