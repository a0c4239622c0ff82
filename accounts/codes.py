"""Codes that people type or paste."""

import re

from api_schema.pasted import plain

_SEPARATORS = re.compile("[ ._-]")
_GROUPS = re.compile(rf"[0-9](?:{_SEPARATORS.pattern}*[0-9])*")


def without_separators(typed: str) -> str:
    return _SEPARATORS.sub("", plain(typed))


def find_code(typed: str, digits: int) -> str | None:
    """The only number of this length in the text: one request must never be two guesses."""
    text = plain(typed)
    numbers = {*re.findall("[0-9]+", text), *map(without_separators, _GROUPS.findall(text))}
    codes = [number for number in numbers if len(number) == digits]
    return codes[0] if len(codes) == 1 else None
