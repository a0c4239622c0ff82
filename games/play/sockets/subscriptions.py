"""What this node hears from the channel layers, and noticing when it has stopped hearing."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from channels.layers import channel_layers
from django.conf import settings

from accounts.sockets import layer_of
from games.core.realtime.layers import EVERY_LISTENER, Message

logger = logging.getLogger(__name__)

ECHO_SECONDS = 2
MOST_MISSED_ECHOES = 3
_LAYER_TIMEOUT = 1


Work = Coroutine[Any, Any, None]


class Subscriptions:
    """Each layer has a line of its own, so one that is down holds up no other."""

    def __init__(
        self, channel: str, deliver: Callable[[Message], None], on_loss: Callable[[], None]
    ) -> None:
        self.lines = {
            name: Line(name, channel, deliver, on_loss) for name in settings.CHANNEL_LAYERS
        }

    def add(self, *groups: str) -> Work:
        """Counted at once, so that no `discard` can overtake it, and joined when awaited."""
        return _in_turn([self.lines[layer_of(group)].add(group) for group in groups])

    def discard(self, *groups: str) -> Work:
        """A group is left once it has been discarded as often as it was added."""
        return _in_turn([self.lines[layer_of(group)].discard(group) for group in groups])


async def _in_turn(steps: list[Callable[[], Work]]) -> None:
    for step in steps:
        await step()


class Line:
    """A connection can go silent without closing, so the node keeps posting to itself."""

    def __init__(
        self,
        layer: str,
        channel: str,
        deliver: Callable[[Message], None],
        on_loss: Callable[[], None],
    ) -> None:
        self._name, self._channel, self._deliver, self._on_loss = layer, channel, deliver, on_loss
        self._wanted = Counter([channel, EVERY_LISTENER])  # the first as a group, for the echoes
        self._missing: set[str] = set()
        self._missed_echoes = 0
        self._deaf = False

    async def start(self) -> None:
        layer: Any = channel_layers[self._name]
        self._layer: Any = layer
        self._loop, layer.local = asyncio.get_running_loop(), self
        self._listening = asyncio.create_task(self._listen())
        await asyncio.sleep(0)  # the channel must exist before it joins a group
        self._missing = set(self._wanted)
        await self._add_missing()

    def stop(self) -> None:
        self._layer.local = None
        self._listening.cancel()

    def add(self, group: str) -> Callable[[], Work]:
        if group not in self._wanted:
            self._missing.add(group)
        self._wanted[group] += 1
        return partial(self._join, group)

    def discard(self, group: str) -> Callable[[], Work]:
        self._wanted[group] -= 1
        if not self._wanted[group]:
            del self._wanted[group]
            self._missing.discard(group)
        return partial(self._leave, group)

    async def _join(self, group: str) -> None:
        """If the layer is down, this is done when it is back. The sweep serves meanwhile."""
        if group in self._missing and not (self._deaf or self._missed_echoes > 1):
            await self._add(group)

    async def _leave(self, group: str) -> None:
        if group not in self._wanted:
            with suppress(Exception):  # a stray subscription is harmless
                async with asyncio.timeout(_LAYER_TIMEOUT):
                    await self._layer.group_discard(group, self._channel)

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(ECHO_SECONDS)
            if self._missed_echoes or self._deaf:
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
        if group in self._missing:
            self._deliver({"type": "lost"})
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
