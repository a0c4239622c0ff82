"""Who is on the leaderboards. Every change to a rating goes through `changing`, which keeps count.

Ratings are locked after any player or room, in order of id, and rungs after them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet

from games.core.store.sql import save
from games.lobby.ratings.models import PROVISIONAL_FOR, RANKED_AFTER_OPPONENTS, Rating, Rung
from games.lobby.ratings.skill import Skill

IDLE_AFTER = timedelta(days=30)
RATINGS_PER_BATCH = 500

Rungs = Counter[tuple[str, int]]  # players, by queue and rating

_CHANGEABLE = (
    "player_id",
    "value",
    *Skill._fields,
    "matches",
    "opponents",
    "known_opponents",
    "played_at",
    "listed",
    "review_at",
)
_ADD_TO_RUNG = f"""
    INSERT INTO {Rung._meta.db_table} AS rung (queue_id, value, players) VALUES (%s, %s, %s)
    ON CONFLICT (queue_id, value) DO UPDATE SET players = rung.players + excluded.players
"""


@contextmanager
def changing(ratings: QuerySet[Rating], now: datetime) -> Iterator[dict[int, Rating]]:
    """Lock these ratings. Afterwards, list or unlist each, and save those that differ."""
    with transaction.atomic():
        held = ratings.select_for_update(no_key=True).order_by("id").values_list("id", flat=True)
        # Read apart from the locking, so as to see what was done to their players meanwhile.
        rows = with_players(Rating.objects.filter(pk__in=list(held))).in_bulk()
        before = {key: _columns(rating) for key, rating in rows.items()}
        were_listed = _count(rows.values())

        yield rows

        for key, rating in rows.items():
            rating.listed, rating.review_at = standing(rating, now)
            if _columns(rating) != before[key]:
                save(rating, _CHANGEABLE)
        change = _count(rows.values())
        change.subtract(were_listed)
        add_to_rungs(change)


class Needs(NamedTuple):
    """What a player has yet to do to be ranked."""

    account: bool
    matches: int
    known_opponents: int
    recent_match: bool


def needs(rating: Rating, now: datetime) -> Needs:
    return Needs(
        account=not rating.player or rating.player.is_guest,
        matches=max(PROVISIONAL_FOR - rating.matches, 0),
        known_opponents=max(RANKED_AFTER_OPPONENTS - rating.known_opponents, 0),
        recent_match=bool(rating.played_at and rating.played_at + IDLE_AFTER <= now),
    )


def standing(rating: Rating, now: datetime) -> tuple[bool, datetime | None]:
    """Whether a rating belongs on the leaderboard, and when time alone will change that."""
    player = rating.player
    if not (player and rating.played_at) or hasattr(player, "exclusion") or any(needs(rating, now)):
        return False, None
    if player.is_banned(now):
        return False, player.banned_until
    return True, rating.played_at + IDLE_AFTER


def with_players(ratings: QuerySet[Rating]) -> QuerySet[Rating]:
    joined = ratings.select_related("player__credentials", "player__exclusion")
    return joined.prefetch_related("player__identities")


def review_player(player_id: UUID, now: datetime) -> None:
    """Call this in the transaction that changes anything which `standing` asks of a player."""
    with changing(Rating.objects.filter(player_id=player_id), now):
        pass


def forget_player(player_id: UUID, now: datetime) -> None:
    with changing(Rating.objects.filter(player_id=player_id), now) as ratings:
        for rating in ratings.values():
            rating.player = None


def review_due(now: datetime) -> None:
    """Take off those who have become idle, and put back those whose ban has run out."""
    due = Rating.objects.filter(review_at__lte=now).order_by("review_at")
    while batch := list(due.values_list("id", flat=True)[:RATINGS_PER_BATCH]):
        with changing(Rating.objects.filter(pk__in=batch), now):
            pass


def add_to_rungs(change: Rungs) -> None:
    if rows := [(*rung, players) for rung, players in sorted(change.items()) if players]:
        with connection.cursor() as cursor:
            cursor.executemany(_ADD_TO_RUNG, rows)


def _count(ratings: Iterable[Rating]) -> Rungs:
    return Counter((rating.queue_id, rating.value) for rating in ratings if rating.listed)


def _columns(rating: Rating) -> list[object]:
    return [getattr(rating, name) for name in _CHANGEABLE]
