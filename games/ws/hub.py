"""This node's sockets: it hears the channel layer for them, and checks them on every sweep."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.utils import timezone

from accounts.sockets import ALL_NODES
from api_schema.responses import DATABASE_DOWN
from games.realtime import metrics, notify
from games.realtime.lanes import Busy
from games.realtime.layers import Message
from games.services import presence
from games.ws import frames
from games.ws.database import DEPARTURES, HEARTBEAT, in_thread
from games.ws.feed import Feed, Listener, Progress, lost_access
from games.ws.subscriptions import Subscriptions

logger = logging.getLogger(__name__)

_CHECKED_IN_A_ROW = 50
_LEAVING_SECONDS = 5


class Hub:
    def __init__(self) -> None:
        self.node_id = uuid4()
        self.listeners: dict[UUID, Listener] = {}
        self._subscriptions = Subscriptions(f"node.{self.node_id.hex}", self._hear)
        self._feeds: dict[UUID, tuple[Feed, set[UUID]]] = {}
        self._departed: set[UUID] = set()
        self._orphans: set[UUID] = set()
        self._someone_left = asyncio.Event()
        self._tasks: set[asyncio.Task[object]] = set()

    async def start(self) -> None:
        metrics.SOCKETS.set_function(lambda: len(self.listeners))
        await self._subscriptions.start()
        await self._subscriptions.add(ALL_NODES)
        if settings.REDIS_URL:
            self.spawn(self._subscriptions.keep_alive())
        self.spawn(_every_sweep(self._beat))
        self.spawn(_every_sweep(self._check_sockets))
        self.spawn(self._record_departures())

    async def send_away(self) -> None:
        """Close every socket so that it resumes elsewhere, once any move in flight is answered."""

        async def close(feed: Feed, socket_ids: set[UUID]) -> None:
            async with feed.lock:
                for socket_id in socket_ids:
                    self.listeners[socket_id].outbox.close(frames.RECONNECT)

        await asyncio.gather(*(close(*room) for room in self._feeds.values()))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._subscriptions.stop()
        with suppress(Busy, *DATABASE_DOWN):  # a sweep forgets whatever this leaves
            await in_thread(partial(_leave, self.node_id))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def attach(self, listener: Listener) -> Feed:
        """Call this once the socket's presence is stored, or a sweep would find it missing."""
        self.listeners[listener.id] = listener
        new = listener.room_id not in self._feeds
        feed, users = self._feeds.setdefault(listener.room_id, (Feed(listener.room_id), set()))
        users.add(listener.id)
        if new:
            await self._subscriptions.add(notify.group_of(listener.room_id))
        return feed

    async def detach(self, listener: Listener) -> None:
        self._departed.add(listener.id)
        self._someone_left.set()
        if self.listeners.pop(listener.id, None):
            feed, users = self._feeds[listener.room_id]
            feed.listeners.discard(listener)
            users.discard(listener.id)
            if not users:
                del self._feeds[listener.room_id]
                await self._subscriptions.discard(notify.group_of(listener.room_id))

    async def _record_departures(self) -> None:
        """By one thread, so that a crowd leaving holds up nobody. A sweep retries what fails."""
        while await self._someone_left.wait():
            self._someone_left.clear()
            try:
                gone = await in_thread(partial(_depart, set(self._departed)), DEPARTURES)
                self._departed -= gone
            except Exception as error:
                _log_failure(error)

    def _hear(self, message: Message) -> None:
        try:
            self._dispatch(message)
        except Exception as error:
            _log_failure(error)

    def _dispatch(self, message: Message) -> None:
        if message["type"] == "access":
            player_id = UUID(message["player"])
            if own := [each for each in self.listeners.values() if each.player_id == player_id]:
                self.spawn(self._check(own, pk__in=[each.id for each in own]))
            return
        feed, _ = self._feeds.get(UUID(message["room"]), (None, None))
        if feed is None:
            return
        if message["type"] == "reacted":
            reaction = frames.ReactionJson(seat=message["seat"], code=message["code"])
            feed.react(reaction, hidden_from=message.get("hidden_from", ()))
        elif message["type"] == "changed":
            self._tell(feed, Progress(version=message["version"]))
        else:
            news = Progress(0, message["number"], message["entry"]["seq"], message["revision"])
            self._tell(feed, news, message)

    def _tell(self, feed: Feed, news: Progress, moved: Message | None = None) -> None:
        if not feed.lock.locked():
            feed.follow(news, moved)
        if not feed.progress.covers(news):  # it does, for a move made on this node's socket
            self.spawn(feed.hear(news, moved))

    async def _beat(self) -> None:
        if self._departed:
            self._someone_left.set()
        await in_thread(lambda: presence.report_node(self.node_id, timezone.now()), HEARTBEAT)

    async def _check_sockets(self) -> None:
        stored = await self._check(list(self.listeners.values()))
        # A hello whose commit got no reply leaves a row and no socket. One under way has both soon.
        orphans = stored - self.listeners.keys()
        self._departed |= orphans & self._orphans
        self._orphans = orphans

    async def _check(self, listeners: list[Listener], **which: object) -> set[UUID]:
        """One query finds a lost last message, a ban or a revoked token. Returns what is stored."""
        standings = await in_thread(lambda: presence.standings(node_id=self.node_id, **which))
        now = timezone.now()
        for number, listener in enumerate(listeners, start=1):
            if number % _CHECKED_IN_A_ROW == 0:
                await asyncio.sleep(0)  # let moves through
            standing = standings.get(listener.id)
            if standing is None:  # this node was given up for dead
                listener.outbox.close(frames.RECONNECT)
            elif code := lost_access(standing, now):
                listener.outbox.close(code)
            elif listener.id in self.listeners:
                match = (standing.number or 0, standing.seq or 0, standing.revision or 0)
                self._tell(self._feeds[listener.room_id][0], Progress(standing.version, *match))
        return set(standings)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log_failure(error)


async def _every_sweep(duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await duty()
        except Exception as error:
            _log_failure(error)
        await asyncio.sleep(settings.DURAK_SWEEP_SECONDS)


def _leave(node_id: UUID) -> None:
    give_up_at = time.monotonic() + _LEAVING_SECONDS
    for socket_id in presence.standings(node_id=node_id):
        if time.monotonic() > give_up_at:
            return
        presence.depart([socket_id])
    presence.forget_nodes([node_id])


def _depart(socket_ids: set[UUID]) -> set[UUID]:
    """Returns those that are gone: one whose room is locked is not, yet."""
    presence.depart(socket_ids)
    return socket_ids - presence.standings(pk__in=socket_ids).keys()


def _log_failure(error: BaseException) -> None:
    if isinstance(error, (Busy, *DATABASE_DOWN)):
        logger.warning("Sockets are waiting for the database: %s", error)
    else:
        logger.error("Failed while serving sockets", exc_info=error)


hub = Hub()
