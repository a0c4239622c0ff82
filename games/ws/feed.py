"""One room's sockets on this node, kept at one position in its log.

Everything here runs under `Feed.lock`. Steps go out only if they follow directly from what went
before; anything else is filled in from the database. That is the promise of order with no gaps.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from games.models import Match
from games.present.events import events
from games.present.matches import MatchJson, match_view, table_view
from games.present.rooms import room as present_room
from games.proof.chain import Entry
from games.proof.replay import Step
from games.realtime.layers import Message
from games.services import presence
from games.store import read
from games.store.loaded import LoadedMatch
from games.store.rooms import LoadedRoom, load_room
from games.store.viewer import NOBODY
from games.ws import backlog, frames
from games.ws.database import in_thread
from games.ws.outbox import Outbox


@dataclass(eq=False, slots=True)
class Listener:
    """A socket that has said hello."""

    id: UUID
    room_id: UUID
    player_id: UUID
    outbox: Outbox


class Reply(NamedTuple):
    listener: Listener
    to: str | None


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


class Feed:
    def __init__(self, room_id: UUID) -> None:
        self.room_id = room_id
        self.lock = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self.room: LoadedRoom | None = None
        self.match: LoadedMatch | None = None

    @property
    def progress(self) -> Progress:
        version, match = self.room.room.version if self.room else 0, self.match
        return Progress(version, *((match.number, match.seq, match.revision) if match else ()))

    async def welcome(
        self, listener: Listener, *, reply_to: str | None, match_id: UUID | None, after: int | None
    ) -> None:
        room = await self.catch_up()
        if await _dismiss(listener, room):
            return
        outbox, match, view, missed = listener.outbox, self.match, None, []
        fields: dict[str, Any] = {
            "reply_to": reply_to,
            "room": present_room(room, listener.player_id),
        }
        if match and (viewer := match.viewer(listener.player_id)) is not NOBODY:
            view = match_view(match, viewer)
            if match.id == match_id and after is not None:
                if backlog.is_long(match, after):
                    backlog.send(outbox, "snapshot", match, viewer, after=after, **fields)
                    self.listeners.add(listener)
                    return
                missed = await in_thread(lambda: events(read.steps(match, after=after), viewer))
        if not outbox.closed.is_set():  # or it has been detached already
            outbox.put(frames.frame("snapshot", match=view, events=missed, **fields))
            self.listeners.add(listener)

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
            position, step = match.position.follow(Entry.from_json(moved["entry"]))
            due_at = moved["due_at"] and datetime.fromisoformat(moved["due_at"])
            since = datetime.fromisoformat(moved.get("waiting_since", step.entry.at))
            self._update(match.at(position, due_at, since), [step])

    async def answer(self, match: LoadedMatch, steps: Sequence[Step], reply: Reply) -> None:
        """Send the result of a move made on one of this room's sockets."""
        known = self.match
        if known and known.id == match.id:
            new = [step for step in steps if step.entry.seq > known.seq]
            if new and len(new) == match.seq - known.seq:
                self._update(match, new, reply)
                return
        if not self.progress.covers(Progress(0, match.number, match.seq, match.revision)):
            await self.catch_up()
        newest = self.match if self.match and self.match.id == match.id else match
        _send_update(reply.listener, newest, [], reply.to, table_view(newest))

    async def catch_up(self) -> LoadedRoom:
        known_room, known = self.room, self.match
        room, matches = await in_thread(lambda: _changes(self.room_id, known_room is None, known))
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
        for listener in list(self.listeners):
            await _dismiss(listener, room)
        return room

    def react(self, reaction: frames.ReactionJson, *, hidden_from: Sequence[str]) -> None:
        for listener in self.listeners:
            if str(listener.player_id) not in hidden_from:
                listener.outbox.put(frames.frame("reaction", reaction=reaction))

    def _send_change(self, change: Change) -> None:
        match, after, steps = change
        if steps is not None:
            self._update(match, steps)
            return
        self.match = match
        for listener in self.listeners:
            if (viewer := match.viewer(listener.player_id)) is not NOBODY:
                backlog.send(listener.outbox, "update", match, viewer, after=after)

    def _update(
        self, match: LoadedMatch, steps: Sequence[Step], reply: Reply | None = None
    ) -> None:
        self.match = match
        mover, face_up = reply.listener if reply else None, table_view(match)
        for listener in self.listeners - {mover}:
            _send_update(listener, match, steps, None, face_up)
        if reply:
            _send_update(reply.listener, match, steps, reply.to, face_up)

    def _send_room(self, room: LoadedRoom, starting: LoadedMatch | None = None) -> None:
        for listener in self.listeners:
            if room.viewer(listener.player_id) is not NOBODY:
                shown = present_room(room, listener.player_id)
                if starting and starting.viewer(listener.player_id) is not NOBODY:
                    shown["match_id"] = starting.id  # even if the room has since begun another
                listener.outbox.put(frames.frame("room", room=shown))


def _send_update(
    listener: Listener,
    match: LoadedMatch,
    steps: Sequence[Step],
    reply_to: str | None,
    face_up: MatchJson,
) -> None:
    if (viewer := match.viewer(listener.player_id)) is not NOBODY:
        view, told = match_view(match, viewer, face_up), events(steps, viewer)
        listener.outbox.put(frames.frame("update", reply_to=reply_to, match=view, events=told))


def lost_access(standing: presence.Standing | None, now: datetime) -> int | None:
    """The close code for a socket whose token is revoked or whose player is banned."""
    if standing and standing.token_id is None:
        return frames.UNAUTHENTICATED
    return frames.BANNED if standing and standing.is_banned(now) else None


async def _dismiss(listener: Listener, room: LoadedRoom) -> bool:
    """Close a socket that has no place here, naming the ban or deletion that may lie behind it."""
    admitted = room.viewer(listener.player_id) is not NOBODY
    if not admitted or room.room.status != "open":
        code = frames.ROOM_GONE if admitted else frames.NO_SEAT
        try:
            standing = await in_thread(lambda: presence.standings(pk=listener.id))
            code = lost_access(standing.get(listener.id), timezone.now()) or code
        finally:
            listener.outbox.close(code)
    return listener.outbox.closed.is_set()


def _changes(
    room_id: UUID, first_look: bool, known: LoadedMatch | None
) -> tuple[LoadedRoom, list[Change]]:
    """The room, and its matches from `known` on, each with the steps not yet sent."""
    room = load_room(room_id)
    latest = room.room.match
    if latest is None:
        return room, []
    if first_look:
        return room, [Change(read.load(latest.id), latest.seq, [])]
    changes = []
    if known:
        unchanged = (latest.head, latest.revision) == (known.position.head, known.revision)
        match = known if unchanged else read.load(known.id)
        changes.append(_change(match, after=known.seq))
    since = known.number if known else 0
    if latest.number > since:
        for match_id in [*_matches_between(room_id, since, latest.number), latest.id]:
            changes.append(_change(read.load(match_id), after=0))
    return room, changes


def _change(match: LoadedMatch, *, after: int) -> Change:
    steps = None if backlog.is_long(match, after) else read.steps(match, after=after)
    return Change(match, after, steps)


def _matches_between(room_id: UUID, first: int, last: int) -> list[UUID]:
    if last - first == 1:
        return []
    between = Match.objects.filter(room_id=room_id, number__gt=first, number__lt=last)
    return list(between.order_by("number").values_list("id", flat=True))
