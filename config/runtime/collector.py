"""Garbage collection in pauses short enough for thousands of sockets.

Python collects when objects outnumber those freed. Here each move frees what the last one made, so
it waits, and then walks every room's newest objects at once. Full collections find next to nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_SECONDS = 0.25
YOUNG_PER_LOOK = 40
GROWTH_BEFORE_FULL = 1.1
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


async def collect_steadily() -> None:
    """Collect young objects often, and old ones only when the heap has grown."""
    gc.freeze()  # or every full collection walks all of Django
    gc.set_threshold(10_000, 10, _NEVER)
    settled = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PER_LOOK):
            await asyncio.sleep(YOUNG_SECONDS)
            put_off = _making_garbage and gc.get_count()[1] < _MOST_PUT_OFF
            gc.collect(0 if put_off else 1)
        if sys.getallocatedblocks() > GROWTH_BEFORE_FULL * settled:
            gc.collect()
            settled = sys.getallocatedblocks()
        settled = min(settled, sys.getallocatedblocks())
