"""What a queue or a tournament is called, in each language."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.names import is_control, shows_something
from api_schema.languages import translated
from games.core.models import Queue

MOST_TITLE_LENGTH = 80
LANGUAGES = tuple(code for code, _name in settings.LANGUAGES)

_TEXT = {"type": "string", "maxLength": MOST_TITLE_LENGTH}
_BY_LANGUAGE = {
    "type": "object",
    "properties": dict.fromkeys(LANGUAGES, _TEXT),
    "additionalProperties": False,
}


def title_in(titles: Mapping[str, str]) -> str:
    """In the caller's language."""
    return translated(titles, get_language()) or ""


def title_of(queue: Queue) -> str:
    return title_in(queue.titles) or queue.name


def clean_title(typed: str) -> str:
    """One line, however it was pasted. Empty if it shows nothing."""
    title = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(title) > MOST_TITLE_LENGTH:
        raise ValidationError(_("A title has at most 80 characters."), "max_length")
    if any(map(is_control, title)):
        raise ValidationError(_("A title cannot hold control characters."), "control_character")
    return title if shows_something(title) else ""


@extend_schema_field({"oneOf": [_BY_LANGUAGE, _TEXT]})
class Titles(serializers.Field):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__(help_text="By language, or one text for all. English fills any gap.")

    def to_internal_value(self, data: Any) -> dict[str, str]:
        given = data if isinstance(data, dict) else {settings.LANGUAGE_CODE: data}
        given = {code.lower(): text for code, text in given.items() if text is not None}
        if not all(code in LANGUAGES and isinstance(text, str) for code, text in given.items()):
            detail = _("Give a text, or one for each of these languages: {languages}.")
            raise ValidationError(detail.format(languages=", ".join(LANGUAGES)), "invalid")
        if titles := {code: title for code, text in given.items() if (title := clean_title(text))}:
            return titles
        raise ValidationError(_("A title needs at least one visible character."), "blank")
