"""Finding the processes that use a database, by signs that those of every release give.

The tables may be an older release's, so they are read without the models.
"""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from typing import Any

import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from config.storage import database
from games.core.models import Liveness, Node
from games.core.outages import longest_silence

_POLL_SECONDS = 0.2
_PARTS = {"web": "one or more web nodes", "sweep": "a worker and beat, which run the sweep"}


def running_processes() -> list[str]:
    try:
        with database.sole_use():
            return sorted({*_workers(), *_reporting()})
    except ImproperlyConfigured:
        return [f"the one-process `durak serve` ({name})" for name in _nodes()] or ["`durak serve`"]


def _workers() -> Iterator[str]:
    """Each waits on Redis for its next task."""
    if url := settings.DURAK_TASKS_REDIS_URL:
        tasks = redis.Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2)
        with closing(tasks), suppress(redis.RedisError):  # then only their sweeps show them
            ours = str(tasks.get_connection_kwargs().get("db", 0))
            clients: Any = tasks.client_list()
            for client in clients:
                if (client["cmd"], client["db"]) == ("brpop", ours):
                    yield f"a worker, connected to Redis from {client['addr']}"


def _reporting() -> set[str]:
    """A process that was killed leaves its last report, so only a newer one shows life."""
    first = _reports()
    give_up_at = {name: min(at, timezone.now()) + longest_silence() for name, at in first.items()}
    while True:
        latest, now = _reports(), timezone.now()
        alive = {name for name, at in latest.items() if at != first.get(name)}
        if all(give_up_at[name] < now for name in latest.keys() - alive):
            return alive
        time.sleep(_POLL_SECONDS)


def _reports() -> dict[str, datetime]:
    reports = {f"the web node {name}": at for name, at in _nodes().items()}
    for part, at in Liveness.objects.values_list("part", "at"):
        reports[_PARTS[part]] = at
    return reports


def _nodes() -> dict[str, datetime]:
    nodes = Node.objects.raw("SELECT * FROM games_node")
    return {vars(node).get("name") or str(node.id): node.seen_at for node in nodes}
