"""Words that names may not contain."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import ForbiddenWord
from accounts.names import fold
from games.moderation.admin.base import Guarded
from games.moderation.services.decisions import Decision, Kind, Subject, add_to_trail


class WordForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        help_texts = {
            "word": "A new name is refused if it contains this anywhere, in any case or form."
            " Names that are already in use stay until you reset them."
        }

    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"]
        if not fold(word).strip():
            raise forms.ValidationError("A word needs at least one visible character.")
        if fold(word) in map(fold, ForbiddenWord.objects.values_list("word", flat=True)):
            raise forms.ValidationError("That word is already forbidden.")
        return word


@admin.register(ForbiddenWord)
class WordAdmin(Guarded):
    form = WordForm
    fields = list_display = ordering = search_fields = ("word",)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: ForbiddenWord, form: Any, change: bool) -> None:
        obj.save()
        _note(request, Kind.FORBID_WORD, obj)

    def delete_model(self, request: HttpRequest, obj: ForbiddenWord) -> None:
        obj.delete()
        _note(request, Kind.ALLOW_WORD, obj)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ForbiddenWord]) -> None:
        for word in queryset:
            self.delete_model(request, word)


def _note(request: HttpRequest, kind: Kind, word: ForbiddenWord) -> None:
    decision = Decision(kind, request.user.get_username(), f"“{word}”")
    add_to_trail(decision=decision, subject=Subject(), now=timezone.now())
