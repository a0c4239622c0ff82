"""The people whom a player has lately played."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from accounts.models import Block, Player
from games.core.models import Participant

MATCHES_REMEMBERED = 20


class Encounter(NamedTuple):
    player: Player
    room_id: UUID
    played_at: datetime


def recent_encounters(player_id: UUID) -> list[Encounter]:
    """The latest with each person, newest first, but for those whom the player has blocked."""
    own = Participant.objects.filter(player=player_id, match__room__mode="online").order_by("-id")
    matches = list(own.values_list("match_id", flat=True)[:MATCHES_REMEMBERED])
    others = (
        Participant.objects.filter(match__in=matches)
        .exclude(player=player_id)
        .exclude(player__in=Block.objects.filter(blocker=player_id).values("blocked"))
        .select_related("player", "match")
        .order_by("-match__created_at", "seat")
    )
    latest: dict[UUID, Encounter] = {}
    for seat in others:
        if seat.player:
            met = Encounter(seat.player, seat.match.room_id, seat.match.created_at)
            latest.setdefault(seat.player.id, met)
    return list(latest.values())
