"""What may be a player's name."""

import secrets
import unicodedata

from django.utils.translation import gettext as _

from accounts.models import ForbiddenWord
from api_schema.problems import invalid

MOST_NAME_LENGTH = 32
_CONTROL_CATEGORIES = ("Cc", "Zl", "Zp")
_DIRECTION_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def default_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if len(name) > MOST_NAME_LENGTH:
        raise invalid("name", "max_length", _("A name has at most 32 characters."))
    if any(map(_is_control, name)):
        raise invalid("name", "control_character", _("A name cannot hold control characters."))
    folded = fold(name)
    if not folded.strip():
        raise invalid("name", "blank", _("A name needs at least one visible character."))
    forbidden = map(fold, ForbiddenWord.objects.values_list("word", flat=True))
    if any(word and word in folded for word in forbidden):
        raise invalid("name", "forbidden", _("That name is not allowed."))
    return name


def fold(text: str) -> str:
    """Text as a reader takes it, whatever its case, Unicode form or invisible characters."""
    visible = "".join(filter(_is_visible, text))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible).casefold())


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
    )


def _is_visible(character: str) -> bool:
    selects_variant = "\ufe00" <= character <= "\ufe0f"
    return not (
        unicodedata.category(character) == "Cf" or selects_variant or character in _BLANK_LETTERS
    )
