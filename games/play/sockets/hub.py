"""This node's sockets: it hears the channel layer for them, and checks them in turn."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.utils import timezone

from accounts.sockets import ALL_NODES
from api_schema.lanes import Busy
from api_schema.responses import DATABASE_DOWN, DatabaseRestored
from games.core.realtime import metrics, notify
from games.core.realtime.layers import Message
from games.play import presence
from games.play.rooms import watching
from games.play.sockets import frames
from games.play.sockets.database import DEPARTURES, in_thread
from games.play.sockets.feed import Feed, Progress
from games.play.sockets.heartbeat import Heartbeat
from games.play.sockets.listeners import Listener, lost_access
from games.play.sockets.players import Players
from games.play.sockets.rounds import Rounds, in_turns
from games.play.sockets.subscriptions import Subscriptions
from games.play.sockets.watchers import Watchers

logger = logging.getLogger(__name__)

SOCKETS_A_SWEEP = 200
_LEAVING_SECONDS = 5


Work = Coroutine[Any, Any, object]
Handler = Callable[[Message], None]


class Feeds:
    """The rooms that have sockets here. Each is passed its news, the players first."""

    def __init__(self, subscriptions: Subscriptions, spawn: Callable[[Work], None]) -> None:
        self._subscriptions, self._spawn = subscriptions, spawn
        self.players: dict[UUID, Players] = {}
        self.watchers: dict[UUID, Watchers] = {}

    async def attach(self, listener: Listener, room_id: UUID, *, watching: bool) -> Feed:
        feed: Feed
        if watching:
            feed = self.watchers.setdefault(room_id, Watchers(room_id))
        else:
            feed = self.players.setdefault(room_id, Players(room_id))
        feed.attached.add(listener)
        self._spawn(self._detach_when_closed(listener, feed))
        await self._subscriptions.add(notify.group_of(room_id))
        return feed

    def changed(self, message: Message) -> None:
        self.tell(UUID(message["room"]), Progress(version=message["version"]))

    def moved(self, message: Message) -> None:
        news = Progress(0, message["number"], message["entry"]["seq"], message["revision"])
        self.tell(UUID(message["room"]), news, message)

    def tell(self, room_id: UUID, news: Progress, moved: Message | None = None) -> None:
        if players := self.players.get(room_id):
            if not players.lock.locked():
                players.follow(news, moved)
            is_own = moved and moved["entry"]["hash"] == players.answering
            if not (is_own or players.progress.covers(news)):
                self._spawn(players.hear(news, moved))
        if (watchers := self.watchers.get(room_id)) and not watchers.progress.covers(news):
            self._spawn(_after(players, partial(watchers.hear, news, moved)))

    def reacted(self, message: Message) -> None:
        room_id = UUID(message["room"])
        reaction = frames.ReactionJson(seat=message["seat"], code=message["code"])
        if players := self.players.get(room_id):
            players.react(reaction, hidden_from=message["hidden_from"])
        if watchers := self.watchers.get(room_id):  # none of whom has a block with the sender
            self._spawn(watchers.react(reaction))

    async def _detach_when_closed(self, listener: Listener, feed: Feed) -> None:
        await listener.outbox.closed.wait()
        feed.listeners.discard(listener)
        feed.attached.discard(listener)
        if not feed.attached:
            (self.watchers if isinstance(feed, Watchers) else self.players).pop(feed.room_id)
        await self._subscriptions.discard(notify.group_of(feed.room_id))


async def _after(players: Players | None, work: Callable[[], Work]) -> None:
    if players:
        async with players.lock:
            pass
    await work()


class Hub:
    def __init__(self) -> None:
        self.node_id = uuid4()
        self.listeners: dict[UUID, Listener] = {}
        self._own_rounds = Rounds(SOCKETS_A_SWEEP)
        self.rounds = [self._own_rounds]  # every feature's
        self.heartbeat = Heartbeat(self.node_id, self.doubt)
        self.subscriptions = Subscriptions(
            f"node.{self.node_id.hex}", self._hear, on_loss=self.heartbeat.interrupt
        )
        self.feeds = Feeds(self.subscriptions, self.spawn)
        self._handlers: defaultdict[str, list[Handler]] = defaultdict(list)
        self.on("moved", self.feeds.moved)
        self.on("changed", self.feeds.changed)
        self.on("reacted", self.feeds.reacted)
        self.on("access", self._check_access)
        self.on("lost", lambda _message: self.doubt())
        self.on("roll_call", self.heartbeat.report_at_once)
        self._departed: set[UUID] = set()
        self._orphans: set[UUID] = set()
        self._someone_left = asyncio.Event()
        self._tasks: set[asyncio.Task[object]] = set()

    async def start(self) -> None:
        metrics.SOCKETS.set_function(lambda: len(self.listeners))
        for line in self.subscriptions.lines.values():
            await line.start()
            if settings.REDIS_URL:
                self.spawn(line.keep_alive())
        await self.subscriptions.add(ALL_NODES)
        notify.news_may_be_lost()  # by the process that this one may be replacing
        self.spawn(self.heartbeat.run())
        self.spawn(every_sweep(self._check_sockets))
        self.spawn(self._record_departures())

    async def send_away(self) -> None:
        """Close every socket so that it resumes elsewhere, once any move in flight is answered."""

        async def close(players: Players) -> None:
            async with players.lock:
                for listener in players.attached:
                    listener.outbox.close(frames.RECONNECT)

        await asyncio.gather(*map(close, self.feeds.players.values()))
        for listener in self.listeners.values():
            listener.outbox.close(frames.RECONNECT)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for line in self.subscriptions.lines.values():
            line.stop()
        with suppress(Busy, *DATABASE_DOWN):  # a sweep forgets whatever this leaves
            await in_thread(partial(_leave, self.node_id))

    def on(self, kind: str, handler: Handler) -> None:
        """Have the channel layer's messages of one type handled."""
        self._handlers[kind].append(handler)

    def doubt(self) -> None:
        """News may have been lost. Any thread may call this."""
        for rounds in self.rounds:
            rounds.doubt()

    def spawn(self, work: Work) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def enrol(self, listener: Listener) -> None:
        """Call this once the socket's presence is stored, or a sweep would find it missing."""
        self.listeners[listener.id] = listener
        self.spawn(self._forget_when_closed(listener))

    async def _forget_when_closed(self, listener: Listener) -> None:
        """Not on disconnect: a peer that has stopped reading may take long to notice."""
        await listener.outbox.closed.wait()
        del self.listeners[listener.id]
        self._departed.add(listener.id)
        self._someone_left.set()

    async def _record_departures(self) -> None:
        """By one thread, so that a crowd leaving holds up nobody. A sweep retries what fails."""
        while await self._someone_left.wait():
            self._someone_left.clear()
            try:
                gone = await in_thread(partial(_depart, set(self._departed)), DEPARTURES)
                self._departed -= gone
            except Exception as error:
                log_failure(error)

    def _hear(self, message: Message) -> None:
        for handle in self._handlers[message["type"]]:
            try:
                handle(message)
            except Exception as error:
                self.doubt()
                log_failure(error)

    def _check_access(self, message: Message) -> None:
        player_id = UUID(message["player"])
        if own := [each for each in self.listeners.values() if each.player_id == player_id]:
            self.spawn(self._check(own, pk__in=[each.id for each in own]))

    async def _check_sockets(self) -> None:
        if self._departed:
            self._someone_left.set()
        try:
            await self._check_those_in_turn()
        except DatabaseRestored:  # the sockets have been shown what it does not hold
            await self.send_away()
            raise

    async def _check_those_in_turn(self) -> None:
        in_turn = self._own_rounds.next(self.listeners)
        if len(in_turn) == len(self.listeners):
            stored = await self._check(list(self.listeners.values()))
            # A hello whose commit got no reply leaves only a row. One under way soon has a socket.
            orphans = stored - self.listeners.keys()
            self._departed |= orphans & self._orphans
            self._orphans = orphans
            return
        wanted = {*in_turn, *await in_thread(partial(presence.revoked_sockets, self.node_id))}
        listeners = [self.listeners[each] for each in wanted if each in self.listeners]
        await self._check(listeners, pk__in=wanted)

    async def _check(self, listeners: list[Listener], **which: object) -> set[UUID]:
        """One query finds a lost last message, a ban or a revoked token. Returns what is stored."""
        which["node_id"], now = self.node_id, timezone.now()
        standings, unwelcome = await in_thread(partial(presence.standings, **which)), set()
        if self.feeds.watchers:
            unwelcome = await in_thread(partial(watching.unwelcome_sockets, now, **which))
        rooms: dict[UUID, Progress] = {}
        async for listener in in_turns(listeners):
            if listener.outbox.closed.is_set():
                continue
            if (standing := standings.get(listener.id)) is None:
                self.doubt()  # this node was given up for dead
                listener.outbox.close(frames.RECONNECT)
            elif code := lost_access(standing, now):
                listener.outbox.close(code)
            elif listener.id in unwelcome:
                listener.outbox.close(frames.NO_SEAT)
            elif standing.room_id:
                match = (standing.number or 0, standing.seq or 0, standing.revision or 0)
                rooms[standing.room_id] = Progress(standing.version or 0, *match)
        async for room_id, progress in in_turns(rooms.items()):
            self.feeds.tell(room_id, progress)
        return set(standings)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.doubt()
            log_failure(error)


async def every_sweep(duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await duty()
        except Exception as error:
            log_failure(error)
        await asyncio.sleep(settings.DURAK_SWEEP_SECONDS)


def _leave(node_id: UUID) -> None:
    give_up_at = time.monotonic() + _LEAVING_SECONDS
    presence.forget_onlookers(node_id=node_id)
    for socket_id in presence.standings(node_id=node_id):
        if time.monotonic() > give_up_at:
            return
        presence.depart([socket_id], node_stopped=True)
    presence.forget_nodes([node_id], timezone.now())


def _depart(socket_ids: set[UUID]) -> set[UUID]:
    """Returns those that are gone: one whose room is locked is not, yet."""
    presence.depart(socket_ids)
    return socket_ids - presence.standings(pk__in=socket_ids).keys()


def log_failure(error: BaseException) -> None:
    if isinstance(error, (Busy, *DATABASE_DOWN)):
        logger.warning("Sockets are waiting for the database: %s", error)
    else:
        logger.error("Failed while serving sockets", exc_info=error)


hub = Hub()
