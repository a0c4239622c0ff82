"""The sockets of those who sit in one room, on this node. Each is shown its own seat's view."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom
from games.core.store.viewer import NOBODY
from games.play import presence
from games.play.matches.shapes import MatchJson, events, match_view, table_view
from games.play.rooms.shapes import room as present_room
from games.play.sockets import backlog, frames
from games.play.sockets.database import in_thread
from games.play.sockets.feed import Change, Feed, Progress
from games.play.sockets.listeners import Listener, lost_access
from games.proof.replay import Step


class Reply(NamedTuple):
    listener: Listener
    to: str | None


class Players(Feed):
    answering: str | None = None  # the hash of a move that one of these sockets is committing

    async def welcome(
        self, listener: Listener, *, reply_to: str | None, match_id: UUID | None, after: int | None
    ) -> None:
        room = self._read_since_arrival(listener) or await self.catch_up()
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
                    self._add(listener)
                    return
                missed = await in_thread(lambda: events(read.steps(match, after=after), viewer))
        outbox.put(frames.frame("snapshot", match=view, events=missed, **fields))
        self._add(listener)

    async def answer(self, match: LoadedMatch, steps: Sequence[Step], reply: Reply) -> None:
        """Send the result of a move made on one of this room's sockets."""
        known = self.match
        if known and known.id == match.id:
            new = [step for step in steps if step.entry.seq > known.seq]
            if new and len(new) == match.seq - known.seq:
                self.match = match
                self._send_steps(match, new, reply)
                return
        if not self.progress.covers(Progress(0, match.number, match.seq, match.revision)):
            await self.catch_up()
        newest = self.match if self.match and self.match.id == match.id else match
        _send_update(reply.listener, newest, [], reply.to, table_view(newest))

    def react(self, reaction: frames.ReactionJson, *, hidden_from: Sequence[str]) -> None:
        for listener in self.listeners:
            if str(listener.player_id) not in hidden_from:
                listener.outbox.put(frames.frame("reaction", reaction=reaction))

    def _read_since_arrival(self, listener: Listener) -> LoadedRoom | None:
        """The room, if it has just been read to tell the others that this player is online."""
        is_fresh = listener.version and listener.version <= self.progress.version
        return self.room if self.listeners and is_fresh else None

    async def _before_changes(self, room: LoadedRoom, changes: Sequence[Change]) -> None:
        """Nobody is sent away yet: someone who has left is still owed their match's last events."""

    async def _after_changes(self, room: LoadedRoom) -> None:
        for listener in list(self.listeners):
            await _dismiss(listener, room)

    def _send_backlog(self, match: LoadedMatch, after: int) -> None:
        for listener in self.listeners:
            if (viewer := match.viewer(listener.player_id)) is not NOBODY:
                backlog.send(listener.outbox, "update", match, viewer, after=after)

    def _send_steps(
        self, match: LoadedMatch, steps: Sequence[Step], reply: Reply | None = None
    ) -> None:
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
