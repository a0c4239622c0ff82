"""The one way a move reaches a log, whoever makes it."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from api_schema.problems import Problem
from games import metrics, notify
from games.engine.moves import Move, Refusal
from games.models import Room, Seat
from games.proof.replay import Step
from games.store import write
from games.store.loaded import LoadedMatch
from games.store.rooms import hold_room


def commit(match: LoadedMatch, move: Move, *, by: str, now: datetime) -> tuple[LoadedMatch, Step]:
    """Decide, append, then notify. Raises `Overtaken` if `match` is no longer the newest."""
    try:
        after, step = write.decide(match, move, by=by, now=now)
    except Refusal as refusal:
        raise Problem(refusal.code) from None

    if not after.state.ended:
        write.append(match, after, step.entry, now)
        notify.moved(after, step.entry, now)
    else:
        with transaction.atomic():  # the end of a match changes its room, whose lock comes first
            hold_room(match.room_id)
            write.append(match, after, step.entry, now)
            notify.moved(after, step.entry, now)
            if _lapse_readiness_and_stand_ins(match.room_id):
                announce(match.room_id)
    metrics.MOVES.labels(by).inc()
    return after, step


def announce(room_id: UUID) -> int:
    """Give a room that has changed its next version, and tell its sockets."""
    room = Room.objects.filter(pk=room_id)
    room.update(version=F("version") + 1)
    version = room.values_list("version", flat=True).get()
    notify.room_changed(room_id, version)
    return version


def _lapse_readiness_and_stand_ins(room_id: UUID) -> int:
    people = Seat.objects.filter(room_id=room_id, player__isnull=False)
    return people.filter(Q(ready=True) | Q(bot__isnull=False)).update(
        ready=False, entropy="", bot=None
    )
