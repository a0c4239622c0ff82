"""Actions. A button on a page and a choice under a list lead to the same confirmation."""

from collections import Counter
from datetime import timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils import timezone

from games.staff.admin.base import ReadOnly
from games.staff.admin.once import confirmation_of, once
from games.staff.decisions import Decision, Kind, Subject, carry_out

MOST_AT_ONCE = 100
MOST_REASON_LENGTH = 500


class Wording(NamedTuple):
    label: str
    icon: str
    consequence: str
    grave: bool = False


WORDING = {
    Kind.BAN: Wording(
        "Ban player",
        "block",
        "They are disconnected at once and cannot play until the ban ends. They leave their online"
        " rooms, where a bot plays on for them, and lose their places and trophies while it lasts."
        " This replaces any earlier ban.",
        grave=True,
    ),
    Kind.LIFT_BAN: Wording("Lift ban", "lock_open", "They can play again at once."),
    Kind.RESET_NAME: Wording(
        "Reset name",
        "badge",
        "The name becomes “Guest” and a number, everywhere. They can choose a new one.",
    ),
    Kind.UNRANK: Wording(
        "Take off leaderboards",
        "trending_down",
        "They leave every leaderboard, season and tournament, with their trophies, until you put"
        " them back. They can still play, nobody's rating changes, and they are not told.",
    ),
    Kind.RANK_AGAIN: Wording(
        "Put back on leaderboards", "leaderboard", "They are ranked again, like anybody else."
    ),
    Kind.REMOVE_PLAYER: Wording(
        "Remove from room",
        "person_remove",
        "A bot plays on, and they cannot return to this room, which gets a new invite. If no other"
        " person is in it, it closes.",
    ),
    Kind.CLOSE_ROOM: Wording(
        "Close room",
        "door_front",
        "Any match in play is abandoned and everyone is disconnected. It cannot be reopened.",
        grave=True,
    ),
    Kind.ABANDON_MATCH: Wording(
        "Abandon match",
        "stop_circle",
        "The match ends with no winner. The room stays open for another.",
        grave=True,
    ),
    Kind.REPLACE_INVITE: Wording(
        "Replace invite",
        "link_off",
        "The old code and link stop working. Those who are seated stay, and see the new one.",
    ),
    Kind.VOID: Wording(
        "Void match",
        "undo",
        "Its players get back the points that they lost, and lose those that they won. The record"
        " stays as it is. This cannot be undone.",
        grave=True,
    ),
    Kind.CANCEL: Wording(
        "Cancel tournament",
        "event_busy",
        "No more matches start, and nobody wins it. Those in play go on. If it is one of a series,"
        " the later ones stay. This cannot be undone.",
        grave=True,
    ),
    Kind.STOP_SERIES: Wording(
        "Stop series",
        "stop_circle",
        "No more are scheduled, and the one that has not started is cancelled.",
        grave=True,
    ),
    Kind.DISQUALIFY: Wording(
        "Remove from tournament",
        "person_remove",
        "They leave its standings, lose any trophy and cannot play in it again. Their opponents"
        " keep what they have earned.",
    ),
    Kind.REINSTATE: Wording(
        "Put back in tournament", "person_add", "They have their points again, and may play on."
    ),
    Kind.RESOLVE: Wording("Mark resolved", "check", "The report was right, and is dealt with."),
    Kind.DISMISS: Wording("Dismiss", "close", "The report leaves the queue. Nobody is told."),
    Kind.RESOLVE_FLAG: Wording("Mark resolved", "check", "The flag was right, and is dealt with."),
    Kind.DISMISS_FLAG: Wording(
        "Dismiss", "close", "Nobody is told. Only matches played from now on can raise it again."
    ),
}
BAN_LENGTHS = {
    "hour": ("An hour", timedelta(hours=1)),
    "day": ("A day", timedelta(days=1)),
    "week": ("A week", timedelta(weeks=1)),
    "month": ("30 days", timedelta(days=30)),
    "for_good": ("For good", None),
}


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=MOST_REASON_LENGTH,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text="Kept in the trail. Only moderators see it.",
    )


class BanForm(ReasonForm):
    length = forms.ChoiceField(
        label="For how long",
        choices=[(key, label) for key, (label, _) in BAN_LENGTHS.items()],
        initial="day",
        widget=forms.RadioSelect,
    )
    field_order = ["length", "reason"]

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["reason"].help_text = "The player is shown this. It is kept in the trail too."


class VoidForm(ReasonForm):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["reason"].help_text = "Kept in the trail, and sent to the operator's backend."


_FORMS = {Kind.BAN: BanForm, Kind.VOID: VoidForm}


class Button(NamedTuple):
    wording: Wording
    url: str


def button(kind: Kind, model: str, *keys: UUID, **more: UUID) -> Button:
    """Leads to confirming `kind` for these rows of a model such as `games_room`."""
    query = urlencode({"id": keys, **more}, doseq=True)
    return Button(WORDING[kind], once(f"{reverse(f'admin:{model}_confirm', args=[kind])}?{query}"))


def ids_in(request: HttpRequest, name: str) -> list[UUID]:
    """Raises `ValueError` if one is not an id."""
    return [UUID(text) for text in request.GET.getlist(name)]


class Acting(ReadOnly):
    """Rows that a moderator can act on, in the ways that `kinds` lists."""

    kinds: tuple[Kind, ...] = ()
    wording = WORDING

    def subjects(self, request: HttpRequest, row: Any, kind: Kind) -> list[Subject]:
        raise NotImplementedError

    def describe(self, row: Any, subject: Subject) -> str:
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        return [self.route("confirm/<kind>/", self.confirm, "confirm"), *super().get_urls()]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        if not request.user.has_perm("moderation.moderate"):
            return {}
        return {
            kind.value: (_to_confirmation(kind), kind.value, self.wording[kind].label)
            for kind in self.kinds
        }

    def confirm(self, request: HttpRequest, kind: str) -> HttpResponse:
        if kind not in self.get_actions(request):
            raise PermissionDenied
        kind = Kind(kind)
        try:
            keys = [self.opts.pk.to_python(text) for text in request.GET.getlist("id")]
            rows = self.get_queryset(request).filter(pk__in=keys)[: MOST_AT_ONCE + 1]
            chosen = {row: self.subjects(request, row, kind) for row in rows}
        except (ValueError, ValidationError):
            return self.back_to_list(request, "That link is damaged. Choose again.")
        if len(rows) > MOST_AT_ONCE:
            return self.back_to_list(request, f"Choose at most {MOST_AT_ONCE} at a time.")
        if not (subjects := [subject for its in chosen.values() for subject in its]):
            return self.back_to_list(request, "There is nothing to do that to.")

        back = reverse(self.url_name("changelist"))
        if len(rows) == 1 and self.page_template:
            back = reverse(self.url_name("change"), args=[rows[0].pk])
        shape = _FORMS.get(kind, ReasonForm)
        form = shape(request.POST if request.method == "POST" else None)
        if form.is_valid():
            _tell(request, kind, _decide(request, kind, subjects, form.cleaned_data))
            return redirect(back)
        context = {
            "title": self.wording[kind].label,
            "wording": self.wording[kind],
            "chosen": [self.describe(row, subject) for row in rows for subject in chosen[row]],
            "form": form,
            "back": back,
        }
        return self.render(request, "moderation/confirm.html", context)


def _to_confirmation(kind: Kind) -> Any:
    def action(pages: Acting, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse:
        keys = rows.values_list("pk", flat=True)[: MOST_AT_ONCE + 1]
        return redirect(button(kind, f"{pages.opts.app_label}_{pages.opts.model_name}", *keys).url)

    return action


def _decide(
    request: HttpRequest, kind: Kind, subjects: list[Subject], answers: dict[str, str]
) -> Counter[str]:
    now = timezone.now()
    length = BAN_LENGTHS[answers["length"]][1] if kind == Kind.BAN else None
    until = now + length if length else None
    moderator = request.user.get_username()
    decision = Decision(kind, moderator, answers["reason"], until, confirmation_of(request))
    return carry_out(decision=decision, subjects=subjects, now=now)


def _tell(request: HttpRequest, kind: Kind, outcomes: Counter[str]) -> None:
    if done := outcomes["done"]:
        messages.success(request, f"{kind.label}." if done == 1 else f"{kind.label}, {done} times.")
    if outcomes["repeated"]:
        # After a double click this is the only answer that the moderator sees.
        messages.success(
            request, f"{kind.label}. The form was sent again, and only the first time counts."
        )
    if needless := outcomes["needless"]:
        messages.warning(request, f"{needless} left unchanged: already done, or it does not apply.")
    if broken := outcomes["broken"]:
        messages.error(
            request, f"{broken} not done: a log is damaged. Tell whoever runs the server."
        )
