"""One room's players or watchers on this node, kept at one position in its log.

Everything here runs under `Feed.lock`. Steps go out only if they follow directly from what went
before; anything else is filled in from the database. That is the promise of order with no gaps.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple
from uuid import UUID

from games.core.models import Match
from games.core.realtime.layers import Message
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom, load_room
from games.play.sockets import backlog
from games.play.sockets.database import SOCKETS, in_thread
from games.play.sockets.listeners import Listener
from games.proof.chain import Entry
from games.proof.replay import Step


class Change(NamedTuple):
    """A match, and its steps since an entry. If they are too many to hold, they are None."""

    match: LoadedMatch
    after: int
    steps: list[Step] | None


class Progress(NamedTuple):
    """How far a room has got. Each part only grows; `seq` and `revision` within one match."""

    version: int = 0
    number: int = 0
    seq: int = 0
    revision: int = 0

    def covers(self, other: "Progress") -> bool:
        if self.version < other.version or self.number < other.number:
            return False
        same_match = self.number == other.number
        return not same_match or (self.seq >= other.seq and self.revision >= other.revision)


class Feed(ABC):
    lane = SOCKETS

    def __init__(self, room_id: UUID) -> None:
        self.room_id = room_id
        self.lock = asyncio.Lock()
        self.attached: set[Listener] = set()
        self.listeners: set[Listener] = set()  # those of them that have had their snapshot
        self.room: LoadedRoom | None = None
        self.match: LoadedMatch | None = None

    @property
    def progress(self) -> Progress:
        version, match = self.room.room.version if self.room else 0, self.match
        return Progress(version, *((match.number, match.seq, match.revision) if match else ()))

    @abstractmethod
    async def welcome(
        self, listener: Listener, *, reply_to: str | None, match_id: UUID | None, after: int | None
    ) -> None:
        """Send a socket its snapshot and all that follows, or close it."""

    async def hear(self, news: Progress, moved: Message | None) -> None:
        """Act on a message from the channel layer, or on what a sweep saw."""
        async with self.lock:
            self.follow(news, moved)
            if not self.progress.covers(news):
                await self.catch_up()

    def follow(self, news: Progress, moved: Message | None) -> None:
        """Take a move that comes next. This never waits, so a free lock need not be taken."""
        match = self.match
        if moved and match and news == Progress(0, match.number, match.seq + 1, match.revision):
            own = read.own_move(match.id, moved["entry"]["hash"])
            position, step = own or match.position.follow(Entry.from_json(moved["entry"]))
            due_at = moved["due_at"] and datetime.fromisoformat(moved["due_at"])
            since = datetime.fromisoformat(moved["waiting_since"])
            self._send_change(Change(match.at(position, due_at, since), match.seq, [step]))

    async def catch_up(self) -> LoadedRoom:
        known_room, known = self.room, self.match
        look = partial(_changes, self.room_id, known_room is None, known)
        room, matches = await in_thread(look, self.lane)
        await self._before_changes(room, matches)
        self.room = room
        if known and matches:
            change = matches.pop(0)
            if change.match.seq > known.seq or change.match.revision != known.revision:
                self._send_change(change)
        for change in matches:
            self._send_room(room, starting=change.match)
            self._send_change(change)
        if not matches and known_room and room.room.version != known_room.room.version:
            self._send_room(room)
        await self._after_changes(room)
        return room

    def _add(self, listener: Listener) -> None:
        if not listener.outbox.closed.is_set():  # or it has been detached already
            self.listeners.add(listener)

    def _send_change(self, change: Change) -> None:
        self.match, after, steps = change
        if steps is None:
            self._send_backlog(self.match, after)
        else:
            self._send_steps(self.match, steps)

    @abstractmethod
    async def _before_changes(self, room: LoadedRoom, changes: Sequence[Change]) -> None:
        """If this fails, the feed stays where it was."""

    @abstractmethod
    async def _after_changes(self, room: LoadedRoom) -> None: ...

    @abstractmethod
    def _send_steps(self, match: LoadedMatch, steps: Sequence[Step]) -> None: ...

    @abstractmethod
    def _send_backlog(self, match: LoadedMatch, after: int) -> None: ...

    @abstractmethod
    def _send_room(self, room: LoadedRoom, starting: LoadedMatch | None = None) -> None: ...


def _changes(
    room_id: UUID, first_look: bool, known: LoadedMatch | None
) -> tuple[LoadedRoom, list[Change]]:
    """The room, and its matches from `known` on, each with the steps not yet sent."""
    room = load_room(room_id)
    latest = room.room.match
    if latest is None:
        return room, []
    if first_look:
        return room, [Change(_load(latest), latest.seq, [])]
    changes = []
    if known:
        match = known if _is_current(known, latest) else read.load(known.id)
        changes.append(_change(match, after=known.seq))
    since = known.number if known else 0
    if latest.number > since:
        between = map(read.load, _matches_between(room_id, since, latest.number))
        changes += [_change(match, after=0) for match in (*between, _load(latest))]
    return room, changes


def _load(row: Match) -> LoadedMatch:
    copy = read.as_last_moved(row.id)
    return copy if copy and _is_current(copy, row) else read.load(row.id)


def _is_current(copy: LoadedMatch, row: Match) -> bool:
    return (row.head, row.revision) == (copy.position.head, copy.revision)


def _change(match: LoadedMatch, *, after: int) -> Change:
    steps = None if backlog.is_long(match, after) else read.steps(match, after=after)
    return Change(match, after, steps)


def _matches_between(room_id: UUID, first: int, last: int) -> list[UUID]:
    if last - first == 1:
        return []
    between = Match.objects.filter(room_id=room_id, number__gt=first, number__lt=last)
    return list(between.order_by("number").values_list("id", flat=True))
