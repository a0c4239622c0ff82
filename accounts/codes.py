"""Codes that people type or paste."""

import re

_SEPARATORS = re.compile(r"[\s\u2010-\u2015\u2212-]")  # phones turn "-" into other dashes


def without_separators(typed: str) -> str:
    return _SEPARATORS.sub("", typed)
