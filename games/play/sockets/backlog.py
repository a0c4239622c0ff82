"""More events than fit in a frame. Each part is replayed only when its socket can take it."""

import logging
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

from api_schema.lanes import Lane
from api_schema.responses import as_problem
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.viewer import Viewer
from games.play.matches.shapes import events, view_after
from games.play.sockets import frames
from games.play.sockets.database import in_thread
from games.play.sockets.outbox import Outbox

logger = logging.getLogger(__name__)

EVENTS_PER_FRAME = 1000  # about 270 KB. Common clients refuse a frame over 1 MiB.

BACKLOGS = Lane("backlogs", places=1)  # replaying holds the GIL, so more would only delay moves
WATCHERS_BACKLOGS = Lane("watchers_backlogs", places=1)


def is_long(match: LoadedMatch, after: int) -> bool:
    return match.seq - after > EVENTS_PER_FRAME


def send(
    outbox: Outbox, kind: str, match: LoadedMatch, viewer: Viewer, *, after: int, **fields: Any
) -> None:
    """Queue a frame of this `kind` with these other `fields`, then updates as far as `match`."""

    lane = WATCHERS_BACKLOGS if viewer.role == "watcher" else BACKLOGS

    async def parts() -> AsyncIterator[str]:
        frame = partial(frames.frame, kind, **fields)
        try:
            for start in range(after, match.seq, EVENTS_PER_FRAME):
                async with lane.place(match.id):
                    part = await in_thread(partial(_part, frame, match, viewer, start))
                yield part
                frame = partial(frames.frame, "update")
        except Exception as error:
            logger.warning("A socket could not catch up: %s", as_problem(error).code)
            outbox.cut_off(frames.TRY_LATER)  # what is waiting would come after a gap

    outbox.put(parts())


def _part(frame: Callable[..., str], match: LoadedMatch, viewer: Viewer, after: int) -> str:
    steps = read.steps(match, after=after, upto=after + EVENTS_PER_FRAME)
    return frame(match=view_after(steps, match, viewer), events=events(steps, viewer))
