"""Appending to a log, and the other writes to a match's row."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import connections, transaction
from django.db.models import F

from games.engine.moves import Move
from games.engine.rules import Rules
from games.models import LogEntry, Match, Participant, Room, Seat, SigningKey
from games.proof.chain import Entry, Header
from games.proof.replay import Step
from games.proof.signing import sign
from games.store import read, timing
from games.store.loaded import LoadedMatch, Position, Sitter, derived_columns
from games.store.sql import parameters, prepared_cursor


class Overtaken(Exception):
    """The match changed after it was loaded. Nothing was written."""


def begin(room: Room, seats: Sequence[Seat], *, now: datetime) -> tuple[Match, LoadedMatch, Step]:
    """Create a room's next match and deal its first hand. The room must be locked."""
    match_id = uuid4()
    header = Header(
        match=str(match_id),
        rules=Rules(**room.rules),
        bots=tuple(seat.bot for seat in seats),
        commitment=room.next_commitment,
        entropy=tuple(seat.entropy for seat in seats),
    ).text()
    undealt = LoadedMatch(
        id=match_id,
        number=room.match.number + 1 if room.match else 1,
        revision=1,
        room_id=room.id,
        room_status=room.status,
        mode=room.mode,
        turn_seconds=room.turn_seconds,
        host=room.host,
        sitters=tuple(
            Sitter(seat.player_id, seat.player.name if seat.player else None, seat.bot)
            for seat in seats
        ),
        due_at=None,
        position=Position.opening(header, room.next_seed),
    )
    match, step = decide(undealt, Move("deal"), by="player", now=now)
    row = Match.objects.create(
        id=match_id,
        room=room,
        number=match.number,
        header=header,
        seed=room.next_seed,
        created_at=now,
        acted_at=now,
        **derived_columns(match.position, step.entry),
        **timing.schedule_columns(match, now),
    )
    Participant.objects.bulk_create(
        Participant(match=row, seat=seat.number, player_id=seat.player_id, bot=seat.bot)
        for seat in seats
    )
    LogEntry.objects.create(**_entry_columns(match_id, step.entry))
    read.remember(match_id, match.position)
    return row, match, step


def decide(match: LoadedMatch, move: Move, *, by: str, now: datetime) -> tuple[LoadedMatch, Step]:
    """The match as a move would leave it, or `Refusal`. Nothing is written."""
    position, step = match.position.play(move, by=by, now=now)
    return match.at(position, timing.due_at(match.at(position), now)), step


def append(before: LoadedMatch, after: LoadedMatch, entry: Entry, now: datetime) -> None:
    """Store a decided move and advance the match's row, unless something else got there first."""
    columns = derived_columns(after.position, entry) | timing.schedule_columns(after, now)
    if before.state.status == after.state.status:  # only these two grow with the match
        del columns["checkpoints"], columns["scorecard"]
    if entry.by == "player":
        columns["acted_at"] = now
    if after.state.ended:
        columns |= _signature_columns(entry.hash, now)
    if not _advance(before, columns, _entry_columns(after.id, entry)):
        raise Overtaken
    read.remember(after.id, after.position)


def reseat(match: LoadedMatch, seat: int, *, bot: str | None, now: datetime) -> LoadedMatch:
    """Hand a seat to a bot, or back to its person. The match must be locked."""
    Participant.objects.filter(match_id=match.id, seat=seat).update(bot=bot)
    sitters = list(match.sitters)
    sitters[seat] = sitters[seat]._replace(bot=bot)
    after = replace(match, sitters=tuple(sitters))
    if bool(after.bot_to_move) != bool(match.bot_to_move):
        return reschedule(after, now)
    return revise(after)


def reschedule(match: LoadedMatch, now: datetime) -> LoadedMatch:
    """Start the wait for the next move afresh. The match must be locked."""
    match = replace(match, due_at=timing.due_at(match, now))
    return revise(match, **timing.schedule_columns(match, now))


def revise(match: LoadedMatch, **columns: Any) -> LoadedMatch:
    """Record a change that is not in the log, and return the copy that is still good."""
    make_stale(match.id, **columns)
    return replace(match, revision=match.revision + 1)


def make_stale(match_id: UUID, **columns: Any) -> None:
    Match.objects.filter(pk=match_id).update(revision=F("revision") + 1, **columns)


def _advance(before: LoadedMatch, columns: dict[str, Any], entry: dict[str, Any]) -> bool:
    connection = connections["default"]
    expected = {"id": before.id, "head": before.position.head, "revision": before.revision}
    assignments = ", ".join(f"{name} = %s" for name in columns)
    update = f"UPDATE games_match SET {assignments} WHERE id = %s AND head = %s AND revision = %s"
    update_values = parameters(connection, Match, columns) + parameters(connection, Match, expected)
    names = ", ".join(f'"{name}"' for name in entry)
    insert = f"INSERT INTO games_entry ({names}) SELECT {', '.join(['%s'] * len(entry))}"
    insert_values = parameters(connection, LogEntry, entry)

    if connection.vendor == "postgresql":  # one statement: one round trip, the commit included
        with prepared_cursor(connection) as cursor:
            statement = f"WITH advanced AS ({update} RETURNING 1) {insert} FROM advanced"
            cursor.execute(statement, update_values + insert_values)
            return bool(cursor.rowcount)
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.execute(update, update_values)
        if advanced := bool(cursor.rowcount):
            cursor.execute(insert, insert_values)
        return advanced


def _entry_columns(match_id: UUID, entry: Entry) -> dict[str, Any]:
    return {"match_id": match_id, **entry.as_json(), "cards": " ".join(entry.move.cards)}


def _signature_columns(head: str, now: datetime) -> dict[str, str]:
    signature = sign(settings.DURAK_SIGNING_KEY, head)
    key = SigningKey(public_key=signature.public_key, first_used_at=now)
    SigningKey.objects.bulk_create([key], ignore_conflicts=True)
    return {"public_key": signature.public_key, "signature": signature.value}
