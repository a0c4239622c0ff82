"""Rooms."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from api_schema.problems import Problem
from games.core.models import Bar, Match, Queue, Room, Seat
from games.core.models.rooms import ROOM_STATUSES
from games.core.store.rooms import load_room
from games.engine.rules import Rules
from games.play.rooms.invite_codes import read_invite_code
from games.staff import meetings
from games.staff.admin import cells, finding, matches, reports, story, trail
from games.staff.admin.acting import Acting, Button, button
from games.staff.admin.base import Choices, Context, IdRange, choice_filter, column_filter
from games.staff.admin.rules import in_words
from games.staff.decisions import Kind, Subject


def _activity(now: datetime) -> Choices:
    day_ago, week_ago = now - timedelta(days=1), now - timedelta(weeks=1)
    return {
        "live": ("Live now", finding.live(now)),
        "day": ("In the last day", partial(finding.active_since, day_ago)),
        "week": ("In the last week", partial(finding.active_since, week_ago)),
        "idle": ("None for a week", partial(finding.idle_since, week_ago)),
    }


def _access(now: datetime) -> Choices:
    return {
        "private": ("Private", Q(listed=False, queue=None)),
        "listed": ("Listed", Q(listed=True)),
        "quick": ("Quick match", Q(queue__isnull=False, tournament_id=None)),
        "tournament": ("Tournament", Q(tournament_id__isnull=False)),
        "rated": ("Rated", Q(pk__in=Match.objects.filter(rated=True).values("room"))),
    }


def _queues(now: datetime) -> Choices:
    return {name: (name, Q(queue=name)) for name in Queue.objects.values_list("name", flat=True)}


@admin.register(Room)
class RoomAdmin(Acting):
    list_display = ("room", "players", "kind", "state", "latest_match", "last_active")
    list_filter = (
        choice_filter("activity", _activity),
        column_filter("status", {status: status.capitalize() for status in ROOM_STATUSES}),
        column_filter("mode", cells.MODES),
        choice_filter("kind", _access),
        choice_filter("queue", _queues),
    )
    ordering = ("-created_at",)
    search_help_text = "Player's name, invite code, or an id"
    page_template = "moderation/room.html"
    kinds = (Kind.CLOSE_ROOM, Kind.ABANDON_MATCH, Kind.REPLACE_INVITE)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return listed()

    def matching(self, request: HttpRequest, words: str) -> Q:
        with suppress(Problem):
            return Q(invite_code=read_invite_code(words))
        return Q(pk__in=meetings.rooms_of(finding.players_named(request, words)))

    def with_id(self, ids: IdRange) -> Q:
        return ids.of("pk", "tournament_id") | Q(
            pk__in=meetings.rooms_of(finding.players_with(ids))
        )

    def subjects(self, request: HttpRequest, row: Room, kind: Kind) -> list[Subject]:
        match_id = row.match_id if kind == Kind.ABANDON_MATCH else None
        return [Subject(room_id=row.id, match_id=match_id)]

    def describe(self, row: Room, subject: Subject) -> str:
        return f"Room {cells.short(row.id)} · {self.players(row)}"

    def page_context(self, request: HttpRequest, row: Room) -> Context:
        loaded = load_room(row.id)
        return {
            "title": f"Room {cells.short(row.id)}",
            "room": row,
            "invite": " ".join(re.findall("....", row.invite_code or "")),
            "rules": _rules_in_words(row),
            "bars": Bar.holding(timezone.now()).filter(room=row).select_related("player"),
            "seats": [_seat(row, seat, seat.player_id in loaded.online) for seat in loaded.seats],
            "rated": row.rated or row.matches.filter(rated=True).exists(),
            "buttons": _buttons(row),
            "matches": matches.listed().filter(room=row)[:10],
            "log": story.log_around(row.match, row.match.seq) if row.match else None,
            "reports": reports.latest(row.reports.all()),
            "actions": trail.latest(room_id=row.id),
        }

    def room(self, room: Room) -> str:
        return cells.short(room.id)

    def players(self, room: Room) -> str:
        return cells.company(room.seats.all())

    @admin.display(description="Mode")
    def kind(self, room: Room) -> str:
        return cells.room_kind(room)

    @admin.display(description="Status")
    def state(self, room: Room) -> str:
        return cells.badge(room.status)

    def latest_match(self, room: Room) -> str:
        return matches.state_of(room.match) if room.match else "None yet"

    def last_active(self, room: Room) -> str:
        return cells.ago(room.last_acted_at)


def listed() -> QuerySet[Room]:
    """Related rows are fetched for one page only: a join would be made before the page is cut."""
    seats = Seat.objects.select_related("player").order_by("number")
    return Room.objects.prefetch_related("match", Prefetch("seats", seats)).order_by("-created_at")


def _buttons(room: Room) -> list[Button]:
    if room.status != "open":
        return []
    buttons = [button(Kind.CLOSE_ROOM, "games_room", room.id)]
    if room.match_id and room.in_play:
        buttons.append(button(Kind.ABANDON_MATCH, "games_match", room.match_id))
    if room.invite_code:
        buttons.append(button(Kind.REPLACE_INVITE, "games_room", room.id))
    return buttons


def _seat(room: Room, seat: Seat, connected: bool) -> dict[str, Any]:
    notes = {
        "host": seat.player_id and room.kind.has_host and seat.number == room.host,
        "connected": connected,
        f"rating {seat.rating}": seat.player_id and seat.rating is not None,
        "ready": seat.ready,
        "a bot is standing in": seat.player_id and seat.bot,
    }
    remove = None
    if seat.player_id and room.status == "open" and room.kind.ban_unseats:
        remove = button(Kind.REMOVE_PLAYER, "accounts_player", seat.player_id, room=room.id)
    return {"row": seat, "notes": [note for note in notes if notes[note]], "remove": remove}


def _rules_in_words(room: Room) -> dict[str, str]:
    return {
        **in_words(Rules(**room.rules)),
        "Turn clock": f"{room.turn_seconds} seconds" if room.turn_seconds else "None",
        "Pass clock": f"{room.pass_seconds} seconds" if room.pass_seconds else "The turn clock",
    }
