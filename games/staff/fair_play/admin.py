"""The flags, each with its evidence and the matches behind it."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from games.core.models import Match
from games.lobby.ratings.models import RatedSeat, Rating, Void
from games.lobby.ratings.voiding import recent_matches_of
from games.staff.admin import cells, finding, matches, trail
from games.staff.admin.acting import WORDING, Acting, Button, button, ids_in
from games.staff.admin.base import Context, IdRange, column_filter
from games.staff.admin.players import MOST_VOIDED_AT_ONCE, VOID_RECENT, recent_matches
from games.staff.decisions import Kind, Subject
from games.staff.fair_play import evidence
from games.staff.fair_play.models import Examination, Flag
from games.staff.models import Report

MOST_SHOWN = 50  # matches

VOID_LISTED = VOID_RECENT._replace(
    label="Void matches",
    consequence=f"Up to {MOST_VOIDED_AT_ONCE} of a player's at a time. Everybody in them gets back"
    " the points that they lost, and loses those that they won. This cannot be undone.",
)


@admin.register(Flag)
class FlagAdmin(Acting):
    list_display = ("flagged", "why", "in_short", "queue_name", "raised", "state")
    list_filter = (
        column_filter("status", dict(Report.Status.choices)),
        column_filter("kind", dict(Flag.Kind.choices)),
    )
    ordering = ("-raised_at",)
    search_help_text = "Player's name, or an id"
    page_template = "fair_play/flag.html"
    kinds = (Kind.VOID, Kind.UNRANK, Kind.BAN, Kind.RESOLVE_FLAG, Kind.DISMISS_FLAG)
    wording = WORDING | {Kind.VOID: VOID_LISTED}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Flag]:
        related = ("player__exclusion", "other", "closed_by__remark")
        return Flag.objects.select_related(*related).order_by(*self.ordering)

    def matching(self, request: HttpRequest, words: str) -> Q:
        return Q(player__in=finding.players_named(request, words))

    def with_id(self, ids: IdRange) -> Q:
        return ids.of("pk", "player__pk", "other__pk")

    def subjects(self, request: HttpRequest, row: Flag, kind: Kind) -> list[Subject]:
        if kind != Kind.VOID:
            return [Subject(player_id=row.player_id, flag_id=row.id)]
        if ids_in(request, "recent"):
            return [each._replace(flag_id=row.id) for each in recent_matches(row.player_id)]
        behind = _standing(row).values_list("room_id", "id")[:MOST_VOIDED_AT_ONCE]
        return [Subject(row.player_id, room, match, flag_id=row.id) for room, match in behind]

    def describe(self, row: Flag, subject: Subject) -> str:
        if subject.match_id:
            return f"Match {cells.short(subject.match_id)} · {row.player.name}"
        parts = (row.player.name, row.get_kind_display(), cells.standing(row.player))
        return " · ".join(filter(None, parts))

    def page_context(self, request: HttpRequest, row: Flag) -> Context:
        return {
            "title": f"{row.player.name}: {row.get_kind_display()}",
            "flag": row,
            "buttons": _buttons(row),
            "rating": Rating.objects.filter(player=row.player_id, queue=row.queue_id).first(),
            "lines": evidence.lines(row),
            "explanation": evidence.EXPLANATIONS[Flag.Kind(row.kind)],
            "matches": _behind(row)[:MOST_SHOWN],
            "actions": trail.latest(player_id=row.player_id),
        }

    @admin.display(description="Player")
    def flagged(self, flag: Flag) -> str:
        return flag.player.name

    def why(self, flag: Flag) -> str:
        return flag.get_kind_display()

    @admin.display(description="Evidence")
    def in_short(self, flag: Flag) -> str:
        return evidence.summary(flag)

    @admin.display(description="Queue")
    def queue_name(self, flag: Flag) -> str:
        return flag.queue_id

    def raised(self, flag: Flag) -> str:
        return cells.ago(flag.raised_at)

    @admin.display(description="Status")
    def state(self, flag: Flag) -> str:
        return cells.report_badge(flag.status)


def _buttons(flag: Flag) -> list[Button]:
    model, buttons = "fair_play_flag", []
    if _standing(flag).exists():
        wording = VOID_LISTED._replace(label="Void these matches")
        buttons.append(button(Kind.VOID, model, flag.id)._replace(wording=wording))
    if recent_matches_of(flag.player_id, timezone.now()).exists():
        recent = button(Kind.VOID, model, flag.id, recent=flag.player_id)
        buttons.append(recent._replace(wording=VOID_RECENT))
    unranking = () if hasattr(flag.player, "exclusion") else (Kind.UNRANK,)
    closing = () if flag.closed_by else (Kind.RESOLVE_FLAG, Kind.DISMISS_FLAG)
    return buttons + [button(kind, model, flag.id) for kind in (*unranking, Kind.BAN, *closing)]


def _standing(flag: Flag) -> QuerySet[Match]:
    return Match.objects.filter(pk__in=flag.match_ids, void=None).order_by("-ended_at")


def _behind(flag: Flag) -> QuerySet[Match]:
    stake = RatedSeat.objects.filter(result__match=OuterRef("pk"), rating__player=flag.player_id)
    examined = Examination.objects.filter(match=OuterRef("pk"), player=flag.player_id)
    rows: QuerySet[Match] = (
        matches.listed()
        .filter(pk__in=flag.match_ids)
        .annotate(
            is_void=Exists(Void.objects.filter(match=OuterRef("pk"))),
            **{name: Subquery(stake.values(name)) for name in ("before", "after")},
            **{name: Subquery(examined.values(name)) for name in ("hard", "agreed")},
        )
    )
    return rows


def open_count(request: HttpRequest) -> str:
    """For the sidebar, whose theme always draws a badge. Our style sheet hides one of 0."""
    count = Flag.objects.filter(status=Report.Status.OPEN).count()
    return format_html('<span data-count="{0}">{0}</span>', count)
