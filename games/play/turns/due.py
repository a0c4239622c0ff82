"""What the server does when a match's time comes: a bot's move, a timeout or a deal."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from ai.levels import SEARCH_LEVELS
from ai.warm import is_warm, warm_up
from api_schema.problems import Problem
from games.core.failures import skip_on_error
from games.core.models import Match
from games.core.realtime import metrics, notify
from games.core.store import read, timing, write
from games.core.store.loaded import LoadedMatch
from games.core.store.write import Decision, Overtaken
from games.engine.late import still_meant
from games.engine.moves import Move
from games.play.matches.commit import commit, commit_in_order, commit_together, decide
from games.play.turns import bots, clocks
from games.proof.replay import moves_of

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
MOST_CLAIMS = 2000


def act_together(
    work: Mapping[UUID, int], *, clock: Callable[[], datetime], may_search: bool = False
) -> None:
    """`act` for several matches, each after its `seq`. Lone bots' moves share one commit."""
    left = set(work)
    with skip_on_error("moving several bots"):
        due = []
        for match in read.load_many(list(work)):
            if _is_due(match, work[match.id], now := clock()):
                due.append(match)
            elif match.seq == work[match.id]:  # its sender's clock may be ahead of this one
                notify.work_due(match, now)
        left = {match.id for match in due}
        ready = [match for match in due if _has_one_ready_bot(match, may_search)]
        # All think first, so that no move is dated before the others' searches.
        chosen = [(match, _choose(match, match.bots_to_move, clock())) for match in ready]
        turns = [_decide_for_bots(match, choices, clock) for match, choices in chosen]
        for decision in commit_together([turn[0] for turn in turns if not _put_off_until(turn)]):
            _note_lateness(decision, clock())
            left.remove(decision.after.id)
    for match_id in left:
        with skip_on_error(f"acting in match {match_id}"):
            act(match_id=match_id, seq=work[match_id], may_search=may_search, clock=clock)


def act(*, match_id: UUID, seq: int, may_search: bool, clock: Callable[[], datetime]) -> None:
    """Do what is due after entry `seq`. If the log has moved on, or it is early, do nothing."""
    while _is_due(match := read.load(match_id), seq, clock()):
        with suppress(Overtaken):
            if match.state.status == "between_hands":
                commit(match, Move("deal"), by="system", now=clock())
            elif match.bots_to_move:
                _move_bots(match, may_search=may_search, clock=clock)
            else:
                clocks.time_out(match, clock())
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


def _has_one_ready_bot(match: LoadedMatch, may_search: bool) -> bool:
    ready = match.bot_to_move not in SEARCH_LEVELS or (may_search and is_warm())
    return len(match.bots_to_move) == 1 and ready


def _move_bots(match: LoadedMatch, *, may_search: bool, clock: Callable[[], datetime]) -> None:
    levels = match.bots_to_move
    if searching := [seat for seat, level in levels.items() if level in SEARCH_LEVELS]:
        overdue = _lateness(match, clock()) >= timing.GRACE
        if not overdue and not may_search:
            notify.work_due(match, clock())
            return
        if not overdue:
            warm_up()  # if that takes long, the sweep finds the move late and has it played
        elif not is_warm():
            for seat in searching:
                text = "%s is late in match %s, so Standard plays its move"
                logger.warning(text, levels[seat], match.id)
                metrics.SEARCH_MOVES.labels(levels[seat], bots.FALLBACK_LEVEL).inc()
                levels[seat] = bots.FALLBACK_LEVEL
    decisions = _decide_for_bots(match, _choose(match, levels, clock()), clock)
    if until := _put_off_until(decisions):
        now = decisions[-1].now
        notify.work_due(write.put_off(match, until, now), now)
        return
    commit_in_order(decisions)
    _note_lateness(decisions[0], clock())


def _choose(match: LoadedMatch, levels: Mapping[int, str], now: datetime) -> list[tuple[Move, str]]:
    """All from the same position. Throws come first, since one can spare the others their pass."""
    lateness = _lateness(match, now)
    chosen = [bots.think(match, level, seat, lateness) for seat, level in levels.items()]
    return sorted(chosen, key=lambda choice: choice[0].type == "done")


def _decide_for_bots(
    match: LoadedMatch, chosen: Sequence[tuple[Move, str]], clock: Callable[[], datetime]
) -> list[Decision]:
    """Like people's, their moves are made if they still fit."""
    assert match.state.hand, "a bot is waited for only in a hand"
    trump = match.state.hand.trump
    (move, level), *others = chosen
    made = [decide(match, move, by=f"bot:{level}", now=clock())]
    for move, level in others:
        if still_meant(move, trump, moves_of(decision.step for decision in made)):
            with suppress(Problem):
                made.append(decide(made[-1].after, move, by=f"bot:{level}", now=clock()))
    return made


def _put_off_until(decisions: Sequence[Decision]) -> datetime | None:
    """Bots that may pass are asked early, and wait out the rest only if one throws in.

    Timed by its cards instead, a slow `done` would tell that a bot had something to throw.
    """
    match, _, first, now = decisions[0]
    if first.entry.move.type == "done" or not match.is_passing or not match.waiting_since:
        return None
    until = timing.bots_ready_at(match, match.waiting_since, passing=False)
    return until if until > now else None


def _lateness(match: LoadedMatch, now: datetime) -> timedelta:
    return now - (match.due_at or now)


def _note_lateness(decision: Decision, now: datetime) -> None:
    level = decision.step.entry.by.removeprefix("bot:")
    metrics.BOT_LATE_SECONDS.labels(level).observe(_lateness(decision.before, now).total_seconds())
