"""Matches: the public log of any, and every card of one that has ended."""

from datetime import datetime
from uuid import UUID

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from api_schema.json import encode
from games.core.models import Match, Participant, Share
from games.core.models.matches import MATCH_STATUSES
from games.core.store import read
from games.core.store.loaded import BrokenLog, LoadedMatch
from games.core.store.records import record_of
from games.lobby.ratings.models import Void
from games.lobby.ratings.results import changes_in
from games.review.audit import audit_one
from games.staff.admin import cells, connections, finding, story
from games.staff.admin.acting import Acting, button
from games.staff.admin.base import Choices, Context, IdRange, choice_filter, column_filter
from games.staff.admin.rules import in_words
from games.staff.decisions import Kind, Subject


def _trouble(now: datetime) -> Choices:
    return {"stuck": ("Stuck", finding.stuck(now)), "audit": ("Failed audit", finding.FAILED_AUDIT)}


@admin.register(Match)
class MatchAdmin(Acting):
    list_display = ("match", "players", "state", "moves", "started", "audit")
    list_filter = (
        choice_filter("trouble", _trouble),
        column_filter("status", {s: s.replace("_", " ").capitalize() for s in MATCH_STATUSES}),
        choice_filter("kind", lambda now: {"rated": ("Rated", Q(rated=True))}),
    )
    ordering = ("-created_at",)
    search_help_text = "Player's name, share link, or an id"
    page_template = "moderation/match.html"
    kinds = (Kind.ABANDON_MATCH, Kind.VOID)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return listed()

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<uuid:match_id>/record/", self.download, "record"),
            self.route("<uuid:match_id>/audit/", require_POST(self.check_again), "audit"),
            *super().get_urls(),
        ]

    def matching(self, request: HttpRequest, words: str) -> Q:
        return _played_by(finding.players_named(request, words))

    def with_id(self, ids: IdRange) -> Q:
        found = ids.of("pk", "room__pk") | _played_by(finding.players_with(ids))
        if ids.first == ids.last:  # a share token has the digits of an id, and is a secret
            shared = Share.objects.filter(pk=ids.first.hex).values_list("match_id", flat=True)
            return found | Q(pk__in=list(shared))
        return found

    def subjects(self, request: HttpRequest, row: Match, kind: Kind) -> list[Subject]:
        return [Subject(room_id=row.room_id, match_id=row.id)]

    def describe(self, row: Match, subject: Subject) -> str:
        return f"Match {cells.short(row.id)} · {self.players(row)}"

    def page_context(self, request: HttpRequest, row: Match) -> Context:
        if row.ended_at and not row.audited_at:
            audit_one(row.id, timezone.now)
            row.refresh_from_db(fields=["audited_at", "audit_fault", "audit_seq"])
        at = _entry_asked_for(request, default=1 if row.ended_at else row.seq, last=row.seq)
        void = Void.objects.filter(match=row).first()
        ending = Kind.VOID if row.ended_at else Kind.ABANDON_MATCH
        context: Context = {
            "title": f"Match {cells.short(row.id)}",
            "match": row,
            "at": at,
            "log": story.log_around(row, at),
            "ratings": changes_in(row.id),
            "stuck": _is_stuck(row),
            "void": void,
            "connections": connections.during(row, timezone.now()),
            "buttons": [] if void else [button(ending, "games_match", row.id)],
        }
        try:
            if ended := _ended(row.id):
                context["result"] = story.result(row, ended.state)
                context["rules"] = in_words(ended.state.rules)
                context["table"] = story.table(row, read.position_at(ended, at).state)
        except BrokenLog as error:
            context["damage"] = str(error)
        return context

    def check_again(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        audit_one(match_id, timezone.now)
        return redirect(self.url_name("change"), match_id)

    def download(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        try:
            ended = _ended(match_id)
        except BrokenLog:
            return self.back_to_list(request, "That match's log is damaged, so it has no record.")
        if not ended:
            return self.back_to_list(request, "Only a match that has ended has a record.")
        record = record_of(ended) | {"players": [occupant.name for occupant in ended.occupants]}
        disposition = content_disposition_header(True, f"durak-{match_id}.json")
        headers = {"Content-Disposition": disposition}
        return HttpResponse(encode(record), content_type="application/json", headers=headers)

    def match(self, match: Match) -> str:
        return cells.short(match.id)

    def players(self, match: Match) -> str:
        return cells.company(match.participants.all())

    @admin.display(description="Status")
    def state(self, match: Match) -> str:
        return state_of(match)

    def moves(self, match: Match) -> int:
        return match.seq

    def started(self, match: Match) -> str:
        return cells.ago(match.created_at)

    def audit(self, match: Match) -> str:
        if match.audit_fault:
            return cells.badge("failed")
        return cells.badge("passed") if match.audited_at else "Not yet"


def listed() -> QuerySet[Match]:
    occupants = Prefetch(
        "participants", Participant.objects.select_related("player").order_by("seat")
    )
    return Match.objects.prefetch_related(occupants).order_by("-created_at")


def state_of(match: Match) -> str:
    return cells.badge("stuck" if _is_stuck(match) else match.status)


def _is_stuck(match: Match) -> bool:
    return match.due_at is not None and match.due_at < timezone.now() - finding.STUCK_AFTER


def _ended(match_id: UUID) -> LoadedMatch | None:
    """The only way from here to hidden cards. The log itself must say that the match is over."""
    if not Match.objects.filter(pk=match_id, ended_at__isnull=False).exists():
        return None
    loaded = read.load(match_id)
    return loaded if loaded.state.ended else None


def _played_by(player_ids: list[UUID]) -> Q:
    occupants = Participant.objects.filter(player__in=player_ids)
    return Q(pk__in=list(occupants.values_list("match_id", flat=True)))


def _entry_asked_for(request: HttpRequest, *, default: int, last: int) -> int:
    try:
        return max(1, min(int(request.GET.get("at", default)), last))
    except ValueError:
        return default
