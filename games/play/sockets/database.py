"""Running services from the event loop.

Channels' own helper puts every socket's queries on one thread, where one lock wait stalls all.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db import close_old_connections

from api_schema.lanes import Lane

Result = TypeVar("Result")

SOCKETS = Lane("sockets", places=8)
WATCHERS = Lane("watchers", places=1)
HEARTBEAT = Lane("heartbeat", places=1)
DEPARTURES = Lane("departures", places=1)


async def in_thread(service: Callable[[], Result], lane: Lane = SOCKETS) -> Result:
    return await lane.run(partial(_releasing, service))


def _releasing(service: Callable[[], Result]) -> Result:
    try:
        return service()
    finally:
        close_old_connections()
