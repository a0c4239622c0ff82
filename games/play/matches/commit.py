"""The one way a move reaches a log, whoever makes it."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction

from api_schema.problems import Problem
from games.core.journal.writing import record
from games.core.models import Room, Seat
from games.core.realtime import metrics, notify
from games.core.store import write
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import count_free_seats, hold_room, load_room
from games.core.store.sql import increment, save
from games.core.store.write import Decision
from games.engine.moves import Move, Refusal
from games.play.matches.quitting import mark_quitters
from games.play.matches.results import ending_of
from games.proof.replay import Step

_SETTLED = ("ready", "duraks", "bot", "away", "in_match", "vacated")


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


def commit_alone(decision: Decision) -> None:
    """A move that begins or ends a hand changes the room too, whose lock comes first."""
    if not decision.changes_status:
        _append(decision)
        return
    with transaction.atomic():
        hold_room(decision.after.room_id)
        loaded = load_room(decision.after.room_id)
        room, changed = loaded.room, commit_at_table(decision, loaded.seats)
        for seat in changed:
            save(seat, _SETTLED)
        if room.free_seats != (free_seats := count_free_seats(loaded)):
            room.free_seats = free_seats
            save(room, ["free_seats"])
        if changed or decision.after.state.ended:
            announce(room.id)


def commit_in_order(decisions: Sequence[Decision]) -> None:
    """Moves in one match, each following from the last. Nobody gets in between them."""
    if len(decisions) == 1:
        commit_alone(decisions[0])
        return
    with transaction.atomic():
        if any(decision.changes_status for decision in decisions):
            hold_room(decisions[0].after.room_id)
        for decision in decisions:
            commit_alone(decision)


def commit_at_table(decision: Decision, seats: Sequence[Seat]) -> list[Seat]:
    """With the room locked. Returns those of its seats that changed, for the caller to save."""
    _append(decision)
    match = decision.after
    if match.state.ended:
        record(ending_of(decision, quitters=mark_quitters(match)), decision.now)
        if match.kind.quitting_loses:  # its players are waiting to see what it was worth
            notify.queue_task("read_journal")
    if not decision.changes_status:
        return []
    return [seat for seat in seats if _settle(seat, decision)]


def commit_together(decisions: Sequence[Decision]) -> list[Decision]:
    """Commit at once those that need no wait, and return them.

    Left for `commit_alone` are a locked or overtaken match, and the start or end of a hand.
    """
    appended = write.append_together([each for each in decisions if not each.changes_status])
    for decision in appended:
        _make_known(decision)
    return appended


def announce(room_id: UUID) -> int:
    """Give a room that has changed its next version, and tell its sockets."""
    version = increment(Room, room_id, "version")
    notify.room_changed(room_id, version)
    return version


def _append(decision: Decision) -> None:
    write.append(decision)
    _make_known(decision)


def _make_known(decision: Decision) -> None:
    entry = decision.step.entry
    notify.moved(decision.after, entry, decision.now)
    metrics.MOVES.labels(entry.by).inc()


def _settle(seat: Seat, decision: Decision) -> bool:
    """What the start or end of a hand does to a seat. Says whether it did anything."""
    was = [getattr(seat, name) for name in _SETTLED]
    before, after = decision.before.state, decision.after.state
    seat.ready = False  # a request for a new round lapses with its hand
    seat.duraks += after.penalties[seat.number] - before.penalties[seat.number]
    if after.ended and seat.player_id:
        seat.bot, seat.away = None, None
    elif after.ended and seat.away and decision.after.kind.is_listed:
        seat.empty()
    elif after.ended and seat.away:  # its leaver is gone for good, and the bot starts afresh
        seat.away, seat.duraks = None, 0
    return was != [getattr(seat, name) for name in _SETTLED]
