"""Players: their standing, ratings, rooms and reports. Never their tokens or credentials."""

from datetime import datetime
from uuid import UUID

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player, RecoveryCode
from accounts.models.players import banned
from games.core.models import Room
from games.lobby import conduct
from games.lobby.ratings.models import earned_by
from games.lobby.ratings.voiding import recent_matches_of
from games.staff import meetings
from games.staff.admin import cells, finding, reports, rooms, tournaments, trail
from games.staff.admin.acting import WORDING, Acting, button, ids_in
from games.staff.admin.base import Choices, Context, choice_filter
from games.staff.decisions import Kind, Subject
from games.staff.sanctions import online_rooms_of

MOST_VOIDED_AT_ONCE = 200
VOID_RECENT = WORDING[Kind.VOID]._replace(
    label="Void recent matches",
    consequence=f"These are their rated and tournament matches of the last 30 days, up to"
    f" {MOST_VOIDED_AT_ONCE} at a time. Everybody in them gets back the points that they lost, and"
    " loses those that they won. This cannot be undone.",
)


def recent_matches(player_id: UUID) -> list[Subject]:
    latest = recent_matches_of(player_id, timezone.now()).values_list("room_id", "id")
    return [Subject(player_id, *ids) for ids in latest[:MOST_VOIDED_AT_ONCE]]


def _standings(now: datetime) -> Choices:
    return {
        "banned": ("Banned", banned(now)),
        "unranked": ("Taken off the leaderboards", Q(exclusion__isnull=False)),
    }


def _ways_in(player: Player) -> list[str]:
    """Their kinds only: never a username, nor who the player is to a provider."""
    providers = player.identities.order_by("provider").values_list("provider", flat=True)
    held = {
        "Password": hasattr(player, "credentials"),
        "Recovery code": RecoveryCode.objects.filter(player=player, token=None).exists(),
    }
    return [*map(str.capitalize, providers), *(way for way, has in held.items() if has)]


@admin.register(Player)
class PlayerAdmin(Acting):
    list_display = ("name", "short_id", "standing", "joined", "last_seen")
    list_filter = (choice_filter("standing", _standings),)
    ordering = ("-created_at",)
    search_help_text = "Name or id"
    page_template = "moderation/player.html"
    kinds = (
        Kind.BAN,
        Kind.LIFT_BAN,
        Kind.RESET_NAME,
        Kind.REMOVE_PLAYER,
        Kind.UNRANK,
        Kind.RANK_AGAIN,
        Kind.VOID,
    )
    wording = WORDING | {Kind.VOID: VOID_RECENT}

    def matching(self, request: HttpRequest, words: str) -> Q:
        return Q(pk__in=finding.players_named(request, words))

    def subjects(self, request: HttpRequest, row: Player, kind: Kind) -> list[Subject]:
        if kind == Kind.VOID:
            return recent_matches(row.id)
        if kind != Kind.REMOVE_PLAYER:
            return [Subject(player_id=row.id)]
        room_ids = online_rooms_of(row.id)
        if named := ids_in(request, "room"):
            room_ids = list(Room.objects.filter(pk=named[0]).values_list("id", flat=True))
        return [Subject(player_id=row.id, room_id=room_id) for room_id in room_ids]

    def describe(self, row: Player, subject: Subject) -> str:
        if subject.match_id:
            return f"Match {cells.short(subject.match_id)} · {row.name}"
        where = f"in room {cells.short(subject.room_id)}" if subject.room_id else ""
        return " · ".join(filter(None, (row.name, where, cells.standing(row))))

    def page_context(self, request: HttpRequest, row: Player) -> Context:
        now, unranked = timezone.now(), hasattr(row, "exclusion")
        lifting = [Kind.LIFT_BAN] if row.is_banned(now) else []
        kinds = (*lifting, Kind.BAN, Kind.RESET_NAME, Kind.RANK_AGAIN if unranked else Kind.UNRANK)
        voiding = [Kind.VOID] if recent_matches_of(row.id, now).exists() else []
        cooling_until = conduct.cooling_down_until(row.id, now)
        return {
            "title": row.name,
            "player": row,
            "buttons": [
                button(kind, "accounts_player", row.id)._replace(wording=self.wording[kind])
                for kind in (*kinds, *voiding)
            ],
            "ways_in": _ways_in(row),
            "unranked": unranked,
            "ratings": earned_by(row),
            "entries": tournaments.latest_of(row),
            "faults": conduct.recent_faults(row.id, now),
            "rooms_remembered": conduct.ROOMS_REMEMBERED,
            "cooling_until": cooling_until if cooling_until > now else None,
            "rooms": rooms.listed().filter(pk__in=meetings.rooms_of([row.id]))[:10],
            "reports": reports.latest(row.reports.all()),
            "flags": row.flags.order_by("-raised_at")[:10],
            "actions": trail.latest(player_id=row.id),
        }

    @admin.display(description="Id")
    def short_id(self, player: Player) -> str:
        return cells.short(player.id)

    def standing(self, player: Player) -> str:
        ban = cells.standing(player)
        return cells.badge(ban, "bad") if ban else "Can play"

    def joined(self, player: Player) -> str:
        return cells.ago(player.created_at)

    def last_seen(self, player: Player) -> str:
        return f"{player.seen_at.day} {player.seen_at:%b %Y}"
