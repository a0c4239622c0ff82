"""The notice and the maintenance switch. Each has its own form, so neither undoes the other."""

from datetime import datetime
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone

from games.core.maintenance.models import Notice
from games.core.models import Match
from games.staff import notices
from games.staff.admin.acting import ReasonForm, Wording
from games.staff.admin.base import Guarded
from games.staff.admin.finding import LIVE_WITHIN

MOST_NOTICE_LENGTH = 500

_START = Wording(
    "Start maintenance",
    "construction",
    "No match can start, and those who wait in a queue lose their tickets. Matches in play finish.",
    grave=True,
)
_END = Wording("End maintenance", "play_arrow", "Matches can start again. The notice stays.")


class _NoticeText(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A banner has one paragraph, however the text was pasted."""
        return " ".join((super().to_python(value) or "").split())


class NoticeForm(forms.Form):
    def __init__(self, data: Any, texts: dict[str, str]) -> None:
        super().__init__(data, initial=texts)
        for code, name in settings.LANGUAGES:
            widget = forms.Textarea({"rows": 2, "lang": code})
            self.fields[code] = _NoticeText(
                label=name, required=False, max_length=MOST_NOTICE_LENGTH, widget=widget
            )


def matches_left(now: datetime) -> dict[str, int]:
    """A saved game can lie unfinished for a year, so those are counted apart."""
    moving = Q(moved_at__gte=now - LIVE_WITHIN)
    unfinished = Match.objects.filter(ended_at=None)
    return unfinished.aggregate(
        in_play=Count("pk", filter=moving), idle=Count("pk", filter=~moving)
    )


def _last_switched(notice: Notice) -> str:
    """A confirmation's address holds this, and is out of date once anybody has switched again."""
    moment = notice.maintenance_since or notice.lifted_at
    return f"{moment:%Y%m%d%H%M%S%f}" if moment else "never"


@transaction.atomic
def _switch(request: HttpRequest, *, on: bool, reason: str) -> None:
    notice = Notice.objects.select_for_update().first() or Notice()
    if request.GET.get("after") in (None, _last_switched(notice)):
        moderator = request.user.get_username()
        notices.switch_maintenance(on=on, moderator=moderator, reason=reason, now=timezone.now())
    elif on != bool(notice.maintenance_since):
        state = "off" if on else "on"
        messages.warning(
            request, f"Nothing changed: maintenance is {state}. That form was out of date."
        )


@admin.register(Notice)
class MaintenanceAdmin(Guarded):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.overview, "changelist"),
            self.route("start/", lambda request: self.switch(request, on=True), "start"),
            self.route("end/", lambda request: self.switch(request, on=False), "end"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def overview(self, request: HttpRequest) -> HttpResponse:
        notice, now = Notice.objects.first() or Notice(), timezone.now()
        may_change = self.has_change_permission(request)
        if request.method == "POST" and not may_change:
            raise PermissionDenied
        form = NoticeForm(request.POST if request.method == "POST" else None, notice.texts)
        if form.is_valid():
            moderator = request.user.get_username()
            notices.write_notice(texts=form.cleaned_data, moderator=moderator, now=now)
            shown = any(form.cleaned_data.values())
            messages.success(request, "Players see the notice." if shown else "There is no notice.")
            return redirect(self.url_name("changelist"))
        context = {
            "title": "Notice and maintenance",
            "notice": notice,
            "last_switched": _last_switched(notice),
            "form": form,
            "left": matches_left(now),
            "may_change": may_change,
        }
        return self.render(request, "moderation/maintenance.html", context)

    def switch(self, request: HttpRequest, *, on: bool) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        back, wording = redirect(self.url_name("changelist")), _START if on else _END
        form = ReasonForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            _switch(request, on=on, reason=form.cleaned_data["reason"])
            return back
        context = {
            "title": wording.label,
            "wording": wording,
            "chosen": ["The whole server"],
            "form": form,
            "back": back.url,
        }
        return self.render(request, "moderation/confirm.html", context)
