"""What may be a player's name."""

import secrets
import unicodedata

import regex
from django.utils.translation import gettext as _

from accounts.forbidden_words import is_forbidden
from api_schema.pasted import INVISIBLE, visible
from api_schema.problems import Problem, invalid

MOST_NAME_LENGTH = 32
_CONTROL_CATEGORIES = ("Cc", "Zl", "Zp")
_DIRECTION_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Joiners, variation selectors and a flag's tags belong to the character before them.
_LEADING = regex.compile(rf"^(?:\s|{INVISIBLE})+")
_TRAILING = regex.compile(rf"(?r)(?:\s|(?![\p{{Grapheme_Extend}}\u200d]){INVISIBLE})*")


def default_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", _LEADING.sub("", _TRAILING.sub("", typed, count=1)))
    if len(name) > MOST_NAME_LENGTH:
        raise invalid("name", "max_length", _("A name has at most 32 characters."))
    if any(map(is_control, name)):
        raise invalid("name", "control_character", _("A name cannot hold control characters."))
    if not shows_something(name):
        raise invalid("name", "blank", _("A name needs at least one visible character."))
    if is_forbidden(name):
        raise invalid("name", "forbidden", _("That name is not allowed."))
    return name


def name_if_allowed(typed: str) -> str | None:
    try:
        return clean_name(typed)
    except Problem:
        return None


def shows_something(text: str) -> bool:
    """A mark with nothing to sit on does not count."""
    return bool(regex.search(r"[^\s\p{Mark}\p{Control}]", visible(text)))


def fold(text: str) -> str:
    """Text whatever its case or Unicode form. Stored usernames are keyed by it: never change it."""
    kept = "".join(filter(_survives_folding, text))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", kept).casefold())


def is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
    )


def _survives_folding(character: str) -> bool:
    selects_variant = "\ufe00" <= character <= "\ufe0f"
    return not (
        unicodedata.category(character) == "Cf" or selects_variant or character in _BLANK_LETTERS
    )
