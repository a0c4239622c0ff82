"""Sending Celery its jobs, each when it is due, and many in one message.

A message costs more than a bot's move. Held until its time, a job can share one, or turn out not
to be needed. One that is lost with this process is found by the sweep.
"""

import atexit
import logging
import math
import os
import threading
import time
from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import takewhile
from operator import itemgetter
from typing import Any, NamedTuple

from cachetools import LRUCache

from games.core.realtime.queue import app

logger = logging.getLogger(__name__)

AT_ONCE = 0.0
# How many matches one message may name, by task. They take turns on one thread.
_MOST_MATCHES = {"act": 50, "search": 8}
_LEAST_GAP = 0.025  # seconds between messages for one task
_HANDING_OVER_SECONDS = 2
_time_of = itemgetter(0)


class Job(NamedTuple):
    task: str
    args: tuple[Any, ...]  # for a task in `_MOST_MATCHES`: a match's id, and its `seq`
    queue: str
    at: float


class Agenda:
    """The jobs that are held. Those of one task wait for each other, `patience` seconds at most."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._held: defaultdict[tuple[str, str], list[tuple[float, tuple[Any, ...]]]]
        self._held = defaultdict(list)
        self._not_before: defaultdict[str, float] = defaultdict(float)
        self._last_seq: LRUCache[str, int] = LRUCache(maxsize=20_000)

    def add(self, job: Job) -> None:
        if job.task in _MOST_MATCHES:
            match_id, seq = job.args
            self._last_seq[match_id] = seq  # even a lower one, as after a restore
        insort(self._held[job.task, job.queue], (job.at, job.args), key=_time_of)

    def next_at(self) -> float:
        return min(map(self._send_at, self._held), default=math.inf)

    def take_due(self, now: float) -> list[Job]:
        messages: list[Job] = []
        for key in [key for key in self._held if self._send_at(key) <= now]:
            held, (task, queue) = self._held[key], key
            count = bisect_right(held, now, key=_time_of)
            due, held[:count] = held[:count], []
            if not held:
                del self._held[key]
            gap = _LEAST_GAP if task in _MOST_MATCHES else self._patience
            self._not_before[task] = now + gap
            wanted = list(dict.fromkeys(args for _, args in due if self._is_wanted(task, args)))
            messages += (Job(task, args, queue, AT_ONCE) for args in _joined(task, wanted))
        return messages

    def take_all(self) -> list[Job]:
        held, self._held = self._held, defaultdict(list)
        jobs = (
            Job(task, args, queue, at) for (task, queue), its in held.items() for at, args in its
        )
        return [job for job in jobs if self._is_wanted(job.task, job.args)]

    def _send_at(self, key: tuple[str, str]) -> float:
        held, task = self._held[key], key[0]
        at = held[0][0]
        if task in _MOST_MATCHES:
            # A search costs far more than its message, and the first waits for the last.
            patience = _LEAST_GAP if task == "search" else self._patience
            at = held[bisect_right(held, at + patience, key=_time_of) - 1][0]
        return max(at, self._not_before[task])

    def _is_wanted(self, task: str, args: tuple[Any, ...]) -> bool:
        return task not in _MOST_MATCHES or args[1] >= self._last_seq.get(args[0], 0)


def _joined(task: str, jobs: list[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    most = _MOST_MATCHES.get(task, 1)
    for first in range(0, len(jobs), most):
        yield tuple(value for args in jobs[first : first + most] for value in args)


class Courier:
    """Keeps an agenda on a thread of its own, so that whoever has a job need not wait."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._reset()
        os.register_at_fork(after_in_child=self._reset)
        atexit.register(self._hand_over)

    def send(self, job: Job) -> None:
        with self._changed:
            if not self._thread.ident:
                self._thread.start()
            self._agenda.add(job)
            if self._agenda.next_at() < self._wakes_at:
                self._changed.notify()

    def _reset(self) -> None:
        self._agenda, self._changed = Agenda(self._patience), threading.Condition()
        self._thread = threading.Thread(target=self._run, name="tasks", daemon=True)
        self._wakes_at, self._is_failing = math.inf, False
        self._sending = threading.Lock()

    def _run(self) -> None:
        while True:
            with self._changed:
                while (at := self._agenda.next_at()) > (now := time.time()):
                    self._wakes_at = at
                    self._changed.wait(min(at - now, threading.TIMEOUT_MAX))
                due = self._agenda.take_due(now)
            self._deliver(due)

    def _hand_over(self) -> None:
        """A process that ends leaves its jobs as countdowns."""
        with self._changed:
            held = self._agenda.take_all()
        give_up_at = time.monotonic() + _HANDING_OVER_SECONDS
        self._deliver(takewhile(lambda _: time.monotonic() < give_up_at, held))

    def _deliver(self, jobs: Iterable[Job]) -> None:
        with self._sending:
            try:
                for task, args, queue, at in jobs:
                    eta = datetime.fromtimestamp(at, UTC) if at else None
                    app.send_task(task, args, queue=queue, eta=eta, ignore_result=True, argsrepr="")
                    self._is_failing = False
            except Exception as error:
                if not self._is_failing:
                    logger.warning("Cannot deliver tasks: %s", error)
                self._is_failing = True
