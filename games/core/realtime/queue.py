"""The Celery app, and declaring its tasks."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from celery import Celery
from celery.signals import task_postrun
from django.db import close_old_connections

Work = TypeVar("Work", bound=Callable[..., None])

DEFAULT_QUEUE = "default"
SEARCH_QUEUE = "search"

# Without Celery's Django fix-up, which would reopen SQLite for every task.
app = Celery("durak", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


class TaskLane(NamedTuple):
    """Threads for one kind of work, so that none delays another, and the most tasks it holds."""

    name: str
    threads: int = 1
    length: int = 8  # a few, for a task that does all the work there is


HOUSEKEEPING = TaskLane("housekeeping", length=64)
LANES: dict[str, TaskLane] = {}  # by task


def task(
    *, every: float | None = None, lane: TaskLane | None = None, queue: str = DEFAULT_QUEUE
) -> Callable[[Work], Work]:
    """Register a function under its name, by default with one thread to itself.

    Beat puts it in `queue` `every` so many seconds, in one message with the others of that period.
    Turns missed while no worker ran are dropped.
    """

    def register(work: Work) -> Work:
        name = work.__name__
        app.task(name=name)(work)
        LANES[name] = lane or TaskLane(name)
        if every:
            options = {"expires": max(every, 5), "queue": queue}
            entry = {"task": "start_all", "args": [], "schedule": every, "options": options}
            app.conf.beat_schedule.setdefault(f"{queue} {every}", entry)["args"].append(name)
        return work

    return register


@task_postrun.connect
def _release_connection(**_: Any) -> None:
    close_old_connections()
