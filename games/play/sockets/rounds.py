"""The slow check behind the news, at a cost that does not grow with the idle."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable
from typing import TypeVar
from uuid import UUID

# What went wrong may outlast the next sweep, and a stray row is known by being seen twice.
_FULL_ROUNDS = 3
_IN_A_ROW = 20

Item = TypeVar("Item")


class Rounds:
    """Whom a sweep looks at: a few in turn or, if news may have been lost, everybody."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: list[UUID] = []
        self._full_rounds = 0

    def doubt(self) -> None:
        """Any thread may call this."""
        self._full_rounds = _FULL_ROUNDS

    def next(self, everybody: Collection[UUID]) -> list[UUID]:
        if self._full_rounds or len(everybody) <= self._size:
            self._full_rounds = max(0, self._full_rounds - 1)
            return list(everybody)
        turn: list[UUID] = []
        self._waiting = self._waiting or list(everybody)
        while self._waiting and len(turn) < self._size:
            if (each := self._waiting.pop()) in everybody:
                turn.append(each)
        return turn


async def in_turns(items: Iterable[Item]) -> AsyncIterator[Item]:
    """For a long loop on the event loop, which must let moves through."""
    for number, item in enumerate(items, start=1):
        if number % _IN_A_ROW == 0:
            await asyncio.sleep(0)
        yield item
