"""Who must not be put at one table. Two who chose to be partners are never asked about."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, QuerySet

from accounts.models import Block
from games.core.models import Friendship, Seat
from games.lobby.models import Pairing

MOST_SHARED_MATCHES = 3  # rated, in a day: more would let two accounts feed one rating
AFTER_DECLINING = timedelta(seconds=60)
_DAY = timedelta(days=1)

Pairs = set[frozenset[UUID]]


def by_relation(players: Iterable[UUID], seats: int) -> Pairs:
    """A block; or, where two could gang up on a third, a friendship."""
    blocks = Block.objects.filter(blocker__in=players, blocked__in=players)
    pairs = list(blocks.values_list("blocker_id", "blocked_id"))
    if seats > 2:
        friends = Friendship.objects.filter(player__in=players, other__in=players, status="friend")
        pairs += friends.values_list("player_id", "other_id")
    return set(map(frozenset, pairs))


def by_daily_limit(players: Iterable[UUID], now: datetime) -> Pairs:
    """The query names them once. Named twice, PostgreSQL may try each against each other."""
    own = _rated_today(now).filter(player__in=players)
    counts = own.values_list("player_id", "room__pairings__player_id").annotate(n=Count("*"))
    met = {row[:2] for row in counts.filter(n__gte=MOST_SHARED_MATCHES)}
    return _pairs((one, other) for one, other in met if (other, one) in met)


def by_declining(players: Iterable[UUID], now: datetime) -> Pairs:
    """One of them has just declined a room with the other, who need not be among them."""
    declined = Seat.objects.filter(
        player__in=players,
        away__isnull=False,
        room__match=None,
        room__acted_at__gt=now - AFTER_DECLINING,
    )
    return _pairs(declined.values_list("player_id", "room__pairings__player_id"))


def met_too_often(player_id: UUID, now: datetime) -> dict[UUID, datetime]:
    """Those whom a player cannot be paired with again today, and until when."""
    met: defaultdict[UUID, list[datetime]] = defaultdict(list)
    own = _rated_today(now).filter(player=player_id).order_by("-at")
    for other_id, at in own.values_list("room__pairings__player_id", "at"):
        met[other_id].append(at)
    return {
        other_id: times[MOST_SHARED_MATCHES - 1] + _DAY
        for other_id, times in met.items()
        if other_id != player_id and len(times) >= MOST_SHARED_MATCHES
    }


def _rated_today(now: datetime) -> QuerySet[Pairing]:
    return Pairing.objects.filter(at__gt=now - _DAY, rated=True, room__match__isnull=False)


def _pairs(rows: Iterable[Iterable[UUID]]) -> Pairs:
    return {pair for pair in map(frozenset, rows) if len(pair) == 2}
