from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from games.play.presence import Standing
from games.play.sockets import frames
from games.play.sockets.outbox import Outbox


@dataclass(eq=False, slots=True)
class Listener:
    """A socket that has said hello."""

    id: UUID
    player_id: UUID
    outbox: Outbox
    invite: str | None = None  # the code by which a watcher came
    language: str | None = None  # of an inbox's notice
    version: int | None = None  # the room's, if this socket's arrival gave it a new one


def lost_access(standing: Standing | None, now: datetime) -> int | None:
    """The close code for a socket whose token is revoked or whose player is banned."""
    if standing and standing.token_id is None:
        return frames.UNAUTHENTICATED
    return frames.BANNED if standing and standing.is_banned(now) else None
