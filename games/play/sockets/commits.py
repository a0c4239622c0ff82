"""Committing the sockets' moves: those that arrive during one commit share the next."""

import asyncio
import logging

from django.db import close_old_connections

from api_schema.responses import DATABASE_DOWN, as_problem
from games.core.realtime.batcher import Courier
from games.core.store.write import Decision
from games.play.matches.commit import commit_together

logger = logging.getLogger(__name__)

Waiting = tuple[Decision, asyncio.Future[bool]]


def join_next_commit(decision: Decision) -> asyncio.Future[bool]:
    """Whether the move was committed. If not, it is tried alone, and may wait for its match."""
    committed = asyncio.get_running_loop().create_future()
    _courier.send((decision, committed))
    return committed


def _commit(batch: list[Waiting]) -> None:
    committed, outage = [], None
    try:
        committed = commit_together([decision for decision, _ in batch])
    except DATABASE_DOWN as error:
        outage = as_problem(error)
    except Exception:  # each move is then tried alone
        logger.exception("Failed while committing moves together")
    heads = {decision.step.entry.hash for decision in committed}

    def tell() -> None:
        for decision, answer in batch:
            if answer.cancelled():
                continue
            if outage:
                answer.set_exception(outage)
            else:
                answer.set_result(decision.step.entry.hash in heads)

    batch[0][1].get_loop().call_soon_threadsafe(tell)
    if outage:
        close_old_connections()


_courier = Courier("moves", _commit, rest=0, tidy=close_old_connections)
