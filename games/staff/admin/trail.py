"""The trail of what moderators have done."""

from uuid import UUID

from django.contrib import admin
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.models import Player
from games.staff.admin import cells, finding
from games.staff.admin.acting import Acting
from games.staff.admin.base import IdRange, column_filter
from games.staff.decisions import Kind, Subject
from games.staff.models import Action

MOST_RELATED = 20


@admin.register(Action)
class TrailAdmin(Acting):
    list_display = ("when", "moderator", "what", "about", "why")
    list_display_links = None
    list_filter = (column_filter("action", dict(Action.Kind.choices), "kind"),)
    ordering = ("-pk",)
    search_help_text = "Moderator, player's name, or an id"
    kinds = (Kind.LIFT_BAN,)  # the only way to the ban of a player who has been erased

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        return _trail()

    def matching(self, request: HttpRequest, words: str) -> Q:
        return Q(moderator__iexact=words) | Q(player_id__in=finding.players_named(request, words))

    def with_id(self, ids: IdRange) -> Q:
        return ids.of("player_id", "room_id", "match_id", "report_id", "flag_id", "tournament_id")

    def subjects(self, request: HttpRequest, row: Action, kind: Kind) -> list[Subject]:
        return [Subject(player_id=row.player_id)] if row.kind == Kind.BAN else []

    def describe(self, row: Action, subject: Subject) -> str:
        assert subject.player_id
        return (
            getattr(row, "player_name", None) or f"Erased player {cells.short(subject.player_id)}"
        )

    def when(self, action: Action) -> str:
        return cells.ago(action.at)

    def what(self, action: Action) -> str:
        return deed(action)

    def about(self, action: Action) -> str:
        return subjects(action)

    def why(self, action: Action) -> str:
        return action.remark.text


def latest(**about: UUID | None) -> QuerySet[Action]:
    return _trail().filter(**about)[:MOST_RELATED]


def deed(action: Action) -> str:
    term = f" {cells.ban_term(action.until)}" if action.kind == Action.Kind.BAN else ""
    return action.get_kind_display() + term


def subjects(action: Action) -> str:
    """Links to what an action was about. The name is today's, for the trail holds none."""
    links = []
    if action.player_id:
        name = getattr(action, "player_name", None)
        links.append(cells.link("accounts_player", action.player_id, name) if name else cells.GONE)
    if action.room_id:
        links.append(cells.room_link(action.room_id))
    if action.match_id:
        links.append(cells.link("games_match", action.match_id, "Match"))
    if action.report_id:
        links.append(cells.link("moderation_report", action.report_id, "Report"))
    if action.flag_id:
        links.append(cells.link("fair_play_flag", action.flag_id, "Flag"))
    if action.tournament_id:
        links.append(cells.link("tournaments_tournament", action.tournament_id, "Tournament"))
    return format_html_join(" · ", "{}", zip(links))


def _trail() -> QuerySet[Action]:
    name = Subquery(Player.objects.filter(pk=OuterRef("player_id")).values("name"))
    return Action.objects.select_related("remark").annotate(player_name=name).order_by("-pk")
