"""Running Celery's worker and scheduler, as processes of their own or inside `durak serve`."""

import gc
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ClassVar

from celery.beat import Scheduler, Service
from celery.concurrency import thread
from celery.concurrency.base import apply_target
from celery.worker import WorkController, state
from celery.worker.consumer import Consumer
from django.utils.module_loading import autodiscover_modules

from ai.warm import warm_up
from api_schema.lanes import REFUSED
from games.core import lineage
from games.core.realtime.queue import DEFAULT_QUEUE, LANES, SEARCH_QUEUE, TaskLane, app, task
from games.integration import posting

logger = logging.getLogger(__name__)

QUEUES = (DEFAULT_QUEUE, SEARCH_QUEUE)
THREADS = 4
_NOTHING_DONE = (False, None, 0.0)  # as Celery reports a task: failed, result, seconds

autodiscover_modules("tasks")  # which registers them, with their lanes and schedule


class LaneThreads:
    def __init__(self, lane: TaskLane) -> None:
        self.executor = ThreadPoolExecutor(lane.threads, lane.name)
        self._places = threading.Semaphore(lane.length)

    def offer(self, work: Callable[[], object]) -> bool:
        if not self._places.acquire(blocking=False):
            return False
        with suppress(RuntimeError):  # it has stopped
            self.executor.submit(work).add_done_callback(lambda _: self._places.release())
        return True


class LanedPool(thread.TaskPool):
    """A task that finds its lane full is dropped. The database still holds its work."""

    running: ClassVar["LanedPool"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lanes = {lane: LaneThreads(lane) for lane in LANES.values()}
        LanedPool.running = self

    def on_apply(  # type: ignore[override]
        self, target: Any, args: Any, kwargs: Any, callback: Any, accept_callback: Any, **_: Any
    ) -> None:
        work = partial(apply_target, target, args, kwargs, callback, accept_callback)
        if not self.offer(args[0], work):
            apply_target(lambda: _NOTHING_DONE, (), {}, callback, accept_callback)

    def offer(self, name: str, work: Callable[[], object]) -> bool:
        # Only the sweep looks whether a restored database has been dealt with.
        is_idle = lineage.is_refusing() and name not in ("sweep", "start_all")
        if is_idle or not self.lanes[LANES[name]].offer(work):
            REFUSED.labels(name).inc()
            return False
        return True

    def on_stop(self) -> None:
        posting.STOPPING.set()
        for lane in self.lanes.values():
            lane.executor.shutdown(cancel_futures=True)
        super().on_stop()


@task()
def start_all(*names: str) -> None:
    """Each in its own lane, as if it had come by itself."""
    for name in names:
        LanedPool.running.offer(name, partial(run_task, name))


def run_task(name: str) -> None:
    app.tasks[name].apply()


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
