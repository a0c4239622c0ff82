"""Changing a room: lock it, then its match; make the change; start a match if all are ready."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction

from ai.levels import STANDARD
from games.engine.moves import AbandonReason, Move
from games.journal.facts import PlayerSeated
from games.journal.writing import record
from games.models import Room, Seat
from games.models.rooms import RoomStatus
from games.proof.shuffle import commitment_to, new_seed
from games.realtime import notify
from games.services.access import own_seats, require_open
from games.services.commit import commit
from games.store import read, write
from games.store.loaded import LoadedMatch
from games.store.rooms import LoadedRoom, hold_room, load_room
from games.store.sql import save

STAND_IN_LEVEL = STANDARD
_ROOM_FIELDS, _SEAT_FIELDS = (
    [field.attname for field in model._meta.fields if not field.primary_key]
    for model in (Room, Seat)
)
_BOOKKEEPING = {"acted_at", "version"}  # no change by themselves

Snapshot = dict[str, Any]


@dataclass(slots=True)
class Table(LoadedRoom):
    """A locked room. Change its rows in memory; `changing` saves and announces what differs."""

    match: LoadedMatch | None  # while one is unfinished
    now: datetime

    def hand_to(self, seat: Seat, bot: str | None) -> None:
        """Let a bot play a seat, or give it back to its person; in the match too, if one is on."""
        seat.bot = bot
        if self.match and self.match.sitters[seat.number].bot != bot:
            self.match = write.reseat(self.match, seat.number, bot=bot, now=self.now)
            notify.work_due(self.match, self.now)

    def commit(self, move: Move, *, by: str) -> None:
        """Make a move in the unfinished match, if there is one."""
        if not self.match:
            return
        self.match, _ = commit(self.match, move, by=by, now=self.now)
        if self.match.state.ended:  # which changed the room's rows: follow suit
            self.match = None
            stored = Room.objects.select_related("match").get(pk=self.room.pk)
            self.room.match, self.room.version = stored.match, stored.version
            for seat in self.people:
                seat.ready, seat.bot = False, None

    def abandon(self, reason: AbandonReason, *, by: str) -> None:
        self.commit(Move("abandon", reason=reason), by=by)

    def shut(self, status: RoomStatus, *, reason: AbandonReason, by: str) -> None:
        self.abandon(reason, by=by)
        self.room.status = status
        for seat in self.seats:
            seat.ready = False


def draw_next_secret(room: Room) -> None:
    room.next_seed = new_seed()
    room.next_commitment = commitment_to(room.next_seed)


@contextmanager
def changing(room_id: UUID, *, now: datetime) -> Iterator[Table]:
    """For the server and moderators. If nothing is changed, nothing is written."""
    with transaction.atomic():
        hold_room(room_id)
        loaded = load_room(room_id)
        room = loaded.room
        match = read.lock(room.match_id) if room.match_id and room.in_play else None
        table = Table(room, loaded.seats, loaded.online, match, now)
        room_before = _snapshot(room, _ROOM_FIELDS)
        seats_before = [_snapshot(seat, _SEAT_FIELDS) for seat in table.seats]

        yield table

        if _all_ready(table):
            _start_match(table)
        _save_changes(table, room_before, seats_before)


@contextmanager
def acting(room_id: UUID, player_id: UUID, *, now: datetime) -> Iterator[Table]:
    """For a person seated in an open room."""
    with changing(room_id, now=now) as table:
        own_seats(table, player_id)
        require_open(table.room.status)
        table.room.acted_at = now
        yield table


def _all_ready(table: Table) -> bool:
    return (
        table.room.status == "open"
        and not any(seat.free for seat in table.seats)
        and all(seat.ready for seat in table.people)
    )


def _start_match(table: Table) -> None:
    room, now = table.room, table.now
    table.abandon("new_round", by="player")
    room.match, table.match, step = write.begin(room, table.seats, now=now)
    notify.moved(table.match, step.entry, now)
    draw_next_secret(room)
    for seat in table.seats:
        seat.ready, seat.entropy, seat.in_match = False, "", True


def _save_changes(table: Table, room_before: Snapshot, seats_before: list[Snapshot]) -> None:
    room = table.room
    seats = [seat for seat in table.seats if _changes(seat, seats_before[seat.number])]
    if not seats and _changes(room, room_before) <= _BOOKKEEPING:
        room.acted_at = room_before["acted_at"]
        return
    for seat in seats:
        save(seat, _SEAT_FIELDS)
    room.version += 1
    save(room, _ROOM_FIELDS)
    if table.match:
        table.match = write.follow_room(table.match, room)
    _record_newcomers(table, {seat["player_id"] for seat in seats_before})
    notify.room_changed(room.id, room.version)


def _record_newcomers(table: Table, were_seated: set[UUID]) -> None:
    people = dict.fromkeys(seat.player_id for seat in table.seats if seat.player_id)
    for player_id in people.keys() - were_seated:
        others = tuple(other for other in people if other != player_id)
        record(PlayerSeated(room_id=table.room.id, player_id=player_id, others=others), table.now)


def _snapshot(row: Room | Seat, fields: list[str]) -> Snapshot:
    values = ((name, getattr(row, name)) for name in fields)
    # JSON can be changed in place.
    return {name: deepcopy(it) if isinstance(it, dict | list) else it for name, it in values}


def _changes(row: Room | Seat, before: Snapshot) -> set[str]:
    return {name for name, value in before.items() if getattr(row, name) != value}
