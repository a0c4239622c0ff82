import os
import threading
from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from api_schema.responses import DatabaseRestored
from games.core import lineage, outages
from games.core.failures import skip_on_error
from games.core.realtime.queue import HOUSEKEEPING, TaskLane, task
from games.play import presence
from games.play.rooms import attendance, expiry
from games.play.turns import clocks, due

_ONE_A_MATCH = 20_000


def _expire_idle_rooms(now: datetime) -> None:
    if not outages.spares_idle_rooms(now):
        expiry.expire_idle_rooms(now)


_TIDYING = (
    presence.forget_silent_nodes,
    clocks.restart_clocks,
    _expire_idle_rooms,
    attendance.take_back_requests,
    attendance.unseat_absent,
    attendance.replace_absent_hosts,
    attendance.close_deserted_rooms,
)
_tidying = threading.Lock()


@task(every=settings.DURAK_SWEEP_SECONDS, lane=TaskLane("sweep", threads=2))
def sweep() -> None:
    """Find in the database whatever a queue has lost or never held."""
    try:
        lineage.check()
    except DatabaseRestored:
        return  # the log has said what to do
    now = timezone.now()
    outages.note_alive("sweep", now)
    with skip_on_error("claiming overdue work"):
        due.claim_overdue(timezone.now())
    # The rest takes rooms' locks and can be slow. Later sweeps do not wait for it.
    if _tidying.acquire(blocking=False):
        try:
            # As of its start: an outage since then has kept the nodes from reporting, too.
            for duty in _TIDYING:
                with skip_on_error(duty.__name__):
                    duty(now)
        finally:
            _tidying.release()


@task(every=settings.DURAK_SWEEP_SECONDS)  # and at each `ready_by`, which people watch run down
def unseat_unready() -> None:
    attendance.unseat_unready(timezone.now())


@task(every=3600, lane=HOUSEKEEPING)
def forget_old_visits() -> None:
    presence.forget_old_visits(timezone.now())


@task(lane=TaskLane("act", threads=4, length=_ONE_A_MATCH))
def act(*matches: Any) -> None:
    """`matches` is an id and a `seq`, for one match or for several that are due together."""
    due.act_together(_seqs_by_match(matches), clock=timezone.now)


@task(lane=TaskLane("search", threads=os.cpu_count() or 1, length=_ONE_A_MATCH))
def search(*matches: Any) -> None:
    due.act_together(_seqs_by_match(matches), clock=timezone.now, may_search=True)


def _seqs_by_match(matches: tuple[Any, ...]) -> dict[UUID, int]:
    """Of two for one match, the later stays."""
    return dict(sorted(zip(map(UUID, matches[::2]), matches[1::2], strict=True)))
