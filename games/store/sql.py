"""Plain SQL for the few queries that every move makes, where the ORM would cost most of its time.

Values still pass through their model fields, so they are stored as the ORM would store them.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

_PLAIN = (type(None), str, int)


def parameters(
    connection: BaseDatabaseWrapper, model: type[Model], values: Mapping[str, Any]
) -> list[Any]:
    return [
        value
        if isinstance(value, _PLAIN)
        else _field(model, name).get_db_prep_save(value, connection)
        for name, value in values.items()
    ]


@cache
def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return next(field for field in model._meta.fields if field.attname == name)
