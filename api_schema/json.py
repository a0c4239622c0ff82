"""JSON as the API reads and writes it, over REST and the socket alike."""

from typing import Any

import orjson
from django.utils.translation import gettext as _

from api_schema.problems import invalid


def encode(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def decode(text: bytes | str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise invalid("", "not_json", _("This is not valid JSON.")) from error
