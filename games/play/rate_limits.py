"""The two rate limits that every move counts against, kept without waiting for Redis.

Each process counts for itself, and adds its count to the other nodes' in the background.
"""

import math
import threading
import time
from collections import Counter
from typing import NamedTuple
from uuid import UUID

from django.conf import settings

from accounts.limits import RATES
from api_schema.problems import Problem
from games.core.realtime.batcher import Batcher
from games.core.realtime.layers import background_redis

SHARE_SECONDS = 0.25


class Use(NamedTuple):
    limit: str
    ends_at: int
    player_id: UUID


_counts: dict[str, tuple[int, Counter[UUID]]] = {}  # for each limit: its window's end, and uses
_lock = threading.Lock()


def spend(limit: str, player_id: UUID) -> None:
    """Count one use, and raise `rate_limited` if it is one too many."""
    if not settings.DURAK_RATE_LIMITS:
        return
    rate = RATES[limit]
    with _lock:
        now = time.time()
        ends_at = (int(now) // rate.get_expiry() + 1) * rate.get_expiry()
        uses = _window(limit, ends_at)
        uses[player_id] += 1
        too_many = uses[player_id] > rate.amount
    if settings.REDIS_URL:
        _batcher.send(Use(limit, ends_at, player_id))
    if too_many:
        raise Problem("rate_limited", retry_after=math.ceil(ends_at - now))


def _window(limit: str, ends_at: int) -> Counter[UUID]:
    if limit not in _counts or _counts[limit][0] != ends_at:
        _counts[limit] = ends_at, Counter()
    return _counts[limit][1]


def _share(spent: list[Use]) -> None:
    added = Counter(spent)
    windows = {(use.limit, use.ends_at) for use in added}
    pipeline = background_redis(settings.DURAK_LIMITS_REDIS_URL).pipeline(transaction=False)
    for (limit, ends_at, player_id), uses in added.items():
        pipeline.hincrby(_key(limit, ends_at), player_id.hex, uses)
    for limit, ends_at in windows:
        pipeline.expire(_key(limit, ends_at), RATES[limit].get_expiry())
    totals = pipeline.execute()
    with _lock:
        for (limit, ends_at, player_id), total in zip(added, totals, strict=False):
            current_end, counted = _counts[limit]
            if current_end == ends_at:
                counted[player_id] = max(counted[player_id], total)


def _key(limit: str, ends_at: int) -> str:
    return f"durak:rate:{limit}:{ends_at}"


_batcher = Batcher("rate counts", _share, rest=SHARE_SECONDS)
