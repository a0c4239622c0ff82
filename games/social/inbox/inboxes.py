"""The inboxes that are open on this node, and keeping them true.

A move's own message says whose turn it is. Any other news only marks a part of an inbox as stale,
and one task reads the stale parts together. Each sweep reads a few whole, in turn.
"""

import asyncio
from collections.abc import Awaitable, Collection, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from api_schema.json import encode
from api_schema.lanes import Lane
from games.core.maintenance.models import Notice
from games.core.maintenance.notices import read_notice, text_in
from games.core.realtime import notify
from games.core.realtime.layers import Message
from games.play.sockets import frames
from games.play.sockets.database import in_thread
from games.play.sockets.hub import Hub, every_sweep, hub, log_failure
from games.play.sockets.listeners import Listener
from games.play.sockets.rounds import Rounds, in_turns
from games.social.inbox.circles import Circle, read_circles, read_people
from games.social.inbox.reading import Contents, Turn, read_inboxes

READ_TOGETHER = 128
INBOXES_A_SWEEP = 16
_REST_AFTER_FAILURE = 0.25  # seconds
_NAMING_FRIENDS = ("invitations", "partner_requests")

INBOXES = Lane("inboxes", places=1)

Shown = dict[str, object]


class Stale(IntEnum):
    """How much of an inbox to read. Each takes in those before it."""

    ROOMS = auto()  # with the ticket and the invitations that it had
    HOLDINGS = auto()  # whether it has any
    ALL = auto()  # its friends too


class Greeting(NamedTuple):
    reply_to: str | None
    over: asyncio.Event  # it has been sent, or its socket has closed


@dataclass(eq=False, slots=True)
class Inbox:
    contents: Contents = field(default_factory=lambda: Contents({}, {}))
    friends: dict[str, object] = field(default_factory=dict)  # its circle's parts
    circle: Circle = field(default_factory=Circle)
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
        self._stale: dict[UUID, Stale] = {}  # in order
        self._unswept: dict[UUID, Stale] = {}  # these wait behind the stale
        self._changed_people: set[UUID] = set()
        self._notice, self._is_notice_stale = Notice(), True
        self._rounds = Rounds(INBOXES_A_SWEEP)
        self._has_work = asyncio.Event()

    async def start(self) -> None:
        self._hub.on("inbox", self._player_changed)
        self._hub.on("access", self._player_changed)  # a bar spoils an invitation
        self._hub.on("people", self._people_changed)
        self._hub.on("changed", self._room_changed)
        self._hub.on("watched", self._room_changed)
        self._hub.on("notice", self._notice_changed)
        self._hub.on("moved", self._moved)
        self._hub.rounds.append(self._rounds)
        await self._hub.subscriptions.add(notify.group_of_node(self._hub.node_id))
        self._hub.spawn(self._keep_fresh())
        self._hub.spawn(every_sweep(self._sweep))

    async def open(self, listener: Listener, reply_to: str | None) -> None:
        """Returns once the socket has had its first frame, which comes with the next read."""
        inbox = self._inboxes.setdefault(listener.player_id, Inbox())
        greeting = inbox.newcomers[listener] = Greeting(reply_to, asyncio.Event())
        self._hub.spawn(self._forget_when_closed(listener, inbox))
        await self._hub.subscriptions.add(notify.group_of_player(listener.player_id))
        self._mark_stale([listener.player_id], Stale.ALL)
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
        what = Stale.ALL if message.get("friends") else Stale.HOLDINGS
        self._mark_stale([UUID(message["player"])], what)

    def _notice_changed(self, _message: Message | None = None) -> None:
        self._is_notice_stale = True
        self._has_work.set()

    def _people_changed(self, message: Message) -> None:
        self._changed_people.update(map(UUID, message["players"]))
        self._has_work.set()

    def _room_changed(self, message: Message) -> None:
        if room := self._rooms.get(UUID(message["room"])):
            self._mark_stale(room.players)

    def _moved(self, message: Message) -> None:
        if room := self._rooms.get(UUID(message["room"])):
            turn = Turn(message["number"], message["entry"]["seq"], tuple(message["waiting"]))
            room.turn = max(room.turn, turn)
            for player_id in room.players:
                self._publish(self._inboxes[player_id])

    def _mark_stale(self, player_ids: Iterable[UUID], what: Stale = Stale.ROOMS) -> None:
        for player_id in player_ids:
            if player_id in self._inboxes:
                self._stale[player_id] = max(what, self._stale.get(player_id, what))
                self._has_work.set()

    async def _sweep(self) -> None:
        self._unswept |= dict.fromkeys(self._rounds.next(self._inboxes), Stale.ALL)
        # An invitation can become good unannounced, as when a bar runs out.
        self._mark_stale(
            each for each, inbox in self._inboxes.items() if "invitations" in inbox.contents.held
        )
        self._notice_changed()

    async def _keep_fresh(self) -> None:
        """Reads take turns, so that an older one never overwrites a newer."""
        while await self._has_work.wait():
            self._has_work.clear()
            batch = self._take_batch()
            try:
                if self._is_notice_stale and self._inboxes:
                    await self._refresh_notice()
                if batch:
                    await self._refresh(batch)
                if self._changed_people:
                    await self._refresh_people()
            except Exception as error:
                log_failure(error)
                self._rounds.doubt()
                for inbox in filter(None, map(self._inboxes.get, batch)):
                    for listener in inbox.newcomers:
                        listener.outbox.close(frames.TRY_LATER)
                await asyncio.sleep(_REST_AFTER_FAILURE)
            if self._stale or self._unswept or self._changed_people:
                self._has_work.set()

    def _take_batch(self) -> dict[UUID, Stale]:
        """While news is waiting, a sweep's work goes on a little at a time."""
        batch = {each: self._stale.pop(each) for each in list(islice(self._stale, READ_TOGETHER))}
        for each in list(islice(self._unswept, 1 if batch else INBOXES_A_SWEEP)):
            batch[each] = self._unswept.pop(each)
        return batch

    async def _refresh_notice(self) -> None:
        self._is_notice_stale = False
        try:
            before, self._notice = self._notice, await in_thread(read_notice, INBOXES)
        except Exception:
            self._is_notice_stale = True
            raise
        if _gist(before) != _gist(self._notice):
            async for inbox in in_turns(list(self._inboxes.values())):
                self._publish(inbox)

    async def _refresh_people(self) -> None:
        ids = [
            self._changed_people.pop() for _ in range(min(len(self._changed_people), READ_TOGETHER))
        ]
        people = await in_thread(partial(read_people, ids, timezone.now()), INBOXES)
        touched = [
            (each, inbox) for each, inbox in self._inboxes.items() if inbox.circle.update(people)
        ]
        async for player_id, inbox in in_turns(touched):
            inbox.friends = inbox.circle.parts()
            self._publish(inbox)
            if not inbox.contents.held.isdisjoint(_NAMING_FRIENDS):
                self._mark_stale([player_id])

    async def _refresh(self, asked: dict[UUID, Stale]) -> None:
        batch = {each: self._inboxes[each] for each in asked if each in self._inboxes}
        whole = [each for each in batch if asked[each] == Stale.ALL]
        newcomers = [
            (batch[each], listener) for each in whole for listener in batch[each].newcomers
        ]
        earlier = {each: batch[each].contents for each in batch if asked[each] == Stale.ROOMS}
        now = timezone.now()
        (fresh, turns), circles = await in_thread(
            lambda: (read_inboxes(list(batch), now, earlier), read_circles(whole, now)), INBOXES
        )
        async for player_id, inbox in in_turns(list(batch.items())):
            if circle := circles.get(player_id):
                inbox.circle, inbox.friends = circle, circle.parts()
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
        parts, seats, *_ = inbox.contents
        turns = [room for room in seats if seats[room].intersection(self._rooms[room].turn.waiting)]
        return {
            **parts,
            **inbox.friends,
            "your_turn": sorted(turns),
            "notice": text_in(listener.language, self._notice),
            "maintenance": self._notice.maintenance_since is not None,
        }


def _gist(notice: Notice) -> tuple[object, ...]:
    return notice.texts, notice.maintenance_since


def _frame(shown: Shown, reply_to: str | None = None) -> str:
    return encode({"type": "inbox", "now": timezone.now(), "reply_to": reply_to, **shown}).decode()


inboxes = Inboxes(hub)
