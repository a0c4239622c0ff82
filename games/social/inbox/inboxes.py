"""The inboxes that are open on this node, and keeping them true.

A move's own message says whose turn it is. Any other news only marks an inbox as stale, and one
task reads the stale ones together. Every sweep reads them all, which makes up for lost messages.
"""

import asyncio
from collections.abc import Awaitable, Collection, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from api_schema.json import encode
from api_schema.lanes import Lane
from games.core.maintenance.models import Notice
from games.core.maintenance.notices import text_in
from games.core.realtime import notify
from games.core.realtime.layers import Message
from games.play.sockets import frames
from games.play.sockets.database import in_thread
from games.play.sockets.hub import Hub, every_sweep, hub, log_failure
from games.play.sockets.listeners import Listener
from games.social.friendships import shown_to
from games.social.inbox.reading import Contents, Turn, read_inboxes

READ_TOGETHER = 500
_SENT_IN_A_ROW = 20
_REST_SECONDS = 0.1  # between searches for friends, so that a crowd arriving shares them

INBOXES = Lane("inboxes", places=1)

Shown = dict[str, object]


class Greeting(NamedTuple):
    reply_to: str | None
    over: asyncio.Event  # it has been sent, or its socket has closed


@dataclass(eq=False, slots=True)
class Inbox:
    contents: Contents = field(default_factory=lambda: Contents({}, {}))
    listeners: dict[Listener, Shown] = field(default_factory=dict)  # with its last frame's fields
    newcomers: dict[Listener, Greeting] = field(default_factory=dict)


@dataclass(slots=True)
class FollowedRoom:
    turn: Turn = field(default_factory=Turn)
    players: set[UUID] = field(default_factory=set)


class Inboxes:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._inboxes: dict[UUID, Inbox] = {}
        self._rooms: dict[UUID, FollowedRoom] = {}
        self._stale: dict[UUID, None] = {}  # in order
        self._unswept: dict[UUID, None] = {}  # these wait behind the stale
        self._notice = Notice()
        self._has_work = asyncio.Event()
        self._changed_people: set[UUID] = set()
        self._someone_changed = asyncio.Event()

    async def start(self) -> None:
        self._hub.on("inbox", self._player_changed)
        self._hub.on("access", self._player_changed)  # a bar spoils an invitation
        self._hub.on("people", self._people_changed)
        self._hub.on("changed", self._room_changed)
        self._hub.on("watched", self._room_changed)
        self._hub.on("notice", lambda _message: self._mark_stale(self._inboxes))
        self._hub.on("moved", self._moved)
        await self._hub.subscriptions.add(notify.ALL_INBOXES)
        self._hub.spawn(self._tell_friends())
        self._hub.spawn(self._keep_fresh())
        self._hub.spawn(every_sweep(self._sweep))

    async def open(self, listener: Listener, reply_to: str | None) -> None:
        """Returns once the socket has had its first frame, which comes with the next read."""
        inbox = self._inboxes.setdefault(listener.player_id, Inbox())
        greeting = inbox.newcomers[listener] = Greeting(reply_to, asyncio.Event())
        self._hub.spawn(self._forget_when_closed(listener, inbox))
        await self._hub.subscriptions.add(notify.group_of_player(listener.player_id))
        self._mark_stale([listener.player_id])
        await greeting.over.wait()

    async def _forget_when_closed(self, listener: Listener, inbox: Inbox) -> None:
        await listener.outbox.closed.wait()
        inbox.listeners.pop(listener, None)
        if greeting := inbox.newcomers.pop(listener, None):
            greeting.over.set()
        groups = [notify.group_of_player(listener.player_id)]
        if not (inbox.listeners or inbox.newcomers):
            del self._inboxes[listener.player_id]
            groups += self._unfollow(listener.player_id, inbox.contents.seats)
        await self._hub.subscriptions.discard(*groups)

    def _player_changed(self, message: Message) -> None:
        self._mark_stale([UUID(message["player"])])

    def _people_changed(self, message: Message) -> None:
        if self._inboxes:
            self._changed_people.update(map(UUID, message["players"]))
            self._someone_changed.set()

    def _room_changed(self, message: Message) -> None:
        if room := self._rooms.get(UUID(message["room"])):
            self._mark_stale(room.players)

    def _moved(self, message: Message) -> None:
        if room := self._rooms.get(UUID(message["room"])):
            turn = Turn(message["number"], message["entry"]["seq"], tuple(message["waiting"]))
            room.turn = max(room.turn, turn)
            for player_id in room.players:
                self._publish(self._inboxes[player_id])

    def _mark_stale(self, player_ids: Iterable[UUID]) -> None:
        self._stale |= dict.fromkeys(each for each in player_ids if each in self._inboxes)
        self._has_work.set()

    async def _tell_friends(self) -> None:
        while await self._someone_changed.wait():
            self._someone_changed.clear()
            while batch := list(islice(self._changed_people, READ_TOGETHER)):
                self._changed_people.difference_update(batch)
                try:
                    self._mark_stale(await in_thread(partial(list, shown_to(batch)), INBOXES))
                except Exception as error:  # the next sweep makes up for it
                    log_failure(error)
            await asyncio.sleep(_REST_SECONDS)

    async def _sweep(self) -> None:
        self._unswept |= dict.fromkeys(self._inboxes)
        self._has_work.set()

    async def _keep_fresh(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            while self._stale or self._unswept:
                if not (batch := self._take_batch()):
                    continue
                try:
                    await self._refresh(batch)
                except Exception as error:  # the next sweep tries again
                    log_failure(error)
                    for listener in (each for inbox in batch.values() for each in inbox.newcomers):
                        listener.outbox.close(frames.TRY_LATER)

    def _take_batch(self) -> dict[UUID, Inbox]:
        player_ids = list(islice(chain(self._stale, self._unswept), READ_TOGETHER))
        for player_id in player_ids:
            self._stale.pop(player_id, None)
            self._unswept.pop(player_id, None)
        return {each: self._inboxes[each] for each in player_ids if each in self._inboxes}

    async def _refresh(self, batch: dict[UUID, Inbox]) -> None:
        newcomers = [(inbox, each) for inbox in batch.values() for each in inbox.newcomers]
        read = partial(read_inboxes, list(batch), timezone.now())
        fresh, turns, self._notice = await in_thread(read, INBOXES)
        for number, (player_id, inbox) in enumerate(batch.items(), start=1):
            if number % _SENT_IN_A_ROW == 0:
                await asyncio.sleep(0)  # let moves through
            if self._inboxes.get(player_id) is inbox:
                self._fill(player_id, inbox, fresh[player_id], turns)
        for inbox, listener in newcomers:  # anyone who came during the read waits for the next
            if greeting := inbox.newcomers.pop(listener, None):
                shown = inbox.listeners[listener] = self._shown(inbox, listener)
                listener.outbox.put(_frame(shown, greeting.reply_to))
                greeting.over.set()

    def _fill(
        self, player_id: UUID, inbox: Inbox, fresh: Contents, turns: dict[UUID, Turn]
    ) -> None:
        before, inbox.contents = inbox.contents.seats.keys(), fresh
        if left := self._unfollow(player_id, before - fresh.seats.keys()):
            self._hub.spawn(self._hub.subscriptions.discard(*left))
        if joined := fresh.seats.keys() - before:
            joining = self._hub.subscriptions.add(*map(notify.group_of, joined))
            self._hub.spawn(self._read_again(player_id, after=joining))
        for room_id in fresh.seats:
            room = self._rooms.setdefault(room_id, FollowedRoom())
            room.players.add(player_id)
            room.turn = max(room.turn, turns[room_id])
        self._publish(inbox)

    async def _read_again(self, player_id: UUID, *, after: Awaitable[None]) -> None:
        """For whatever happened in a room between the read and the subscription."""
        await after
        self._mark_stale([player_id])

    def _unfollow(self, player_id: UUID, room_ids: Collection[UUID]) -> list[str]:
        """Returns the groups to leave."""
        for room_id in room_ids:
            self._rooms[room_id].players.discard(player_id)
            if not self._rooms[room_id].players:
                del self._rooms[room_id]
        return list(map(notify.group_of, room_ids))

    def _publish(self, inbox: Inbox) -> None:
        for listener, before in inbox.listeners.items():
            if (shown := self._shown(inbox, listener)) != before:
                inbox.listeners[listener] = shown
                listener.outbox.put(_frame(shown))

    def _shown(self, inbox: Inbox, listener: Listener) -> Shown:
        parts, seats = inbox.contents
        turns = [room for room in seats if seats[room].intersection(self._rooms[room].turn.waiting)]
        return {
            **parts,
            "your_turn": sorted(turns),
            "notice": text_in(listener.language, self._notice),
            "maintenance": self._notice.maintenance_since is not None,
        }


def _frame(shown: Shown, reply_to: str | None = None) -> str:
    return encode({"type": "inbox", "now": timezone.now(), "reply_to": reply_to, **shown}).decode()


inboxes = Inboxes(hub)
