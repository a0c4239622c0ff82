"""Running Celery's worker and scheduler, as processes of their own or inside `durak serve`."""

import gc
import logging
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from celery.beat import Scheduler, Service
from celery.concurrency import thread
from celery.concurrency.base import apply_target
from celery.worker import WorkController, state
from celery.worker.consumer import Consumer

import games.tasks  # noqa: F401  (registers the tasks and their schedule)
from ai.warm import warm_up
from games.realtime.queue import DEFAULT_QUEUE, SEARCH_QUEUE, app

logger = logging.getLogger(__name__)

QUEUES = (DEFAULT_QUEUE, SEARCH_QUEUE)
THREADS = 4

# Each kind of slow work has threads of its own, so that none delays cheap bots, clocks or expiry.
_CORES = os.cpu_count() or 1
_LANES = {
    ("search",): _CORES,
    ("analyse",): 1,
    ("audit",): 1,
    ("push", "send_pushes"): 4,
    ("read_journal",): 1,
    ("forget_idle_guests",): 1,
}


class LanedPool(thread.TaskPool):
    executor: ThreadPoolExecutor

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lanes: dict[str, ThreadPoolExecutor] = {}
        for tasks, size in _LANES.items():
            self.lanes |= dict.fromkeys(tasks, ThreadPoolExecutor(size, tasks[0]))

    def on_apply(  # type: ignore[override]
        self, target: Any, args: Any, kwargs: Any, callback: Any, accept_callback: Any, **_: Any
    ) -> Any:
        lane = self.lanes.get(args[0], self.executor)
        with suppress(RuntimeError):  # it has stopped, and a sweep will find the work again
            return lane.submit(apply_target, target, args, kwargs, callback, accept_callback)

    def on_stop(self) -> None:
        for lane in self.lanes.values():
            lane.shutdown(cancel_futures=True)
        super().on_stop()


class EagerConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Try every second: Celery's own waits grow to 30, and bots would sit them out."""
        return conn.ensure_connection(
            lambda error, _: logger.warning("Waiting for Redis: %s", error),
            interval_start=1,
            interval_step=0,
            callback=state.maybe_shutdown,
        )


def worker_options(queues: Sequence[str]) -> dict[str, Any]:
    return {
        "queues": list(queues),
        "pool_cls": LanedPool,
        "consumer_cls": EagerConsumer,
        "concurrency": THREADS,
        # The event loop sleeps for a second whenever more than ten countdowns end together.
        "use_eventloop": False,
        "without_gossip": True,
        "without_heartbeat": True,
        "without_mingle": True,
    }


def scheduler() -> Service:
    """Its schedule is all in the settings, so it keeps no file."""
    return Service(app, max_interval=1, scheduler_cls=Scheduler)


def warm_up_in_background() -> None:
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    try:
        warm_up()
    except Exception as error:
        logger.error("Search is not compiled, so Standard plays for stronger bots: %s", error)
    gc.freeze()  # or every full collection walks all of Numba while players wait


@contextmanager
def embedded() -> Iterator[None]:
    """Run a worker and the scheduler on threads; on leaving, let the tasks under way end."""
    worker: Any = WorkController(app=app, **worker_options(QUEUES))
    beat = scheduler()
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        beat.stop()
        worker.pool.stop()  # the worker's own stop idles for 2 s
