"""The one way a move reaches a log, whoever makes it."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet

from accounts.prepared import Select
from api_schema.problems import Problem
from games.engine.moves import Move, Refusal
from games.journal.facts import MatchEnded
from games.journal.writing import record
from games.models import Room, Seat
from games.proof.replay import Step
from games.realtime import metrics, notify
from games.store import write
from games.store.loaded import LoadedMatch
from games.store.rooms import hold_room
from games.store.write import Decision


def commit(match: LoadedMatch, move: Move, *, by: str, now: datetime) -> tuple[LoadedMatch, Step]:
    """Decide, append, then notify. Raises `Overtaken` if `match` is no longer the newest."""
    decision = decide(match, move, by=by, now=now)
    commit_alone(decision)
    return decision.after, decision.step


def decide(match: LoadedMatch, move: Move, *, by: str, now: datetime) -> Decision:
    try:
        return Decision(match, *write.decide(match, move, by=by, now=now), now)
    except Refusal as refusal:
        raise Problem(refusal.code) from None


def can_share_commit(decision: Decision) -> bool:
    """The end of a match cannot: it changes the room too, whose lock comes first."""
    return not decision.after.state.ended


def commit_alone(decision: Decision) -> None:
    before, after, step, now = decision
    if can_share_commit(decision):
        write.append(before, after, step.entry, now)
        _make_known(decision)
        return
    with transaction.atomic():
        hold_room(after.room_id)
        write.append(before, after, step.entry, now)
        _make_known(decision)
        record(MatchEnded(room_id=after.room_id, match_id=after.id, status=after.state.status), now)
        if _lapse_readiness_and_stand_ins(after.room_id):
            announce(after.room_id)


def commit_together(decisions: Sequence[Decision]) -> list[Decision]:
    """Commit at once those that need no wait, and return them.

    Left for `commit_alone` are a match that is locked or overtaken, and a move that ends one.
    """
    appended = write.append_together(list(filter(can_share_commit, decisions)))
    for decision in appended:
        _make_known(decision)
    return appended


def announce(room_id: UUID) -> int:
    """Give a room that has changed its next version, and tell its sockets."""
    room = Room.objects.filter(pk=room_id)
    room.update(version=F("version") + 1)
    version = room.values_list("version", flat=True).get()
    notify.room_changed(room_id, version)
    return version


def _make_known(decision: Decision) -> None:
    entry = decision.step.entry
    notify.moved(decision.after, entry, decision.now)
    metrics.MOVES.labels(entry.by).inc()


def _lapse_readiness_and_stand_ins(room_id: UUID) -> int:
    if not _LAPSING.rows(room_id):  # as is usual
        return 0
    return _lapsing(room_id).update(ready=False, entropy="", bot=None)


def _lapsing(room_id: UUID) -> QuerySet[Seat]:
    people = Seat.objects.filter(room_id=room_id, player__isnull=False)
    return people.filter(Q(ready=True) | Q(bot__isnull=False))


_LAPSING = Select(lambda room_id: _lapsing(room_id).values_list("number"))
