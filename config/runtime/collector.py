"""Garbage collection in pauses short enough for thousands of sockets.

Python collects when objects outnumber those freed. Here each move frees what the last one made, so
it waits, and then walks every room's newest objects at once. A full collection stops every socket,
and a closed socket leaves it nothing to find, so it is kept for a heap that sockets do not explain.
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.core.realtime.metrics import COLLECTION_SECONDS

YOUNG_SECONDS = 0.25
YOUNG_PER_LOOK = 40
GROWTH_BEFORE_FULL = 2
BLOCKS_PER_SOCKET = 400  # with its share of a room and a match
_MOST_PUT_OFF = 8
_NEVER = 2**31 - 1

_making_garbage = 0


@contextmanager
def making_garbage() -> Iterator[None]:
    """Around a request: it leaves cycles, which would count as old if a collection met them now."""
    global _making_garbage
    _making_garbage += 1
    try:
        yield
    finally:
        _making_garbage -= 1


async def collect_steadily(sockets: Callable[[], int]) -> None:
    gc.freeze()  # or every full collection walks all of Django
    gc.set_threshold(10_000, 10, _NEVER)
    at_rest = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PER_LOOK):
            await asyncio.sleep(YOUNG_SECONDS)
            put_off = _making_garbage and gc.get_count()[1] < _MOST_PUT_OFF
            _collect(0 if put_off else 1)
        for_sockets = BLOCKS_PER_SOCKET * sockets()
        if sys.getallocatedblocks() > GROWTH_BEFORE_FULL * (at_rest + for_sockets):
            _collect(2)
            at_rest = max(at_rest, sys.getallocatedblocks() - for_sockets)


@COLLECTION_SECONDS.time()
def _collect(generation: int) -> None:
    gc.collect(generation)
