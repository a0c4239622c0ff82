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
from unfold.widgets import UnfoldAdminTextareaWidget

from accounts.forbidden_words import missing_starter_words, unlisted
from accounts.models import ForbiddenWord
from accounts.names import MOST_NAME_LENGTH
from games.staff import words
from games.staff.admin.base import Guarded
from games.staff.admin.once import SENT_AGAIN, confirmation_of
from games.staff.pasted_words import rows_of_words


class WordForm(forms.ModelForm):  # type: ignore[type-arg]
    # A browser would join the lines of a pasted column in a one-line box.
    word = forms.CharField(
        label="Words",
        max_length=10_000,
        widget=UnfoldAdminTextareaWidget(attrs={"rows": 4}),
        help_text="A word or phrase, or a list of them, such as a column of a spreadsheet. A new"
        " name is refused if it holds one, in any case or form, or spelled with look-alikes."
        " Names that are already in use stay until you reset them.",
    )
    new_words: list[str]

    class Meta:
        labels = {"whole_word": "Only as a whole word"}
        help_texts = {
            "whole_word": "Choose this for a short word, so that “admin” spares “Badminton”.",
        }

    def clean_word(self) -> str:
        self.new_words = unlisted(_read_words(self.cleaned_data["word"]))
        if not self.new_words:
            raise forms.ValidationError("That is already forbidden.")
        return self.new_words[0]


def _read_words(text: str) -> list[str]:
    if not (rows := rows_of_words(text)):
        raise forms.ValidationError("A word needs at least one visible character.")
    if len(rows) > 1 and (wide := next((row for row in rows if len(row) > 1), None)):
        raise forms.ValidationError(
            f"“{wide[0]}” has “{wide[1]}” beside it. Paste one column, or one row."
        )
    found = [word for row in rows for word in row]
    for word in found:
        if len(word) > MOST_NAME_LENGTH:
            raise forms.ValidationError(f"“{word}” is longer than any name.")
        if len(word) == 1 and len(found) > 1:
            raise forms.ValidationError(
                f"“{word}” would refuse every name with that character. If you mean it, add it by"
                ' itself. A phrase that holds a comma needs "quotes".'
            )
    return found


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
        others = [
            ForbiddenWord(word=word, whole_word=obj.whole_word) for word in form.new_words[1:]
        ]
        for word in (obj, *others):
            words.forbid(word=word, moderator=request.user.get_username(), now=timezone.now())
        if others:
            messages.success(request, f"Forbidden: “{'”, “'.join(form.new_words)}”.")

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
            added = words.load_starter_list(
                moderator=request.user.get_username(),
                confirmation=confirmation_of(request),
                now=timezone.now(),
            )
            if added is None:
                messages.info(request, SENT_AGAIN)
                return redirect(self.url_name("changelist"))
            if added:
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
