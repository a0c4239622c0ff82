"""Keeping somebody out of a room, and letting them in again."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from accounts.sockets import access_changed
from games.core.models import Bar
from games.core.realtime import notify
from games.core.store.sql import keep
from games.play.access import require_host
from games.play.rooms.table import acting

BARRED_FOR = timedelta(minutes=5)


def keep_out(
    *, room_id: UUID, player_id: UUID, until: datetime | None = None, by_host: bool = False
) -> None:
    if keep(Player, player_id):
        Bar.objects.update_or_create(
            room_id=room_id, player_id=player_id, defaults={"until": until, "by_host": by_host}
        )
        access_changed(player_id)  # they may be watching


def bar_as_host(*, room_id: UUID, player_id: UUID) -> None:
    """A moderator's bar stays theirs, or the host could then lift it."""
    if not Bar.objects.filter(room=room_id, player=player_id, until=None).exists():
        keep_out(room_id=room_id, player_id=player_id, by_host=True)


def hosts_bars(room_id: UUID) -> QuerySet[Bar]:
    return Bar.objects.filter(room=room_id, by_host=True)


def lift_bar(*, room_id: UUID, host_id: UUID, player_id: UUID, now: datetime) -> None:
    with acting(room_id, host_id, now=now) as table:
        require_host(table, host_id)
        if hosts_bars(room_id).filter(player=player_id).delete()[0]:
            notify.inbox_changed(player_id)  # an invitation may be good again
