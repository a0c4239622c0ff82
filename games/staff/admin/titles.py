"""A form's fields for a title in each language."""

from typing import Any

from django import forms
from django.conf import settings
from unfold.widgets import UnfoldAdminTextInputWidget

from games.lobby.titles import LANGUAGES, clean_title

NAMES = tuple(f"title_{code}" for code in LANGUAGES)


class _Title(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_title(super().to_python(value) or "")


def fields() -> dict[str, forms.Field]:
    return {
        f"title_{code}": _Title(
            label=f"Title: {name}",
            required=False,
            widget=UnfoldAdminTextInputWidget({"lang": code}),
        )
        for code, name in settings.LANGUAGES
    }


def given(answers: dict[str, Any]) -> dict[str, str]:
    return {code: title for code in LANGUAGES if (title := answers.get(f"title_{code}"))}
