"""Values as a moderator reads them. Players' words are escaped here or by the template."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from accounts.models import Player
from games.core.models import Participant, Room, Seat

MODES = {"online": "Online", "computer": "Against bots", "same_device": "One device"}
GONE = "Deleted player"
_TONES = {
    "open": "good",
    "running": "good",
    "playing": "good",
    "between_hands": "good",
    "resolved": "good",
    "passed": "good",
    "stuck": "bad",
    "failed": "bad",
}


def badge(status: str, tone: str = "") -> str:
    label = status[:1].upper() + status[1:].replace("_", " ")
    return format_html('<span class="m-badge {}">{}</span>', tone or _TONES.get(status, ""), label)


def report_badge(status: str) -> str:
    return badge(status, "warning" if status == "open" else "")


def short(key: UUID) -> str:
    return key.hex[:8]


def link(model: str, key: UUID, text: str) -> str:
    url = reverse(f"admin:{model}_change", args=[key])
    return format_html('<a class="m-link" href="{}"><bdi>{}</bdi></a>', url, text)


def player_link(player: Player | None) -> str:
    return link("accounts_player", player.id, player.name) if player else GONE


def room_link(room_id: UUID) -> str:
    return link("games_room", room_id, f"Room {short(room_id)}")


def room_kind(room: Room) -> str:
    if room.reference is not None:
        return f"Arranged: {room.reference}" if room.reference else "Arranged"
    if room.tournament_id:
        return link("tournaments_tournament", room.tournament_id, f"Tournament: {room.queue_id}")
    if room.queue_id:
        return f"Quick match: {room.queue_id}"
    return "Listed table" if room.listed else MODES[room.mode]


def ago(time: datetime) -> str:
    recent = (timezone.now() - time).total_seconds() < 60
    return format_html(
        '<time datetime="{}" title="{}">{}</time>',
        time.isoformat(),
        moment(time),
        "just now" if recent else f"{timesince(time, depth=1)} ago",
    )


def moment(time: datetime) -> str:
    return f"{time.day} {time:%b %Y, %H:%M} UTC"


def ban_term(until: datetime | None) -> str:
    return f"until {moment(until)}" if until else "for good"


def standing(player: Player) -> str:
    return f"Banned {ban_term(player.banned_until)}" if player.is_banned(timezone.now()) else ""


def company(seats: Iterable[Seat | Participant]) -> str:
    """Who is at a table, as plain text: "Vera, Oleg, 2 bots"."""
    seats = list(seats)
    names = list({seat.player.id: seat.player.name for seat in seats if seat.player}.values())
    if bots := sum(1 for seat in seats if seat.bot and not seat.player):
        names.append("a bot" if bots == 1 else f"{bots} bots")
    return ", ".join(names) or "Nobody"
