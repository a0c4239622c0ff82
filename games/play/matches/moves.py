"""A person's move, and what to do when it has been sent before or too late."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from api_schema.problems import Problem
from games.core.realtime import metrics
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.write import Decision, Overtaken
from games.engine.late import still_meant
from games.engine.moves import Move
from games.engine.state import Score
from games.play.access import require_open
from games.play.matches.commit import can_share_commit, commit_alone, decide
from games.play.matches.group_commit import commit_with_others
from games.proof.replay import Step, moves_of


class Played(NamedTuple):
    match: LoadedMatch
    steps: list[Step]  # since the view that the player acted on: all, or the first `most_steps`


def play(
    *,
    match: LoadedMatch,
    player_id: UUID,
    move: Move,
    after: int,
    now: datetime,
    most_steps: int | None = None,
) -> Played:
    """`match` may be an old copy: a write checks that it is not, and a refusal looks again."""
    reloaded = False
    while True:
        try:
            return _attempt(match, player_id, move, after, now, most_steps)
        except Overtaken:
            pass
        except Problem:
            if reloaded:
                raise
        match, reloaded = read.load(match.id), True


def decide_at_once(
    *, match: LoadedMatch, player_id: UUID, move: Move, after: int, now: datetime
) -> Decision | None:
    """Decide a move for `commit_together`, with no query. None if it takes more: use `play`."""
    if after == match.seq:
        with suppress(Problem):  # the copy may be old, and a refusal is never given from one
            return _decide(match, player_id, move, after, now)
    return None


def play_at_once(
    *, match: LoadedMatch, player_id: UUID, move: Move, after: int, now: datetime
) -> Played | None:
    """Make a move with no read, sharing its commit if it can. None if it takes more: use `play`."""
    decision = decide_at_once(match=match, player_id=player_id, move=move, after=after, now=now)
    if decision and can_share_commit(decision) and commit_with_others(decision):
        return outcome(decision)
    return decision and play_decided(decision)


def play_decided(decision: Decision) -> Played | None:
    """Commit by itself a move from `decide_at_once`. None if it was overtaken: use `play`."""
    with suppress(Overtaken):
        commit_alone(decision)
        return outcome(decision)
    return None


def outcome(decision: Decision, missed: Sequence[Step] = ()) -> Played:
    """The answer to a move that has just been committed."""
    metrics.MOVE_SECONDS.observe(time.time() - decision.now.timestamp())
    return Played(decision.after, [*missed, decision.step])


def _attempt(
    match: LoadedMatch,
    player_id: UUID,
    move: Move,
    after: int,
    now: datetime,
    most_steps: int | None,
) -> Played:
    decision = _decide(match, player_id, move, after, now)
    missed = read.steps(match, after=after, upto=None if most_steps is None else after + most_steps)
    if decision is None:
        return Played(match, missed)
    commit_alone(decision)
    return Played(decision.after, outcome(decision, missed).steps[:most_steps])


def _decide(
    match: LoadedMatch, player_id: UUID, move: Move, after: int, now: datetime
) -> Decision | None:
    """None for a move that has been made already."""
    require_open(match.room_status)
    if move.type == "deal" and not match.viewer(player_id).hosts(match):
        raise Problem("host_only")
    if _is_repeat(match, move, after):
        return None
    late = not _is_current(match, move, after)
    if late and not _is_still_meant(match, move, after):
        raise Problem("stale")
    if move.seat is not None and match.sitters[move.seat].bot and not match.state.ended:
        raise Problem("bot_in_seat")
    if move.type == "resign" and not (
        match.kind.may_resign(match.state.rules) or match.state.ended
    ):
        raise Problem("leave_instead")
    try:
        return decide(match, move, by="player", now=now)
    except Problem:
        if late:  # it may have been a good move when it was chosen
            raise Problem("stale") from None
        raise


def _is_repeat(match: LoadedMatch, move: Move, after: int) -> bool:
    if after > match.seq:
        return False
    if move.type == "resign":
        return Score(match.position.hand_at(after), move.seat, "resigned") in match.state.scorecard
    if after == match.seq:
        return False
    if match.is_open and move.seat is not None:  # others may have got in first
        made = read.next_move_by(match, move.seat, after=after)
        return made is not None and _unordered(made) == _unordered(move)
    [entry] = read.entries(match.id, after=after, upto=after + 1)
    return _unordered(entry.move) == _unordered(move)


def _is_current(match: LoadedMatch, move: Move, after: int) -> bool:
    earliest = match.position.checkpoints[-1].seq if move.type == "resign" else match.seq
    return earliest <= after <= match.seq


def _is_still_meant(match: LoadedMatch, move: Move, after: int) -> bool:
    hand = match.state.hand
    if not (hand and match.is_open and match.position.checkpoints[-1].seq <= after < match.seq):
        return False
    return still_meant(move, hand.trump, moves_of(read.steps(match, after=after)))


def _unordered(move: Move) -> Move:
    return move._replace(cards=tuple(sorted(move.cards)))
