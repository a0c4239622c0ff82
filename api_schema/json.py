"""JSON as the API reads and writes it, over REST and the socket alike."""

from typing import Any

import orjson
from django.utils.translation import gettext as _

from api_schema.problems import invalid

MOST_DEPTH = 16


def encode(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def decode(text: bytes | str) -> Any:
    try:
        value = orjson.loads(text)
        _refuse_deep_nesting(value, MOST_DEPTH)
    except ValueError as error:
        raise invalid("", "not_json", _("This is not valid JSON.")) from error
    return value


def _refuse_deep_nesting(value: object, levels: int) -> None:
    """orjson reads deeper than Python can print, and validators print what they refuse."""
    if isinstance(value, dict | list):
        if not levels:
            raise ValueError
        for inner in value.values() if isinstance(value, dict) else value:
            _refuse_deep_nesting(inner, levels - 1)
