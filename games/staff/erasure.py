"""Removing a player for good. Logs and records hold seats, never names, so they are untouched."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player, RecoveryCode, Token
from accounts.models.players import IS_GUEST
from accounts.sockets import access_changed
from accounts.tokens import lock_player
from api_schema.problems import Problem
from games.core.failures import skip_on_error
from games.core.journal.facts import PlayerDeleted
from games.core.journal.writing import record
from games.core.models import Presence
from games.core.store.sql import hold_lock
from games.lobby.standings import boards
from games.play.rooms.eviction import evict
from games.play.rooms.opening import open_rooms_showing
from games.play.rooms.players import outdate_match_in
from games.staff.redaction import banned_acquaintances

IDLE_AFTER = timedelta(days=365)
MOST_PER_RUN = 5000
_SEEN_PRECISION = timedelta(days=1)


@transaction.atomic
def erase(*, player_id: UUID, by: str = "player", now: datetime) -> None:
    """Leave every room, then delete the player and all that hangs on them."""
    if not hold_for_erasure(player_id):
        raise Problem("unauthenticated")
    access_changed(player_id)
    for room_id in open_rooms_showing(player_id):
        evict(room_id=room_id, player_id=player_id, reason="left", by=by, now=now)
        outdate_match_in(room_id)  # sockets hold a copy of it, with the name in it
    boards.forget_player(player_id)
    # The full lock keeps out new rows that point here. Taken before the rooms, it could deadlock.
    Player.objects.select_for_update().get(pk=player_id).delete()
    record(PlayerDeleted(player_id=player_id), now)


def hold_off_erasures() -> None:
    """Until this transaction ends. This lock comes before all others.

    An erasure changes rows that two players share, such as reports, and in no fixed order.
    """
    hold_lock(b"erasure")


def hold_for_erasure(player_id: UUID) -> bool:
    """Take the locks that `erase` begins with, in their order. False if the player is gone."""
    hold_off_erasures()
    for each in sorted([*banned_acquaintances(player_id), player_id], key=str):
        lock_player(each)
    return Player.objects.filter(pk=player_id).exists()


def forget_idle_guests(now: datetime) -> None:
    _see_those_connected(now)
    for player_id in _idle_guests(now).values_list("id", flat=True)[:MOST_PER_RUN]:
        with skip_on_error(f"forgetting guest {player_id}"), transaction.atomic():
            hold_for_erasure(player_id)
            if _idle_guests(now).filter(pk=player_id).exists():  # they may just have come back
                erase(player_id=player_id, by="system", now=now)


def _see_those_connected(now: datetime) -> None:
    """A socket shows its token only once, however long it stays open."""
    stale = now - _SEEN_PRECISION
    tokens = Token.objects.filter(pk__in=Presence.objects.values("token_id"), used_at__lt=stale)
    for token_id, player_id in tokens.values_list("id", "player_id"):
        Player.objects.filter(pk=player_id).update(seen_at=now)
        Token.objects.filter(pk=token_id).update(used_at=now)


def _idle_guests(now: datetime) -> QuerySet[Player]:
    idle = Player.objects.filter(seen_at__lt=now - IDLE_AFTER - _SEEN_PRECISION)
    may_return = RecoveryCode.objects.filter(token=None).values("pk")
    return idle.filter(IS_GUEST).exclude(pk__in=may_return).order_by("seen_at")
