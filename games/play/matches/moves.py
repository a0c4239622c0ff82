"""A person's move, by REST or by socket.

It is first decided on the copy of its match in memory, and shares a commit with the moves that
came with it. If anything is in the way, `play` loads the match and makes it alone.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import close_old_connections, connection

from api_schema.problems import Problem
from api_schema.responses import DATABASE_DOWN, as_problem
from games.core.realtime import metrics
from games.core.realtime.batcher import Batcher
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.write import Decision, Overtaken
from games.engine.late import still_meant
from games.engine.moves import Move
from games.engine.state import Score
from games.play.access import require_open
from games.play.matches.commit import commit_alone, commit_together, decide
from games.play.matches.inputs import MoveRequest
from games.proof.replay import Step, moves_of

logger = logging.getLogger(__name__)


class Played(NamedTuple):
    match: LoadedMatch
    steps: list[Step]  # since the view that the player acted on: all, or the first `most_steps`


Answer = Future[Played | None] | asyncio.Future[Played | None]

_waiting: deque[tuple[Decision, Answer]] = deque()
_turn = threading.Lock()


def decide_on_copy(copy: LoadedMatch, asked: MoveRequest, now: datetime) -> Decision | None:
    """With no query. Left to `play` are a refusal, since the copy may be old, and the start or end
    of a hand, which cannot share a commit.
    """
    if asked.after == copy.seq:
        with suppress(Problem):
            decision = _decide(copy, asked, now)
            return None if decision and decision.changes_status else decision
    return None


def share_commit(decision: Decision) -> Played | None:
    """Whichever thread gets its turn first commits all that wait.

    None if the move was left out: its match is overtaken or locked.
    """
    answer = Future[Played | None]()
    if connection.in_atomic_block:  # which could yet roll the others' moves back
        _commit([(decision, answer)])
        return answer.result()
    _waiting.append((decision, answer))
    with _turn:
        if not answer.done():
            _commit_waiting()
    return answer.result()


def share_commit_soon(decision: Decision) -> asyncio.Future[Played | None]:
    """`share_commit` for the event loop, which has a thread take its turn."""
    answer = asyncio.get_running_loop().create_future()
    _waiting.append((decision, answer))
    _committer.send(None)
    return answer


def play(match_id: UUID, asked: MoveRequest, *, now: datetime, most_steps: int) -> Played:
    """Make a move on the match as it is now, or answer one that has been made already."""
    while True:
        match = read.load(match_id)
        decision = _decide(match, asked, now)
        missed = read.steps(match, after=asked.after, upto=asked.after + most_steps)
        if decision is None:
            return Played(match, missed)
        with suppress(Overtaken):
            commit_alone(decision)
            return Played(decision.after, _outcome(decision, missed).steps[:most_steps])


def _commit_waiting() -> None:
    _commit([_waiting.popleft() for _ in range(len(_waiting))])


def _commit(batch: list[tuple[Decision, Answer]]) -> None:
    made: dict[int, Played] = {}
    outage = None
    try:
        made = {id(each): _outcome(each) for each in commit_together([each for each, _ in batch])}
    except DATABASE_DOWN as error:
        outage = as_problem(error)
    except Exception:  # it may be one room's fault, so each move is tried alone
        logger.exception("Failed while committing moves together")

    def tell(these: Iterable[tuple[Decision, Answer]]) -> None:
        for decision, answer in these:
            if answer.cancelled():
                continue
            if outage:
                answer.set_exception(outage)
            else:
                answer.set_result(made.get(id(decision)))

    tell(each for each in batch if isinstance(each[1], Future))
    if in_loop := [(each, answer) for each, answer in batch if isinstance(answer, asyncio.Future)]:
        in_loop[0][1].get_loop().call_soon_threadsafe(tell, in_loop)  # waking it is dear, so once
    if outage:
        close_old_connections()


def _take_turn(_: list[None]) -> None:
    with _turn:
        _commit_waiting()


_committer = Batcher("moves", _take_turn, rest=0, tidy=close_old_connections)


def _outcome(committed: Decision, missed: Sequence[Step] = ()) -> Played:
    metrics.MOVE_SECONDS.observe(time.time() - committed.now.timestamp())
    return Played(committed.after, [*missed, committed.step])


def _decide(match: LoadedMatch, asked: MoveRequest, now: datetime) -> Decision | None:
    """None for a move that has been made already."""
    move, after, viewer = asked.move, asked.after, match.viewer(asked.player_id)
    if not viewer.seats:  # they have been removed since the move was read
        raise Problem("not_found")
    require_open(match.room_status)
    if move.type == "deal" and not viewer.hosts(match):
        raise Problem("host_only")
    if _is_repeat(match, move, after):
        return None
    late = not _is_current(match, move, after)
    if late and not _is_still_meant(match, move, after):
        raise Problem("stale")
    if move.seat is not None and match.occupants[move.seat].bot and not match.state.ended:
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
