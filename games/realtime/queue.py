"""The Celery app."""

from typing import Any

from celery import Celery
from celery.signals import task_postrun
from django.db import close_old_connections

DEFAULT_QUEUE = "default"
SEARCH_QUEUE = "search"

# Without Celery's Django fix-up, which would reopen SQLite for every task.
app = Celery("durak", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


def every(seconds: float, task: str) -> None:
    """Have beat queue a task regularly. Turns missed while no worker ran are dropped."""
    options = {"expires": max(seconds, 5)}
    app.conf.beat_schedule[task] = {"task": task, "schedule": seconds, "options": options}


@task_postrun.connect
def _release_connection(**_: Any) -> None:
    close_old_connections()
