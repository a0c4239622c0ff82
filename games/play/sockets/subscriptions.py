"""What this node hears from the channel layer, and noticing when it has stopped hearing."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from channels.layers import channel_layers

from games.core.realtime.layers import Message

logger = logging.getLogger(__name__)

ECHO_SECONDS = 2
MOST_MISSED_ECHOES = 3
_LAYER_TIMEOUT = 1


class Subscriptions:
    """A connection can go silent without closing, so the node keeps posting to itself."""

    def __init__(
        self, channel: str, deliver: Callable[[Message], None], on_loss: Callable[[], None]
    ) -> None:
        self._channel, self._deliver, self._on_loss = channel, deliver, on_loss
        self._wanted = Counter([channel])  # as a group, for the echoes
        self._missing: set[str] = set()
        self._missed_echoes = 0
        self._deaf = False

    async def start(self) -> None:
        layer: Any = channel_layers["default"]
        self._layer: Any = layer
        self._loop, layer.local = asyncio.get_running_loop(), self
        self._listening = asyncio.create_task(self._listen())
        await asyncio.sleep(0)  # the channel must exist before it joins a group
        self._missing = set(self._wanted)
        await self._add_missing()

    def stop(self) -> None:
        self._layer.local = None
        self._listening.cancel()

    def add(self, *groups: str) -> Coroutine[Any, Any, None]:
        """Counted at once, so that no `discard` can overtake it, and joined when awaited."""
        new = [group for group in groups if group not in self._wanted]
        self._wanted.update(groups)
        self._missing.update(new)
        return self._join(new)

    def discard(self, *groups: str) -> Coroutine[Any, Any, None]:
        """A group is left once it has been discarded as often as it was added."""
        self._wanted.subtract(groups)
        unwanted = [group for group in groups if not self._wanted[group]]
        for group in unwanted:
            del self._wanted[group]
            self._missing.discard(group)
        return self._leave(unwanted)

    async def _join(self, groups: list[str]) -> None:
        """If the layer is down, this is done when it is back. The sweep serves meanwhile."""
        for group in groups:
            if group in self._missing and (self._deaf or not await self._add(group)):
                return

    async def _leave(self, groups: list[str]) -> None:
        with suppress(Exception):  # a stray subscription is harmless
            for group in groups:
                if group not in self._wanted:
                    async with asyncio.timeout(_LAYER_TIMEOUT):
                        await self._layer.group_discard(group, self._channel)

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(ECHO_SECONDS)
            if self._missed_echoes:
                self._on_loss()
            if self._missed_echoes >= MOST_MISSED_ECHOES:
                await self._reconnect()
            await self._add_missing()
            self._missed_echoes += 1
            self._layer.post(self._channel, {"type": "echo"})

    async def _reconnect(self) -> None:
        if not self._deaf:
            logger.warning("The channel layer is silent: sockets catch up only at each sweep.")
        self._deaf, self._missed_echoes = True, 0
        self.stop()
        await self._layer.disconnect()
        await self.start()

    async def _add_missing(self) -> None:
        while self._missing and await self._add(next(iter(self._missing))):
            pass

    async def _add(self, group: str) -> bool:
        with suppress(Exception):
            async with asyncio.timeout(_LAYER_TIMEOUT):
                await self._layer.group_add(group, self._channel)
            self._missing.discard(group)
        return group not in self._missing

    def listens_to(self, group: str) -> bool:
        """Echoes must go round, and so must all else while that is in doubt."""
        listens = group in self._wanted and group not in self._missing and not self._deaf
        return listens and group != self._channel

    def hear_own(self, message: Message) -> None:
        self._loop.call_soon_threadsafe(self._deliver, message)

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
            except Exception as error:
                logger.warning("The channel layer failed: %s", error)
                self._on_loss()
                await asyncio.sleep(1)
                continue
            if self._deaf:
                logger.info("The channel layer is heard again.")
            self._deaf, self._missed_echoes = False, 0
            if message["type"] != "echo":
                self._deliver(message)
