"""The support desk. It has no list: only someone who knows a username or id finds its account."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils import timezone

from accounts.models import Player
from api_schema.lanes import with_lanes
from games.staff.admin.acting import ReasonForm, Wording
from games.staff.admin.base import Guarded
from games.staff.admin.once import confirmation_of
from games.staff.personal_data.api import EXPORTS, as_download
from games.staff.support import accounts
from games.staff.support.models import Account

_EXPORT = Wording(
    "Export data",
    "download",
    "You get the zip that the player can download themselves. Send it only to them.",
)
_ERASE = Wording(
    "Erase account",
    "delete_forever",
    "They leave every room, and their name, sign-ins, friends and ratings are erased. It cannot be"
    " undone. The reason is kept, so write nothing in it that says who they were.",
    grave=True,
)


class FindForm(forms.Form):
    account = forms.CharField(
        label="Username or id",
        max_length=200,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )


@admin.register(Account)
class SupportAdmin(Guarded):
    def get_urls(self) -> list[URLPattern]:
        export = self.route("<uuid:key>/export/", self._about(self.export, "export"), "export")
        with_lanes(export.callback, POST=EXPORTS)
        return [
            self.route("", self.find, "changelist"),
            self.route("<uuid:key>/", self._about(self.page, "view"), "page"),
            export,
            self.route("<uuid:key>/erase/", self._about(self.erase, "erase"), "erase"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def find(self, request: HttpRequest) -> HttpResponse:
        """By POST, which keeps usernames out of addresses and the browser's history."""
        form = FindForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            if key := accounts.find(form.cleaned_data["account"]):
                return redirect(self.url_name("page"), key)
            form.add_error("account", "No account has exactly that username or id.")
        return self.render(request, "support/find.html", {"title": "Support", "form": form})

    def page(self, request: HttpRequest, player: Player) -> HttpResponse:
        context = {
            "title": player.name,
            "player": player,
            "has_password": hasattr(player, "credentials"),
            "providers": player.identities.order_by("provider").values_list("provider", flat=True),
        }
        return self.render(request, "support/account.html", context)

    def export(self, request: HttpRequest, player: Player) -> HttpResponse | StreamingHttpResponse:
        form = ReasonForm(request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return self._ask(request, player, _EXPORT, form)
        staff, now = request.user.get_username(), timezone.now()
        sent = form.cleaned_data | {"confirmation": confirmation_of(request)}
        pieces = accounts.export(player=player, staff=staff, now=now, **sent)
        if pieces is None:
            messages.warning(request, "That export has been made. For another, press Export data.")
            return redirect(self.url_name("page"), player.id)
        return as_download(pieces, f"durak-{player.id}.zip")

    def erase(self, request: HttpRequest, player: Player) -> HttpResponse:
        form = ReasonForm(request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return self._ask(request, player, _ERASE, form)
        staff, now = request.user.get_username(), timezone.now()
        if accounts.erase(player=player, staff=staff, now=now, **form.cleaned_data):
            messages.success(request, "The account is erased.")
        else:
            messages.error(request, "Not erased: a log is damaged. Tell whoever runs the server.")
        return redirect(self.url_name("changelist"))

    def _about(self, view: Callable[[HttpRequest, Player], Any], verb: str) -> Callable[..., Any]:
        def permitted(request: HttpRequest, key: UUID) -> Any:
            if not request.user.has_perm(f"support.{verb}_account"):
                raise PermissionDenied
            if player := Player.objects.filter(pk=key).first():
                return view(request, player)
            messages.warning(request, "That account has been erased, or never existed.")
            return redirect(self.url_name("changelist"))

        return permitted

    def _ask(
        self, request: HttpRequest, player: Player, wording: Wording, form: ReasonForm
    ) -> HttpResponse:
        context = {
            "title": wording.label,
            "wording": wording,
            "chosen": [f"{player.name} · {player.id}"],
            "form": form,
            "back": reverse(self.url_name("page"), args=[player.id]),
        }
        return self.render(request, "moderation/confirm.html", context)
