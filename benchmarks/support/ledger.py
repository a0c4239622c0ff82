"""Where a process's CPU goes: `python -m benchmarks.support.ledger` is `durak`, keeping accounts.

At each SIGURG it writes those since the last to `PID.json`, in the folder that `LEDGER` names.
"""

import json
import os
import re
import signal
import sys
import threading
import time
from collections import Counter, defaultdict
from functools import wraps
from pathlib import Path

import django
import psycopg

accounts = defaultdict(Counter)
_own = threading.local()
_booked, _threads_before = Counter(), {}


def book(owner, name, title_of):
    work = getattr(owner, name)

    @wraps(work)
    def booked(*arguments, **options):
        _own.trips, start = 0, time.thread_time()
        try:
            return work(*arguments, **options)
        finally:
            used = time.thread_time() - start
            accounts[title_of(*arguments)].update(seconds=used, times=1, trips=_own.trips)
            _booked[threading.get_ident()] += used

    setattr(owner, name, booked)


def count_trips():
    wait = psycopg.Connection.wait

    def counted(*arguments, **options):
        _own.trips = getattr(_own, "trips", 0) + 1
        return wait(*arguments, **options)

    psycopg.Connection.wait = counted


def write_accounts(*_):
    for thread in threading.enumerate():
        used = time.clock_gettime(time.pthread_getcpuclockid(thread.ident)) - _booked[thread.ident]
        title = f"thread {thread.name.rstrip('0123456789_-')}"
        accounts[title]["seconds"] += used - _threads_before.get(thread.ident, 0)
        _threads_before[thread.ident] = used
    Path(os.environ["LEDGER"], f"{os.getpid()}.json").write_text(json.dumps(dict(accounts)))
    accounts.clear()


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from config import cli
    from config.runtime import celery, http
    from games.play.sockets import database

    def route(environ):
        return (
            f"{environ['REQUEST_METHOD']} {re.sub('[0-9a-f-]{36}', '{id}', environ['PATH_INFO'])}"
        )

    book(http, "_respond", route)
    book(database, "_releasing", lambda work: getattr(work, "func", work).__qualname__)
    book(celery, "apply_target", lambda _target, arguments, *_: f"task {[*arguments, ''][0]}")
    book(celery, "run_task", lambda name: f"task {name}")
    count_trips()
    signal.signal(signal.SIGURG, write_accounts)
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
