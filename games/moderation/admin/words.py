"""Words that names may not contain."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone

from accounts.forbidden_words import is_listed, missing_starter_words
from accounts.models import ForbiddenWord
from accounts.names import shows_something
from api_schema.pasted import visible
from games.moderation.admin.base import Guarded
from games.moderation.services import words


class WordForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        labels = {"whole_word": "Only as a whole word"}
        help_texts = {
            "word": "A new name is refused if it holds this, in any case or form, or spelled with"
            " look-alikes. Names that are already in use stay until you reset them.",
            "whole_word": "Choose this for a short word, so that “admin” spares “Badminton”.",
        }

    def clean_word(self) -> str:
        word = visible(self.cleaned_data["word"]).strip()
        if not shows_something(word):
            raise forms.ValidationError("A word needs at least one visible character.")
        if is_listed(word):
            raise forms.ValidationError("That word is already forbidden.")
        return word


@admin.register(ForbiddenWord)
class WordAdmin(Guarded):
    form = WordForm
    fields = ("word", "whole_word")
    list_display = ("word", "found")
    ordering = search_fields = ("word",)
    list_before_template = "moderation/parts/starter_list.html"

    def get_urls(self) -> list[URLPattern]:
        return [self.route("starter-list/", self.starter_list, "starter"), *super().get_urls()]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: ForbiddenWord, form: Any, change: bool) -> None:
        words.forbid(word=obj, moderator=request.user.get_username(), now=timezone.now())

    def delete_model(self, request: HttpRequest, obj: ForbiddenWord) -> None:
        words.allow(word=obj, moderator=request.user.get_username(), now=timezone.now())

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ForbiddenWord]) -> None:
        for word in queryset:
            self.delete_model(request, word)

    def starter_list(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            moderator = request.user.get_username()
            if added := words.load_starter_list(moderator=moderator, now=timezone.now()):
                messages.success(request, f"Loaded the starter list. Words added: {added}.")
                return redirect(self.url_name("changelist"))
        elif missing := missing_starter_words():
            context = {"title": "Load the starter list", "words": missing}
            return self.render(request, "moderation/starter_list.html", context)
        messages.info(request, "Every word of the starter list is forbidden.")
        return redirect(self.url_name("changelist"))

    @admin.display(description="Refused")
    def found(self, word: ForbiddenWord) -> str:
        return "As a whole word" if word.whole_word else "Anywhere in a name"
