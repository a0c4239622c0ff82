"""One room's watchers on this node. They have a feed of their own, so no player waits for them."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import methodcaller
from uuid import UUID

from django.utils import timezone

from games.core.realtime.layers import Message
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom
from games.core.store.viewer import WATCHER
from games.play.matches.shapes import events, table_view
from games.play.rooms import watching
from games.play.rooms.shapes import watched_room
from games.play.sockets import backlog, frames
from games.play.sockets.database import WATCHERS, in_thread
from games.play.sockets.feed import Change, Feed, Progress
from games.play.sockets.listeners import Listener
from games.play.sockets.outbox import Outbox
from games.proof.replay import Step

SENT_IN_A_ROW = 8  # a move takes many turns of the event loop, and waits for this many in each


class Watchers(Feed):
    lane = WATCHERS

    def __init__(self, room_id: UUID) -> None:
        super().__init__(room_id)
        self._public: set[UUID] = set()
        self._unsent: deque[tuple[list[Listener], Callable[[Outbox], None]]] = deque()

    async def welcome(
        self, listener: Listener, *, reply_to: str | None, match_id: UUID | None, after: int | None
    ) -> None:
        room = await self.catch_up()
        await self._turn_away([listener], room, pk=listener.id)
        if room.room.status != "open":
            listener.outbox.close(frames.ROOM_GONE)
        match = self.match if self.match and self._sees(listener, self.match) else None
        shown, missed = watched_room(room, match.id if match else None), []
        if match and match.id == match_id and after is not None:
            if backlog.is_long(match, after):
                fields = {"reply_to": reply_to, "room": shown}
                backlog.send(listener.outbox, "snapshot", match, WATCHER, after=after, **fields)
                self._add(listener)
                return
            steps = await in_thread(partial(read.steps, match, after=after), self.lane)
            missed = events(steps, WATCHER)
        view = table_view(match) if match else None
        listener.outbox.put(
            frames.frame("snapshot", reply_to=reply_to, room=shown, match=view, events=missed)
        )
        self._add(listener)

    async def hear(self, news: Progress, moved: Message | None) -> None:
        async with self.lock:
            self.follow(news, moved)
            await self._send_unsent()
            if not self.progress.covers(news):
                await self.catch_up()

    async def react(self, reaction: frames.ReactionJson) -> None:
        async with self.lock:
            self._show(self.listeners, frames.frame("reaction", reaction=reaction))
            await self._send_unsent()

    async def _before_changes(self, room: LoadedRoom, changes: Sequence[Change]) -> None:
        if self.listeners and room.room.version != self.progress.version:
            await self._turn_away(self.listeners, room, room=self.room_id)
        if any(change.match.number != self.progress.number for change in changes):
            match_ids = [change.match.id for change in changes]
            self._public = await in_thread(partial(watching.public_among, match_ids), self.lane)

    async def _after_changes(self, room: LoadedRoom) -> None:
        await self._send_unsent()
        if room.room.status != "open":
            for listener in self.listeners:
                listener.outbox.close(frames.ROOM_GONE)

    async def _turn_away(
        self, listeners: Iterable[Listener], loaded: LoadedRoom, **which: object
    ) -> None:
        find = partial(watching.unwelcome_sockets, timezone.now(), **which)
        unwelcome = await in_thread(find, self.lane)
        for each in listeners:
            if each.id in unwelcome or not watching.is_open_to(loaded, each.player_id, each.invite):
                each.outbox.close(frames.NO_SEAT)

    def _send_steps(self, match: LoadedMatch, steps: Sequence[Step]) -> None:
        frame = frames.frame("update", match=table_view(match), events=events(steps, WATCHER))
        self._show(self._seeing(match), frame)

    def _send_backlog(self, match: LoadedMatch, after: int) -> None:
        send = partial(backlog.send, kind="update", match=match, viewer=WATCHER, after=after)
        self._unsent.append((list(self._seeing(match)), send))

    def _send_room(self, room: LoadedRoom, starting: LoadedMatch | None = None) -> None:
        match = starting or self.match
        seeing = self._seeing(match) if match else set()
        if match:
            self._show(seeing, frames.frame("room", room=watched_room(room, match.id)))
        self._show(self.listeners - seeing, frames.frame("room", room=watched_room(room, None)))

    def _seeing(self, match: LoadedMatch) -> set[Listener]:
        if match.id in self._public:
            return self.listeners
        return {listener for listener in self.listeners if self._sees(listener, match)}

    def _sees(self, listener: Listener, match: LoadedMatch) -> bool:
        assert self.room, "a match is read with its room"
        return match.id in self._public or watching.may_see_private(
            self.room.room, match, listener.player_id, listener.invite
        )

    def _show(self, listeners: Iterable[Listener], frame: str) -> None:
        self._unsent.append((list(listeners), methodcaller("put", frame)))

    async def _send_unsent(self) -> None:
        while self._unsent:
            listeners, send = self._unsent.popleft()
            for number, listener in enumerate(listeners):
                if number % SENT_IN_A_ROW == 0:
                    await asyncio.sleep(0)
                send(listener.outbox)
