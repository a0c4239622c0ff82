"""Keeping one kind of work from holding up another on a web node."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from contextvars import copy_context
from typing import TypeVar
from weakref import WeakValueDictionary

from prometheus_client import Counter

from api_schema.problems import Problem

Result = TypeVar("Result")
View = TypeVar("View", bound=Callable[..., object])

REFUSED = Counter("durak_refused", "Work that found its lane full.", ["lane"])

RETRY_SECONDS = 2
_SHARES = 4  # one caller can fill only a quarter of a queue
_AT_ONCE = nullcontext()


class Busy(Problem):
    def __init__(self) -> None:
        super().__init__("unavailable", retry_after=RETRY_SECONDS)


class Lane:
    """A few places, each with a thread, and a queue of bounded length and wait. Past those: `Busy`.

    A `caller`, such as an address, has only a few in the queue proper, so its burst waits behind
    itself. Work on one `subject`, such as a room, takes turns, so a locked room holds one place.
    """

    def __init__(
        self,
        name: str,
        *,
        places: int,
        per_caller: int = 64,
        length: int = 4000,
        patience: float = 5,
    ) -> None:
        self.name, self.places = name, places
        self._per_caller, self._length, self._patience = per_caller, length, patience
        self._queue = _Queue(places, length)
        self._callers: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()
        self._subjects: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(places, thread_name_prefix=name)

    async def run(
        self, work: Callable[[], Result], caller: Hashable = None, subject: Hashable = None
    ) -> Result:
        queues = await self._wait_in(self._queues_for(caller, subject))
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, copy_context().run, work)
        finally:
            _leave(queues)

    @asynccontextmanager
    async def place(self, caller: Hashable = None, subject: Hashable = None) -> AsyncIterator[None]:
        queues = await self._wait_in(self._queues_for(caller, subject))
        try:
            yield
        finally:
            _leave(queues)

    def _queues_for(self, caller: Hashable, subject: Hashable) -> list["_Queue"]:
        queues = []
        if caller is not None:
            share = _Queue(self._per_caller, self._length // _SHARES)
            queues.append(self._callers.setdefault(caller, share))
        if subject is not None:
            queues.append(self._subjects.setdefault(subject, _Queue(1, self._length)))
        return [*queues, self._queue]

    async def _wait_in(self, queues: list["_Queue"]) -> list["_Queue"]:
        """Take a turn in all of them, or in none."""
        if any(queue.waiting >= queue.length for queue in queues):
            raise self._refusal()
        give_up_at = asyncio.get_running_loop().time() + self._patience
        taken: list[_Queue] = []
        for queue in queues:
            queue.waiting += 1
        try:
            for queue in queues:
                async with asyncio.timeout_at(give_up_at) if queue.turns.locked() else _AT_ONCE:
                    await queue.turns.acquire()
                    taken.append(queue)
        except BaseException as error:
            _leave(taken)
            if isinstance(error, TimeoutError):
                raise self._refusal() from None
            raise
        finally:
            for queue in queues:
                queue.waiting -= 1
        return taken

    def _refusal(self) -> Busy:
        REFUSED.labels(self.name).inc()
        return Busy()


class _Queue:
    def __init__(self, places: int, length: int) -> None:
        self.turns = asyncio.Semaphore(places)
        self.length, self.waiting = length, 0


def _leave(queues: list[_Queue]) -> None:
    for queue in reversed(queues):
        queue.turns.release()


def with_lanes(view: View, **lanes: Lane) -> View:
    """What `Endpoint.lanes` does, for a view that is a function."""
    view.__dict__["lanes"] = lanes
    return view
