"""One socket's outgoing frames, queued so that a slow reader holds up nobody else."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any

from games.play.sockets import frames

MOST_WAITING_FRAMES = 256

Waiting = asyncio.Queue[str | AsyncIterator[str] | int]


class Outbox:
    def __init__(self, send: Callable[[Any], Awaitable[None]]) -> None:
        self.closed = asyncio.Event()
        self._waiting: Waiting = asyncio.Queue()
        self._writer = asyncio.create_task(_write(self._waiting, send))

    def put(self, frame: str | AsyncIterator[str]) -> None:
        """A run of frames takes one place, and is drawn on only as fast as the peer reads."""
        if self._waiting.qsize() >= MOST_WAITING_FRAMES:
            self.close(frames.TOO_FAST_OR_SLOW)
        if not self.closed.is_set():
            self._waiting.put_nowait(frame)

    def close(self, code: int) -> None:
        """Close after the frames already waiting."""
        if not self.closed.is_set():
            self.closed.set()
            self._waiting.put_nowait(code)

    def cut_off(self, code: int) -> None:
        """Close without the frames that are waiting."""
        while not self._waiting.empty():
            self._waiting.get_nowait()
        self.closed.set()
        self._waiting.put_nowait(code)

    def discard(self) -> None:
        self.closed.set()
        self._writer.cancel()


async def _write(waiting: Waiting, send: Callable[[Any], Awaitable[None]]) -> None:
    """Not a method: once cancelled, its task would keep the outbox in a cycle."""
    with suppress(OSError, RuntimeError):  # the two ways a server says that the peer has gone
        while not isinstance(item := await waiting.get(), int):
            if isinstance(item, str):
                await send({"type": "websocket.send", "text": item})
                continue
            async for frame in item:
                await send({"type": "websocket.send", "text": frame})
        await send({"type": "websocket.close", "code": item})
