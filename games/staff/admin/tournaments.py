"""Tournaments: scheduling and cancelling them, and removing a player."""

from datetime import datetime, timedelta
from typing import get_args

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils import timezone

from accounts.models import Player
from api_schema.problems import Problem
from games.lobby.ratings.rivalries import SHORT_MATCH
from games.lobby.standings import ranking
from games.lobby.standings.models import Score, Standing
from games.lobby.titles import LANGUAGES
from games.lobby.tournaments.entries import entries_of
from games.lobby.tournaments.models import UNFINISHED, Status, Tournament, with_status
from games.staff import tournaments
from games.staff.admin import cells, finding, trail
from games.staff.admin.acting import Acting, Button, button, ids_in
from games.staff.admin.base import Choices, Context, choice_filter
from games.staff.admin.scheduling import ScheduleForm
from games.staff.decisions import Kind, Subject

MOST_SHOWN, MOST_LOOKED_INTO = 100, 20  # players

NEW_FOR = timedelta(days=1)

_MODEL = "tournaments_tournament"
_OF_A_PLAYER = (Kind.DISQUALIFY, Kind.REINSTATE)


def _statuses(now: datetime) -> Choices:
    return {each: (each.capitalize(), with_status(each, now)) for each in get_args(Status)}


@admin.register(Tournament)
class TournamentAdmin(Acting):
    list_display = ("title", "queue", "starts", "minutes", "repeats", "status")
    list_filter = (choice_filter("status", _statuses),)
    ordering = ("-starts_at",)
    search_help_text = "Title, reference, player's name, or an id"
    page_template = "moderation/tournament.html"
    kinds = (Kind.CANCEL, Kind.STOP_SERIES, *_OF_A_PLAYER)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("add/", self.schedule, "add"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return Tournament.objects.select_related("queue", "series").order_by(*self.ordering)

    def get_action_choices(self, request: HttpRequest, *args: object) -> list[tuple[str, str]]:
        choices = super().get_action_choices(request, *args)
        return [choice for choice in choices if choice[0] not in _OF_A_PLAYER]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.add_tournament")

    def matching(self, request: HttpRequest, words: str) -> Q:
        entered = Standing.objects.filter(player__in=finding.players_named(request, words))
        titled = Q(*((f"titles__{code}__icontains", words) for code in LANGUAGES), _connector=Q.OR)
        return titled | Q(reference=words) | Q(board__in=entered.values("board"))

    def subjects(self, request: HttpRequest, row: Tournament, kind: Kind) -> list[Subject]:
        if kind not in _OF_A_PLAYER:
            return [Subject(tournament_id=row.id)]
        named = entries_of(row.id).filter(player__in=ids_in(request, "player"))
        return [Subject(each.player_id, tournament_id=row.id) for each in named]

    def describe(self, row: Tournament, subject: Subject) -> str:
        player = subject.player_id and Player.objects.filter(pk=subject.player_id).first()
        return f"{row} · {player or cells.moment(row.starts_at)}"

    def schedule(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        now, moderator = timezone.now(), request.user.get_username()
        form = ScheduleForm(request.POST if request.method == "POST" else None, now)
        if form.is_valid():
            try:
                made = tournaments.schedule(
                    terms=form.terms(), series=form.series(), moderator=moderator, now=now
                )
            except Problem as problem:
                form.add_error(None, problem.members["errors"][0]["detail"])
            else:
                messages.success(request, f"It starts at {cells.moment(made.starts_at)}.")
                return redirect(self.url_name("change"), made.id)
        back = reverse(self.url_name("changelist"))
        context = {"title": "Schedule a tournament", "form": form, "back": back}
        return self.render(request, "moderation/schedule.html", context)

    def page_context(self, request: HttpRequest, row: Tournament) -> Context:
        entries = entries_of(row.id).select_related("player").order_by(*ranking.BEST_FIRST)
        kinds = [Kind.CANCEL] if row.state in UNFINISHED else []
        kinds += [Kind.STOP_SERIES] if row.series and row.series.due_at else []
        leaders = list(entries.filter(listed=True)[:MOST_SHOWN])
        _note_sources(leaders[:MOST_LOOKED_INTO], row)
        ranked = enumerate(leaders, 1)
        left_out = entries.filter(listed=False, player__isnull=False)[:MOST_SHOWN]
        return {
            "title": str(row),
            "tournament": row,
            "status": row.status(timezone.now()),
            "repeats": self.repeats(row),
            "buttons": [button(kind, _MODEL, row.id) for kind in kinds],
            "players": entries.filter(listed=True).count(),
            "standings": [(rank, entry, _button_for(entry, row)) for rank, entry in ranked]
            + [(None, entry, _button_for(entry, row)) for entry in left_out],
            "actions": trail.latest(tournament_id=row.id),
        }

    def title(self, tournament: Tournament) -> str:
        return str(tournament)

    def starts(self, tournament: Tournament) -> str:
        return cells.moment(tournament.starts_at)

    def repeats(self, tournament: Tournament) -> str:
        if not (series := tournament.series):
            return "Never"
        return f"E{str(series)[1:]}" if series.due_at else "Stopped"

    def status(self, tournament: Tournament) -> str:
        return cells.badge(tournament.status(timezone.now()))


def latest_of(player: Player) -> list[tuple[Standing, Button | None]]:
    """For their own page, from which they can be removed wherever they stand."""
    entries = Standing.objects.filter(player=player, board__tournament__isnull=False)
    latest = entries.select_related("board__tournament").order_by("-joined_at")[:10]
    return [(each, _button_for(each, each.board.tournament)) for each in latest]


def _note_sources(entries: list[Standing], tournament: Tournament) -> None:
    """Whom they beat: few opponents, new accounts and short matches are what feeding looks like."""
    beaten = Score.objects.filter(standing__in=entries, points__gt=0, match__void=None)
    others = beaten.annotate(other=F("match__participants__player")).filter(
        ~Q(other=F("standing__player"))
    )
    is_new = Q(other__in=Player.objects.filter(created_at__gt=tournament.starts_at - NEW_FOR))
    counts = others.values("standing").annotate(
        opponents=Count("other", distinct=True),
        new=Count("other", distinct=True, filter=is_new),
        short=Count("match", distinct=True, filter=Q(match__seq__lt=SHORT_MATCH)),
    )
    by_entry = {row["standing"]: row for row in counts}
    for entry in entries:
        vars(entry)["sources"] = by_entry.get(entry.id)


def _button_for(entry: Standing, tournament: Tournament | None) -> Button | None:
    if not (entry.player_id and tournament):
        return None
    kind = Kind.REINSTATE if entry.disqualified else Kind.DISQUALIFY
    return button(kind, _MODEL, tournament.id, player=entry.player_id)
