"""Rate limits, counted in Redis so that nodes share them. Without it, each counts alone."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from django.conf import settings
from limits import parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis.backoff import NoBackoff
from redis.retry import Retry

from api_schema.problems import Problem

logger = logging.getLogger(__name__)

MOST_OPEN_ROOMS = 50
MOST_SOCKETS = 10

RATES = {
    # By address. A school or a mobile carrier puts many people behind one.
    "guests": parse("1000/hour"),
    "failed_sign_ins": parse("100/10 minutes"),
    "passwords": parse("300/minute"),  # right or wrong, each costs a hash
    "failed_invites": parse("100/10 minutes"),
    "verifications": parse("60/minute"),
    # By player.
    "moves": parse("600/minute"),
    "frames": parse("1200/minute"),
    "reactions": parse("20/minute"),
    "hints": parse("60/minute"),
    "analyses": parse("60/hour"),
    "puzzle_moves": parse("600/minute"),  # with no token, by address
    "match_puzzles": parse("30/minute"),
    "reports": parse("20/hour"),
    "friend_requests": parse("20/hour"),
    "invitations": parse("20/hour"),
    "exports": parse("5/hour"),
    "notifications": parse("10/10 minutes"),  # to them, from one room, not counting turns
}

_WARNING_RATE = parse("1/minute")
_in_process = FixedWindowRateLimiter(MemoryStorage())  # for while Redis is down


def spend(limit: str, who: object) -> None:
    """Count one use, and raise `rate_limited` if it is one too many."""
    if settings.DURAK_RATE_LIMITS:
        try:
            _count(_limiter(), limit, who)
        except StorageError as error:
            if _in_process.hit(_WARNING_RATE):
                logger.warning("Rate limits are counted in this process: %s", error.storage_error)
            _count(_in_process, limit, who)


@contextmanager
def counting_failures(limit: str, who: object, code: str) -> Iterator[None]:
    """Count each problem with this code. Past the limit, even a right guess is refused."""
    if settings.DURAK_RATE_LIMITS:
        for limiter in (_in_process, _limiter()):  # a full Redis answers, but counts nothing
            with suppress(StorageError):
                if not limiter.test(RATES[limit], limit, str(who)):
                    raise _too_many(limiter, limit, who)
    try:
        yield
    except Problem as problem:
        if problem.code == code:
            spend(limit, who)
        raise


def _count(limiter: FixedWindowRateLimiter, limit: str, who: object) -> None:
    if not limiter.hit(RATES[limit], limit, str(who)):
        raise _too_many(limiter, limit, who)


def _too_many(limiter: FixedWindowRateLimiter, limit: str, who: object) -> Problem:
    window = limiter.get_window_stats(RATES[limit], limit, str(who))
    return Problem("rate_limited", retry_after=max(1, math.ceil(window.reset_time - time.time())))


@cache
def _limiter() -> FixedWindowRateLimiter:
    if not settings.REDIS_URL:
        return FixedWindowRateLimiter(MemoryStorage())
    storage = RedisStorage(
        settings.DURAK_LIMITS_REDIS_URL,
        wrap_exceptions=True,
        socket_timeout=0.25,
        socket_connect_timeout=0.25,
        retry=Retry(NoBackoff(), 1),  # type: ignore[arg-type]
    )
    return FixedWindowRateLimiter(storage)
