"""After a commit: tell the sockets, and queue the next piece of work.

All of it is a hint. Whatever is lost here, the sweeps find in the database.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from channels.layers import channel_layers
from django.conf import settings
from django.db import transaction

from accounts.sockets import ALL_NODES
from ai.levels import SEARCH_LEVELS
from games.core.realtime import witness
from games.core.realtime.batcher import Batcher
from games.core.realtime.queue import DEFAULT_QUEUE, SEARCH_QUEUE, app
from games.core.store import timing
from games.core.store.loaded import LoadedMatch
from games.proof.chain import Entry

ALL_INBOXES = "inboxes"
_DUE_TOGETHER = 0.025  # seconds
_MOST_SEARCHES = 8  # in a message, since the first move waits for the last search


class Job(NamedTuple):
    task: str
    args: tuple[str | int | None, ...]
    queue: str
    eta: datetime | None


def group_of(room_id: UUID) -> str:
    return f"room.{room_id}"


def group_of_player(player_id: UUID) -> str:
    return f"player.{player_id}"


def inbox_changed(player_id: UUID) -> None:
    """Something on a player's own socket may differ, other than through a room that they sit in."""
    layer: Any = channel_layers["default"]
    message = {"type": "inbox", "player": str(player_id)}
    _after_commit(lambda: layer.post(group_of_player(player_id), message))


def people_changed(player_ids: Iterable[UUID | None]) -> None:
    """They have connected or gone, or look different. Each node finds out who is shown them."""
    layer: Any = channel_layers["default"]
    if players := [str(each) for each in set(player_ids) if each]:
        _after_commit(lambda: layer.post(ALL_INBOXES, {"type": "people", "players": players}))


def notice_changed() -> None:
    layer: Any = channel_layers["default"]
    _after_commit(lambda: layer.post(ALL_INBOXES, {"type": "notice"}))


def call_roll() -> None:
    """Ask every web node to report at once that it is serving."""
    layer: Any = channel_layers["default"]
    layer.post(ALL_NODES, {"type": "roll_call"})


def moved(match: LoadedMatch, entry: Entry, now: datetime) -> None:
    """Only the public entry travels; each node works out its own sockets' views."""
    _post_to_room(
        match.room_id,
        "moved",
        number=match.number,
        revision=match.revision,
        due_at=match.due_at and match.due_at.isoformat(),
        waiting_since=(match.waiting_since or now).isoformat(),
        waiting=list(match.state.waiting),
        entry=entry.as_json(),
    )
    witness.note(witness.Mark(now, str(match.id), entry.hash))
    work_due(match, now)


def work_due(match: LoadedMatch, now: datetime) -> None:
    if match.due_at and timing.is_near(match.due_at, now):
        eta = match.due_at if match.due_at > now else None
        if SEARCH_LEVELS.intersection(match.bots_to_move.values()):
            queue_task("search", str(match.id), match.seq, eta=eta, queue=SEARCH_QUEUE)
        else:
            queue_task("act", str(match.id), match.seq, eta=eta)
    if match.due_at and (at := timing.remind_at(match, now)) and at - now < timing.REMIND_AFTER:
        queue_task("remind", eta=at)  # on a short clock, the next sweep would be too late


def room_changed(room_id: UUID, version: int) -> None:
    _post_to_room(room_id, "changed", version=version)


def watchers_changed(room_id: UUID) -> None:
    _post_to_room(room_id, "watched")


def reacted(room_id: UUID, *, seat: int, code: str, hidden_from: Iterable[UUID] = ()) -> None:
    _post_to_room(room_id, "reacted", seat=seat, code=code, hidden_from=list(map(str, hidden_from)))


def queue_task(
    task: str, *args: str | int | None, eta: datetime | None = None, queue: str = DEFAULT_QUEUE
) -> None:
    """Tasks carry ids only, and must be harmless to lose or repeat."""
    _after_commit(lambda: _jobs.send(Job(task, args, queue, eta)))


def _post_to_room(room_id: UUID, kind: str, **fields: Any) -> None:
    layer: Any = channel_layers["default"]
    message = {"type": kind, "room": str(room_id), **fields}
    _after_commit(lambda: layer.post(group_of(room_id), message))


def _after_commit(action: Callable[[], None]) -> None:
    transaction.on_commit(action, robust=True)


def share_messages(jobs: list[Job]) -> list[Job]:
    """Join bots' jobs that are due together: a Celery message costs as much as a bot's move."""
    alone: list[Job] = []
    slots: dict[tuple[str, float], list[list[Job]]] = {}
    for job in dict.fromkeys(jobs):
        if job.task in ("act", "search") and job.eta:
            groups = slots.setdefault((job.task, job.eta.timestamp() // _DUE_TOGETHER), [[]])
            if job.task == "search" and len(groups[-1]) == _MOST_SEARCHES:
                groups.append([])
            groups[-1].append(job)
        else:
            alone.append(job)
    return alone + [
        max(group, key=attrgetter("eta"))._replace(args=sum((job.args for job in group), ()))
        for groups in slots.values()
        for group in groups
    ]


def _send_jobs(jobs: list[Job]) -> None:
    for job in share_messages(jobs):
        app.send_task(job.task, job.args, queue=job.queue, eta=job.eta, ignore_result=True)


# A bot's job can wait for company through part of the bot's own delay.
_JOBS_REST = min(max(settings.DURAK_BOT_DELAY_MS / 3000, 0.025), 0.2)
_jobs = Batcher("tasks", _send_jobs, rest=_JOBS_REST if settings.REDIS_URL else 0)
