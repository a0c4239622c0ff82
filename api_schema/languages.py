"""Texts that the operator writes in several languages."""

from collections.abc import Mapping

from django.conf import settings


def translated(texts: Mapping[str, str], language: str | None) -> str | None:
    """Failing that language in English, and then in whichever it was written."""
    choices = (language, settings.LANGUAGE_CODE, *(code for code, _ in settings.LANGUAGES))
    return next((texts[code] for code in choices if code and code in texts), None)
