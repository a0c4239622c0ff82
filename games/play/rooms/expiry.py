"""Expiring rooms in which no person has acted for a long time."""

from datetime import datetime
from uuid import UUID

from games.core.failures import skip_on_error
from games.core.models import Match, Room
from games.core.models.rooms import MODES, lifetime
from games.play.rooms.table import changing

MOST_PER_SWEEP = 200


def expire_idle_rooms(now: datetime) -> None:
    for mode in MODES:
        idle = Room.objects.filter(status="open", mode=mode, acted_at__lte=now - lifetime(mode))
        for room_id in idle.order_by("acted_at").values_list("id", flat=True)[:MOST_PER_SWEEP]:
            with skip_on_error(f"expiring room {room_id}"):
                _expire_if_idle(room_id, now)


def _expire_if_idle(room_id: UUID, now: datetime) -> None:
    with changing(room_id, now=now) as table:
        room = table.room
        if room.match_id:  # read again under its lock: a move may have just landed
            room.match = Match.objects.get(pk=room.match_id)
        if room.expires_at > now:
            Room.objects.filter(pk=room_id).update(acted_at=room.last_acted_at)
        elif room.status == "open":
            table.shut("expired", reason="expired", by="system")
