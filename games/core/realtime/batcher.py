"""Work done in batches on a thread of its own, so that whoever asks for it need not wait."""

import atexit
import logging
import os
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

_TIDY_SECONDS = 0.05


class Batcher(Generic[Item]):
    """Hands items to `deliver` in order, in batches. A batch that fails is dropped.

    It rests after each batch, so a lone item goes at once and a stream of them shares trips.
    `tidy` is called soon after a batch, but under a stream of them only every so often.
    """

    def __init__(
        self,
        name: str,
        deliver: Callable[[list[Item]], None],
        *,
        rest: float,
        tidy: Callable[[], None] | None = None,
    ) -> None:
        self._name = name
        self._rest = rest
        self._deliver = deliver
        self._tidy = tidy
        self._tidy_at: float | None = None
        self._reset()
        os.register_at_fork(after_in_child=self._reset)
        atexit.register(self.flush)

    def send(self, item: Item) -> None:
        if not self._started:
            self._start()
        self._waiting.put(item)

    def flush(self, timeout: float = 2) -> None:
        """Wait for what has been sent so far."""
        if self._started:
            done = threading.Event()
            self._waiting.put(done)
            done.wait(timeout)

    def _reset(self) -> None:
        self._waiting: queue.SimpleQueue[Item | threading.Event] = queue.SimpleQueue()
        self._starting = threading.Lock()
        self._started = False

    def _start(self) -> None:
        with self._starting:
            if not self._started:
                threading.Thread(target=self._run, name=self._name, daemon=True).start()
                self._started = True

    def _next(self) -> Item | threading.Event:
        if self._tidy and self._tidy_at:
            if (left := self._tidy_at - time.monotonic()) > 0:
                with suppress(queue.Empty):
                    return self._waiting.get(timeout=left)
            with suppress(Exception):  # nothing may end this thread
                self._tidy()
        item = self._waiting.get()
        self._tidy_at = time.monotonic() + _TIDY_SECONDS
        return item

    def _run(self) -> None:
        failing = False
        while True:
            batch = [self._next()]
            batch += [self._waiting.get() for _ in range(self._waiting.qsize())]
            try:
                if items := [item for item in batch if not isinstance(item, threading.Event)]:
                    self._deliver(items)
                    failing = False
            except Exception as error:
                if not failing:
                    logger.warning("Cannot deliver %s: %s", self._name, error)
                failing = True
            for item in batch:
                if isinstance(item, threading.Event):
                    item.set()
            if self._rest:
                time.sleep(self._rest)
