"""Appending to logs, and the other writes to a match's row."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID, uuid4

import orjson
from django.conf import settings
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import F

from accounts.prepared import Select, prepared_cursor, room_for
from games.core.models import LogEntry, Match, Participant, Room, Seat, SigningKey
from games.core.models.rooms import Away
from games.core.store import read, timing
from games.core.store.loaded import FROM_ROOM, LoadedMatch, Occupant, Position, derived_columns
from games.core.store.sql import insert, parameters, quoted
from games.engine.moves import Move
from games.engine.rules import Rules
from games.proof.chain import Entry, Header
from games.proof.replay import Step
from games.proof.signing import sign

_KNOWN_KEY = Select(lambda key: SigningKey.objects.filter(pk=key).values_list("pk"))


class Overtaken(Exception):
    """The match changed after it was loaded. Nothing was written."""


class Decision(NamedTuple):
    """A move that the rules allow, not yet stored."""

    before: LoadedMatch
    after: LoadedMatch
    step: Step
    now: datetime

    @property
    def changes_status(self) -> bool:
        """It deals a hand, or ends one or the match."""
        return self.before.state.status != self.after.state.status


class Advance(NamedTuple):
    """Set `columns` and append `entry`, if the match still has this head and revision."""

    id: UUID
    head: str
    revision: int
    columns: dict[str, Any]
    entry: dict[str, Any]


def begin(room: Room, seats: Sequence[Seat], *, now: datetime) -> tuple[Match, LoadedMatch, Step]:
    """Create a room's next match and deal its first hand. The room must be locked."""
    match_id = uuid4()
    header = Header(
        match=str(match_id),
        rules=Rules(**room.rules),
        bots=tuple(None if seat.player_id else seat.bot for seat in seats),
        commitment=room.next_commitment,
        entropy=tuple(seat.entropy for seat in seats),
    ).text()
    undealt = LoadedMatch(
        id=match_id,
        number=room.match.number + 1 if room.match else 1,
        revision=1,
        room_id=room.id,
        rated=room.rated,
        **_from_room(room),
        occupants=tuple(map(_occupant, seats)),
        due_at=None,
        waiting_since=None,
        skipped_hand=None,
        position=Position.opening(header, room.next_seed),
    )
    match, step = decide(undealt, Move("deal"), by="player", now=now)
    row = Match(
        id=match_id,
        room=room,
        number=match.number,
        header=header,
        seed=room.next_seed,
        created_at=now,
        public=room.kind.is_public,
        rated=room.rated,
        acted_at=now,
        **derived_columns(match.position, step.entry),
        **timing.schedule_columns(match, now),
    )
    participants = [
        Participant(
            match=row, seat=seat.number, player_id=seat.player_id, bot=seat.bot, away=seat.away
        )
        for seat in seats
    ]
    insert(row)
    insert(*participants)
    insert(LogEntry(**_entry_columns(match_id, step.entry)))
    read.remember_move(match, step)
    return row, match, step


def decide(match: LoadedMatch, move: Move, *, by: str, now: datetime) -> tuple[LoadedMatch, Step]:
    """The match as a move would leave it, or `Refusal`. Nothing is written."""
    position, step = match.position.play(move, by=by, now=now)
    since = match.waiting_since if timing.wait_goes_on(match.state, position.state) else now
    return match.at(position, timing.due_at(match.at(position, None, since), now), since), step


def append(decision: Decision) -> None:
    """Store a decided move and advance the match's row, unless something else got there first."""
    if not _advance([_advance_for(decision)], wait=True):
        raise Overtaken
    read.remember_move(decision.after)


def append_together(decisions: Sequence[Decision]) -> list[Decision]:
    """`append` for several matches in one commit, leaving out any that is overtaken or locked."""
    hashes = _advance(list(map(_advance_for, decisions)), wait=False) if decisions else set()
    appended = [decision for decision in decisions if decision.step.entry.hash in hashes]
    for decision in appended:
        read.remember_move(decision.after, decision.step)
    return appended


def reseat(
    match: LoadedMatch, seat: int, *, bot: str | None, away: Away | None = None, now: datetime
) -> LoadedMatch:
    """Hand a seat to a bot, or back to its person. The match must be locked."""
    changes: dict[str, Any] = {"bot": bot, "away": away}
    if away == "removed":
        changes["removed"] = True
    Participant.objects.filter(match_id=match.id, seat=seat).update(**changes)
    occupants = list(match.occupants)
    occupants[seat] = occupants[seat]._replace(**changes)
    after = replace(match, occupants=tuple(occupants))
    if match.skipped_hand and not bot:  # someone is watching the bots' play again
        return _schedule(replace(after, skipped_hand=None), now, skipped_hand=None)
    if after.bots_to_move.keys() != match.bots_to_move.keys():
        return _schedule(after, now)
    return revise(after)


def follow_room(match: LoadedMatch, room: Room) -> LoadedMatch:
    """If the room has changed in a way that the match holds a copy of, outdate every copy."""
    after = replace(match, **_from_room(room))
    return match if after == match else revise(after)


def reschedule(match: LoadedMatch, since: datetime, now: datetime) -> LoadedMatch:
    """Start the wait afresh, with no second reminder. The match must be locked."""
    match = replace(match, waiting_since=since)
    due = timing.due_at(match, now)
    columns = {"waiting_since": since, "due_at": due, "sweep_at": timing.sweep_at(due, now)}
    return revise(replace(match, due_at=due), **columns)


def skip_hand(match: LoadedMatch, now: datetime) -> LoadedMatch:
    """Have bots play the rest of this hand with no delay. The match must be locked."""
    number = len(match.position.checkpoints)
    return _schedule(replace(match, skipped_hand=number), now, skipped_hand=number)


def put_off(match: LoadedMatch, until: datetime, now: datetime) -> LoadedMatch:
    """Make a bot's move due later. Nobody is shown that time, so other copies stay good."""
    unchanged = Match.objects.filter(pk=match.id, head=match.position.head, revision=match.revision)
    if not unchanged.update(due_at=until, sweep_at=timing.sweep_at(until, now)):
        raise Overtaken
    return replace(match, due_at=until)


def revise(match: LoadedMatch, **columns: Any) -> LoadedMatch:
    """Record a change that is not in the log, and return the copy that is still good."""
    make_stale(match.id, **columns)
    return replace(match, revision=match.revision + 1)


def make_stale(match_id: UUID, **columns: Any) -> None:
    Match.objects.filter(pk=match_id).update(revision=F("revision") + 1, **columns)


def _schedule(match: LoadedMatch, now: datetime, **columns: Any) -> LoadedMatch:
    match = replace(match, due_at=timing.due_at(match, now))
    return revise(match, **timing.schedule_columns(match, now), **columns)


def _occupant(seat: Seat) -> Occupant:
    name, avatar = (seat.player.name, seat.player.avatar) if seat.player else (None, None)
    return Occupant(seat.player_id, name, seat.bot, away=seat.away, avatar=avatar)


def _from_room(room: Room) -> dict[str, Any]:
    return {name: getattr(room, column) for name, column in FROM_ROOM.items()}


def _advance_for(decision: Decision) -> Advance:
    before, after, (entry, *_), now = decision
    columns = derived_columns(after.position, entry) | timing.schedule_columns(after, now)
    if before.state.status == after.state.status:  # only these two grow with the match
        del columns["checkpoints"], columns["scorecard"]
    if not after.is_open:
        del columns["together"]
    elif timing.wait_goes_on(before.state, after.state):
        del columns["remind_at"]
    if entry.by == "player":
        columns["acted_at"] = now
    if after.state.ended:
        columns |= _signature_columns(entry.hash, now)
    head = before.position.head
    return Advance(before.id, head, before.revision, columns, _entry_columns(after.id, entry))


def _entry_columns(match_id: UUID, entry: Entry) -> dict[str, Any]:
    return {"match_id": match_id, **entry.as_json(), "cards": " ".join(entry.move.cards)}


def _signature_columns(head: str, now: datetime) -> dict[str, str]:
    signature = sign(settings.DURAK_SIGNING_KEY, head)
    if not _KNOWN_KEY.rows(signature.public_key):
        key = SigningKey(public_key=signature.public_key, first_used_at=now)
        SigningKey.objects.bulk_create([key], ignore_conflicts=True)
    return {"public_key": signature.public_key, "signature": signature.value}


def _advance(advances: Sequence[Advance], *, wait: bool) -> set[str]:
    """Commit all that still apply at once, and return the hashes of their entries.

    Without `wait`, a match that somebody has locked is left out.
    """
    connection = connections["default"]
    if connection.vendor != "postgresql":
        with transaction.atomic(savepoint=False):
            return {each.entry["hash"] for each in advances if _advance_sqlite(connection, each)}
    columns = frozenset[str]().union(*(each.columns for each in advances))
    asked = orjson.dumps([each._asdict() for each in advances], default=list).decode()
    statement = _statement(columns, tuple(advances[0].entry), room_for(len(advances)), wait)
    with prepared_cursor(connection) as cursor:  # one round trip, the commit included
        cursor.execute(statement, [asked])
        return {digest for [digest] in cursor.fetchall()}


@cache
def _statement(columns: frozenset[str], entry: tuple[str, ...], most: int, wait: bool) -> str:
    # The limit cuts nothing. Without it the planner expects 100 rows, and scans the whole table.
    changed, inserted = quoted(sorted(columns)), quoted(entry)
    return f"""
        WITH asked AS (
            SELECT * FROM jsonb_to_recordset(%s::jsonb)
                AS (id uuid, head text, revision integer, columns jsonb, entry jsonb)
            LIMIT {most}
        ), held AS (
            SELECT asked.* FROM asked, LATERAL (
                SELECT FROM games_match
                WHERE id = asked.id AND head = asked.head AND revision = asked.revision
                FOR NO KEY UPDATE {"" if wait else "SKIP LOCKED"}
            ) AS unchanged
        ), advanced AS (
            UPDATE games_match
            SET ({changed}) = (SELECT {changed} FROM jsonb_populate_record(games_match, columns))
            FROM held WHERE games_match.id = held.id
            RETURNING entry
        )
        INSERT INTO games_entry ({inserted})
        SELECT {inserted} FROM advanced, jsonb_populate_record(NULL::games_entry, entry)
        RETURNING hash
    """


def _advance_sqlite(connection: BaseDatabaseWrapper, asked: Advance) -> bool:
    expected = {"id": asked.id, "head": asked.head, "revision": asked.revision}
    assignments = ", ".join(f"{name} = %s" for name in asked.columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE games_match SET {assignments} WHERE id = %s AND head = %s AND revision = %s",
            parameters(connection, Match, asked.columns) + parameters(connection, Match, expected),
        )
        if advanced := bool(cursor.rowcount):
            places = ", ".join(["%s"] * len(asked.entry))
            cursor.execute(
                f"INSERT INTO games_entry ({quoted(asked.entry)}) VALUES ({places})",
                parameters(connection, LogEntry, asked.entry),
            )
        return advanced
