"""The queues of quick match. One can be retired, but never deleted: it has rooms and ratings."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.forms import model_to_dict
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from unfold.widgets import UnfoldAdminSelectWidget

from games.core.models import Queue
from games.engine.options import Value
from games.engine.rules import DECLARED, Rules, unmet_need, written
from games.lobby.models import Ticket
from games.lobby.tickets import MOST_SECONDS_BEFORE_BOTS, WAITING, live_tickets
from games.lobby.titles import title_of
from games.play.rooms.inputs import LEAST_PASS_SECONDS, MOST_PASS_SECONDS, PUBLIC_TURN_SECONDS
from games.staff import queues
from games.staff.admin import cells, titles
from games.staff.admin.base import Guarded
from games.staff.admin.rules import in_brief, label_of
from games.staff.queues import OPTIONS

MOST_WAITING_SHOWN = 50

_TURN = f"{PUBLIC_TURN_SECONDS[0]} to {PUBLIC_TURN_SECONDS[-1]} seconds"
_PASS = f"{LEAST_PASS_SECONDS} to {MOST_PASS_SECONDS} seconds, or 0 for the turn clock"
_FIXED = (
    "This queue has rated matches or a tournament, so its rules cannot change."
    " Add another queue instead."
)


class _QueueForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        labels = {"turn_seconds": "Turn clock", "pass_seconds": "Pass clock"}
        error_messages = {"name": {"invalid": "A name holds only Latin letters, digits, _ and -."}}
        help_texts = {
            "name": "What apps ask for, such as duel_24. It cannot change.",
            "turn_seconds": f"{_TURN}.",
            "pass_seconds": f"The time to throw in or say “done”: {_PASS}.",
            "position": "Apps list the lowest first.",
            "bots_after": f"Seconds, up to {MOST_SECONDS_BEFORE_BOTS}, after which bots fill a"
            " table for an unrated match. If empty, only when the app asks.",
            "gated": "Each match takes a pass from your backend. It never has bots.",
            "retired": "Nobody can join it. Matches play on, and its ratings are kept.",
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.rules = Rules(**self.instance.rules or {})
        fixed = bool(self.instance.name) and queues.rules_are_fixed(self.instance.name)
        for code, title in self.instance.titles.items():
            self.initial[f"title_{code}"] = title
        for name in OPTIONS:
            self.initial[name] = getattr(self.rules, name)
            self.fields[name].widget.attrs["disabled"] = fixed

    def clean_name(self) -> str:
        return str(self.cleaned_data["name"]).lower()  # as a ticket's is read

    def clean_turn_seconds(self) -> Any:
        if self.cleaned_data["turn_seconds"] not in PUBLIC_TURN_SECONDS:
            raise forms.ValidationError(f"A turn lasts {_TURN}.")
        return self.cleaned_data["turn_seconds"]

    def clean_pass_seconds(self) -> Any:
        seconds = self.cleaned_data["pass_seconds"]
        if seconds and not LEAST_PASS_SECONDS <= seconds <= MOST_PASS_SECONDS:
            raise forms.ValidationError(f"A pass lasts {_PASS}.")
        return seconds

    def clean_bots_after(self) -> Any:
        if (self.cleaned_data["bots_after"] or 0) > MOST_SECONDS_BEFORE_BOTS:
            raise forms.ValidationError(f"The wait is at most {MOST_SECONDS_BEFORE_BOTS} seconds.")
        return self.cleaned_data["bots_after"]

    def clean(self) -> None:
        super().clean()
        if any(name in self.data for name in titles.NAMES):
            self.instance.titles = titles.given(self.cleaned_data)
        given = {name: self.cleaned_data.get(name) for name in OPTIONS}
        chosen: dict[str, Any] = {name: it for name, it in given.items() if it is not None}
        rules = self.rules._replace(**chosen)
        if need := unmet_need(rules):
            values = " or ".join(map(_in_words, need.values))
            self.add_error(need.option, f"With this, “{label_of(need.other)}” must be {values}.")
        stored = queues.hold(self.instance.name)
        if stored and rules != Rules(**stored.rules) and queues.rules_are_fixed(stored.name):
            raise forms.ValidationError(_FIXED)
        self.instance.rules = written(rules)


def _in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value).replace("_", " ").capitalize()


def _field_for(name: str) -> forms.Field:
    values = {str(value): value for value in DECLARED[name].values}
    return forms.TypedChoiceField(
        label=label_of(name),
        choices=[(text, _in_words(value)) for text, value in values.items()],
        coerce=lambda given: values[str(given)],
        required=False,  # a browser does not send those that are disabled
        empty_value=None,
        widget=UnfoldAdminSelectWidget,
    )


QueueForm = type(
    "QueueForm", (_QueueForm,), {name: _field_for(name) for name in OPTIONS} | titles.fields()
)


@admin.register(Queue)
class QueueAdmin(Guarded):
    form = QueueForm
    list_display = ("name", "title", "game", "clocks", "waiting", "state", "position")
    sortable_by = ()
    actions = None

    def get_fieldsets(self, request: HttpRequest, obj: Queue | None = None) -> Any:
        own = ["name", ("turn_seconds", "pass_seconds"), ("position", "bots_after"), "gated"]
        if not obj or self.has_change_permission(request, obj):
            own.insert(1, titles.NAMES)
        if not obj:
            return [(None, {"fields": own}), _rule_fields("Every match is a single hand.")]
        main = (None, {"fields": [*own, "retired", "who_is_waiting"]})
        if not self.has_change_permission(request, obj):
            return [main, ("Rules", {"fields": ["game"]})]
        fixed = queues.rules_are_fixed(obj.name)
        return [main, _rule_fields(_FIXED if fixed else "They are fixed by its first rated match.")]

    def get_readonly_fields(self, request: HttpRequest, obj: Queue | None = None) -> Any:
        return ("name", "who_is_waiting", "game") if obj else ()

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return model_to_dict(queues.blank(), ["turn_seconds", "pass_seconds", "position"])

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": "Queues"})

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Queue, form: Any, change: bool) -> None:
        save = queues.change if change else queues.add
        save(queue=obj, moderator=request.user.get_username(), now=timezone.now())

    def title(self, queue: Queue) -> str:
        return title_of(queue)

    def game(self, queue: Queue) -> str:
        return in_brief(Rules(**queue.rules))

    @admin.display(description="Turn, pass")
    def clocks(self, queue: Queue) -> str:
        return f"{queue.turn_seconds} s, {queue.pass_seconds or queue.turn_seconds} s"

    def waiting(self, queue: Queue) -> int:
        return _waiting(queue).count()

    @admin.display(description="Status")
    def state(self, queue: Queue) -> str:
        return cells.badge("retired" if queue.retired else "gated" if queue.gated else "open")

    @admin.display(description="Waiting")
    def who_is_waiting(self, queue: Queue) -> str:
        tickets = _waiting(queue).select_related("player", "rating").order_by("since")
        rows = [
            (cells.player_link(ticket.player), ticket.rating.value, cells.ago(ticket.since))
            for ticket in tickets[:MOST_WAITING_SHOWN]
        ]
        if not rows:
            return "Nobody"
        shown = format_html_join("", "<p>{}, rated {}, joined {}</p>", rows)
        more = tickets.count() - len(rows)
        return format_html("{}<p>and {} more</p>", shown, more) if more > 0 else shown


def _rule_fields(description: str) -> tuple[str, dict[str, Any]]:
    rows = [OPTIONS[start : start + 2] for start in range(0, len(OPTIONS), 2)]
    return "Rules", {"fields": rows, "description": description}


def _waiting(queue: Queue) -> QuerySet[Ticket]:
    return live_tickets(timezone.now()).filter(WAITING, queue=queue, tournament=None)
