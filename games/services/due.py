"""What the server does when a match's time comes: a bot's move, a timeout or a deal."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from ai.levels import SEARCH_LEVELS
from ai.warm import warm_up
from games.engine.moves import Move
from games.models import Match
from games.realtime import metrics, notify
from games.services import bots, clocks
from games.services.commit import commit, commit_alone, commit_together, decide
from games.services.failures import carrying_on
from games.store import read, timing, write
from games.store.loaded import LoadedMatch
from games.store.write import Decision, Overtaken

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
MOST_CLAIMS = 2000


def act_together(work: Mapping[UUID, int], *, clock: Callable[[], datetime]) -> None:
    """`act` for several matches, each after its `seq`. Cheap bots' moves share one commit."""
    left = set(work)
    with carrying_on("moving several bots"):
        due = [each for each in read.load_many(list(work)) if _is_due(each, work[each.id], clock())]
        left = {match.id for match in due}
        cheap = [match for match in due if match.bot_to_move not in (None, *SEARCH_LEVELS)]
        decisions = [_decide_for_bot(match, str(match.bot_to_move), clock) for match in cheap]
        for decision in commit_together([each for each in decisions if not _put_off_until(each)]):
            _note_lateness(decision, clock())
            left.remove(decision.after.id)
    for match_id in left:
        with carrying_on(f"acting in match {match_id}"):
            act(match_id=match_id, seq=work[match_id], may_search=False, clock=clock)


def act(*, match_id: UUID, seq: int, may_search: bool, clock: Callable[[], datetime]) -> None:
    """Do what is due after entry `seq`. If the log has moved on, or it is early, do nothing."""
    while _is_due(match := read.load(match_id), seq, clock()):
        with suppress(Overtaken):
            if match.state.status == "between_hands":
                commit(match, Move("deal"), by="system", now=clock())
            elif level := match.bot_to_move:
                _move_bot(match, level, may_search=may_search, clock=clock)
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


def _is_due(match: LoadedMatch, seq: int, now: datetime) -> bool:
    return match.seq == seq and match.due_at is not None and match.due_at <= now


def _move_bot(
    match: LoadedMatch, level: str, *, may_search: bool, clock: Callable[[], datetime]
) -> None:
    if level in SEARCH_LEVELS:
        if _lateness(match, clock()) >= timing.GRACE:
            logger.warning("%s is late in match %s, so Standard plays its move", level, match.id)
            level = bots.FALLBACK_LEVEL
        elif may_search:
            warm_up()  # if that takes long, the sweep finds the move late and has it played
        else:
            notify.work_due(match, clock())
            return
    decision = _decide_for_bot(match, level, clock)
    if until := _put_off_until(decision):
        notify.work_due(write.put_off(match, until, decision.now), decision.now)
        return
    commit_alone(decision)
    _note_lateness(decision, clock())


def _decide_for_bot(match: LoadedMatch, level: str, clock: Callable[[], datetime]) -> Decision:
    move, level = bots.think(match, level)
    return decide(match, move, by=f"bot:{level}", now=clock())


def _put_off_until(decision: Decision) -> datetime | None:
    """A bot that may pass is asked early, and waits out the rest only if it throws in.

    Timed by its cards instead, a slow `done` would tell that it had something to throw.
    """
    match = decision.before
    if decision.step.entry.move.type == "done" or not match.is_passing or not match.waiting_since:
        return None
    until = match.waiting_since + timing.bot_delay(match, passing=False)
    return until if until > decision.now else None


def _lateness(match: LoadedMatch, now: datetime) -> timedelta:
    return now - (match.due_at or now)


def _note_lateness(decision: Decision, now: datetime) -> None:
    level = decision.step.entry.by.removeprefix("bot:")
    metrics.BOT_LATE_SECONDS.labels(level).observe(_lateness(decision.before, now).total_seconds())
