"""Sharing commits between threads: whichever gets its turn first commits all that are waiting."""

import logging
import threading
from collections import deque
from concurrent.futures import Future

from django.db import connection

from api_schema.responses import DATABASE_DOWN
from games.core.store.write import Decision
from games.play.matches.commit import commit_together

logger = logging.getLogger(__name__)

_waiting: deque[tuple[Decision, Future[bool]]] = deque()
_turn = threading.Lock()


def commit_with_others(decision: Decision) -> bool:
    """Whether the move was committed. If not, it must be tried alone."""
    if connection.in_atomic_block:  # which could yet roll the others' moves back
        return False
    committed: Future[bool] = Future()
    _waiting.append((decision, committed))
    with _turn:
        if not committed.done():
            _commit([_waiting.popleft() for _ in range(len(_waiting))])
    return committed.result()


def _commit(batch: list[tuple[Decision, Future[bool]]]) -> None:
    appended = []
    try:
        appended = commit_together([decision for decision, _ in batch])
    except DATABASE_DOWN as error:
        for _, committed in batch:
            committed.set_exception(error)
        return
    except Exception:  # it may be one room's fault, so each move is tried alone
        logger.exception("Failed while committing moves together")
    for decision, committed in batch:
        committed.set_result(any(decision is each for each in appended))
