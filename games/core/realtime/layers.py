"""Channel layers that can be posted to from any thread, without waiting."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Any, Protocol
from uuid import uuid4

import redis
from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer

from games.core.realtime.batcher import Batcher

Message = dict[str, Any]

EVERY_LISTENER = "listeners"  # of one layer
_RETRY_SECONDS = 0.25

# For each post: its channel, its text, and whether the sender listens there and has had it.
_PUBLISH = """
for at = 1, #ARGV, 3 do
    if ARGV[at + 2] == "0" or redis.pcall("PUBSUB", "NUMSUB", ARGV[at])[2] ~= 1 then
        redis.call("PUBLISH", ARGV[at], ARGV[at + 1])
    end
end
"""


class LocalListener(Protocol):
    """A web node's way to hear its own posts. It is called on any thread."""

    def listens_to(self, group: str) -> bool: ...

    def hear_own(self, message: Message) -> None: ...


@cache
def background_redis(url: str) -> redis.Redis:
    """For batchers, which nobody waits for, but which must not hang."""
    return redis.Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2)


class LocalLayer(InMemoryChannelLayer):
    """For one process. The in-memory layer is not thread-safe, so posts go through its loop."""

    def __init__(self) -> None:
        super().__init__(capacity=100_000, group_expiry=10**9)
        self._loop: asyncio.AbstractEventLoop | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self._loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    def _clean_expired(self) -> None:
        """Nothing expires here, and looking would walk every group for every message."""

    def post(self, group: str, message: Message) -> None:
        if self._loop and not self._loop.is_closed() and group in self.groups:
            asyncio.run_coroutine_threadsafe(self.group_send(group, message), self._loop)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Redis Pub/Sub. Posts go in batches: `group_send` waits out a round trip for each.

    A web node hears its own posts at once, through `local`. Redis passes those on only if another
    node listens too.
    """

    local: LocalListener | None = None

    def __init__(self, url: str) -> None:
        super().__init__(
            hosts=[{"address": url, "redis_connect_func": self._connect}], prefix="durak"
        )
        self._publish_all = background_redis(url).register_script(_PUBLISH)
        self._name = uuid4().hex
        self._batcher = Batcher("updates", self._publish, rest=0.005)

    def post(self, group: str, message: Message) -> None:
        heard = False
        if (local := self.local) and (heard := local.listens_to(group)):
            local.hear_own(message)
        self._batcher.send((group, message, heard))

    async def receive(self, channel: str) -> Message:
        while True:
            message: Message = await self._get_layer().receive(channel)
            if message.get("heard_by") != self._name:
                return message

    async def disconnect(self) -> None:
        """Drop every subscription with its connection, which may never answer again."""
        if old := self._layers.pop(asyncio.get_running_loop(), None):
            with suppress(Exception):
                await asyncio.wait_for(old.flush(), 1)

    async def _connect(self, connection: Any) -> None:
        """redis-py connects again without a word, and what was published meanwhile is gone."""
        await connection.on_connect()
        if self.local:
            self.local.hear_own({"type": "lost"})

    def _publish(self, posts: list[tuple[str, Message, bool]]) -> None:
        arguments: list[str | bytes | int] = []
        local = self.local
        for group, message, heard in posts:
            text = self.serialize({**message, "heard_by": self._name} if heard else message)
            # If this node has left the group since, a lone listener is another node.
            still_listens = bool(heard and local and local.listens_to(group))
            arguments += f"durak__group__{group}", text, int(still_listens)
        try:
            self._publish_all(args=arguments)
        except redis.RedisError:
            time.sleep(_RETRY_SECONDS)
            self._batcher.send((EVERY_LISTENER, {"type": "lost"}, False))  # until that gets through
            raise
