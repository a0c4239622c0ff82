"""What the server does when a match's time comes: a bot's move, a timeout or a deal."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from ai.levels import SEARCH_LEVELS
from ai.warm import warm_up
from games import metrics, notify
from games.engine.moves import Move
from games.models import Match
from games.services import bots, clocks
from games.services.commit import commit
from games.store import read, timing
from games.store.loaded import LoadedMatch
from games.store.write import Overtaken

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
MOST_CLAIMS = 2000


def act(*, match_id: UUID, seq: int, may_search: bool, clock: Callable[[], datetime]) -> None:
    """Do what is due after entry `seq`. If the log has moved on, or it is early, do nothing."""
    while (match := read.load(match_id)).seq == seq and match.due_at and match.due_at <= clock():
        with suppress(Overtaken):
            if match.state.status == "between_hands":
                commit(match, Move("deal"), by="system", now=clock())
            elif level := match.bot_to_move:
                _move_bot(match, level, match.due_at, may_search=may_search, clock=clock)
            else:
                clocks.time_out(room_id=match.room_id, match_id=match_id, seq=seq, now=clock())
            return


def claim_overdue(now: datetime) -> None:
    """Queue work that is overdue or soon due, under a lease so that it is not queued twice."""
    with transaction.atomic():
        rows = Match.objects.filter(sweep_at__lte=now).order_by("sweep_at")
        free = rows.select_for_update(no_key=True, skip_locked=True)
        for match_id, seq, due_at in free.values_list("id", "seq", "due_at")[:MOST_CLAIMS]:
            start = max(now, due_at or now)
            Match.objects.filter(pk=match_id).update(sweep_at=due_at and start + LEASE)
            notify.queue_task("act", str(match_id), seq, eta=start if start > now else None)


def _move_bot(
    match: LoadedMatch,
    level: str,
    due_at: datetime,
    *,
    may_search: bool,
    clock: Callable[[], datetime],
) -> None:
    if level in SEARCH_LEVELS:
        if clock() - due_at >= timing.GRACE:
            logger.warning("%s is late in match %s, so Standard plays its move", level, match.id)
            level = bots.FALLBACK_LEVEL
        elif may_search:
            warm_up()  # if that takes long, the sweep finds the move late and has it played
        else:
            notify.work_due(match, clock())
            return
    move, level = bots.think(match, level)
    commit(match, move, by=f"bot:{level}", now=clock())
    metrics.BOT_LATE_SECONDS.labels(level).observe((clock() - due_at).total_seconds())
