"""Changing a room: lock it, then its match; make the change; start a match if all are ready."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction

from ai.levels import STANDARD
from games.core.journal.facts import PlayerSeated, StoodIn
from games.core.journal.writing import record
from games.core.maintenance.switch import in_maintenance, was_on_since
from games.core.models import Match, Room, Seat
from games.core.models.rooms import Away, RoomStatus
from games.core.realtime import notify
from games.core.store import read, write
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom, count_free_seats, hold_room, load_room
from games.core.store.sql import save
from games.engine.moves import AbandonReason, Move
from games.engine.state import left_of
from games.play.access import own_seats, require_open
from games.play.matches.commit import commit_at_table, decide
from games.play.matches.quitting import note_handover
from games.play.matches.results import closing_of, start_of
from games.proof.shuffle import commitment_to, new_seed

STAND_IN_LEVEL = STANDARD
_ROOM_FIELDS, _SEAT_FIELDS = (
    [field.attname for field in model._meta.fields if field.name not in ("id", "seen_at")]
    for model in (Room, Seat)
)
_SEEN_PRECISION = timedelta(seconds=10)  # in a private room, where no seat is at stake
_BOOKKEEPING = {"acted_at", "version"}  # no change by themselves

Snapshot = dict[str, Any]

# The lobby's last word on a match with a gate or in a tournament. It spends the passes and gives
# their references by seat, or refuses with None.
ADMISSION: list[Callable[["Table"], Mapping[int, str] | None]] = []


@dataclass(slots=True)
class Table(LoadedRoom):
    """A locked room. Change its rows in memory; `changing` saves and announces what differs."""

    match: LoadedMatch | None  # while one is unfinished
    now: datetime
    _in_maintenance: bool | None = None

    @property
    def in_maintenance(self) -> bool:
        """Asked once, so that one change has one answer."""
        if self._in_maintenance is None:
            self._in_maintenance = in_maintenance()
        return self._in_maintenance

    def hand_to(self, seat: Seat, bot: str | None, away: Away | None = None) -> None:
        """Let a bot play a seat, or give it back to its person; in the match too, if one is on."""
        seat.bot, seat.away = bot, away
        if not self.match:
            return
        occupant = self.match.occupants[seat.number]
        if bool(occupant.bot) != bool(bot):
            note_handover(self.match, seat.number, to_bot=bool(bot))
        if (occupant.bot, occupant.away) != (bot, away):
            self.match = write.reseat(self.match, seat.number, bot=bot, away=away, now=self.now)
            notify.work_due(self.match, self.now)

    def stand_in(self, seat: Seat, away: Away) -> None:
        """Have a bot play for a person, who keeps the seat and can take it back."""
        assert seat.player_id, "a bot stands in only for a person"
        self.hand_to(seat, STAND_IN_LEVEL, away)
        record(StoodIn(room_id=self.room.id, player_id=seat.player_id), self.now)

    def forfeit(self, seat: Seat, away: Away, *, by: str) -> bool:
        """Where quitting resigns, resign for a person. Says whether it did."""
        if not (self.match and self.room.kind.quitting_resigns(self.match.state.rules)):
            return False
        if self.match.may_leave_freely(seat.number):
            return False
        self.hand_to(seat, STAND_IN_LEVEL, away)  # which is what makes them a quitter
        self.commit(Move("resign", seat.number), by=by)
        return True

    def call_off(self, at_fault: Iterable[Seat], away: Away) -> None:
        """Close a room that somebody did not accept. Their seat's `away` says who it was."""
        # In maintenance nobody could accept. An arranged room waits for its end.
        if self.room.kind.is_arranged or not was_on_since(self.room.created_at):
            for seat in at_fault:
                seat.away = away
        self.room.acted_at = self.now
        self.shut("closed", reason="left", by="system")

    def commit(self, move: Move, *, by: str) -> None:
        """Make a move in the unfinished match, if there is one."""
        if not self.match:
            return
        decision = decide(self.match, move, by=by, now=self.now)
        commit_at_table(decision, self.seats)
        self.match = None if decision.after.state.ended else decision.after
        if not self.match:
            self.room.match = Match.objects.get(pk=decision.after.id)

    def clear_requests(self) -> None:
        """Their entropy stays: a device that has not heard still expects it in the match."""
        for seat in self.seats:
            seat.ready = False

    def renew_secret(self) -> None:
        """Entropy counts only if it is given after the commitment, so all must ask again."""
        draw_next_secret(self.room)
        for seat in self.seats:
            seat.ready, seat.entropy = False, ""

    def abandon(self, reason: AbandonReason, *, by: str) -> None:
        self.commit(Move("abandon", reason=reason), by=by)

    def shut(self, status: RoomStatus, *, reason: AbandonReason, by: str) -> None:
        if self.room.kind.is_arranged and self.room.awaits_acceptance:
            record(closing_of(self, status), self.now)
        self.abandon(reason, by=by)
        self.room.status = status
        self.clear_requests()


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
        room_before = _snapshot(room, [*_ROOM_FIELDS, "in_play"])
        seats_before = [_snapshot(seat, _SEAT_FIELDS) for seat in table.seats]

        yield table

        _keep_a_host(table)
        if _all_ready(table):
            _start_match(table)
        _time_readiness(table)
        room.free_seats = count_free_seats(table)
        _save_changes(table, room_before, seats_before)


@contextmanager
def acting(room_id: UUID, player_id: UUID, *, now: datetime) -> Iterator[Table]:
    """For a person seated in an open room."""
    with changing(room_id, now=now) as table:
        own_seats(table, player_id)
        require_open(table.room.status)
        table.room.acted_at = now
        yield table
        note_sign_of_life(table, player_id, now)


def note_sign_of_life(loaded: LoadedRoom, player_id: UUID, now: datetime) -> None:
    """It keeps a person's seat at a public table, and a host's role. Nobody is told of it."""
    kind, own = loaded.room.kind, loaded.seats_of(player_id)
    is_fresh = all(seat.seen_at and seat.seen_at > now - _SEEN_PRECISION for seat in own)
    if kind.is_public or (kind.notes_attendance and not is_fresh):
        Seat.objects.filter(room=loaded.room, player_id=player_id).update(seen_at=now)


def _keep_a_host(table: Table) -> None:
    """The role goes clockwise from a host who has left, or for whom a bot is standing in."""
    present = tuple(seat.number for seat in table.seats if seat.present)
    heirs = present or tuple(seat.number for seat in table.people)
    if heirs and table.room.host not in heirs:
        table.room.host = left_of(heirs, table.room.host)


def _all_ready(table: Table) -> bool:
    return (
        table.room.status == "open"
        and not any(seat.free for seat in table.seats)
        and any(seat.ready for seat in table.people)
        and all(seat.ready for seat in table.seats if seat.present)
    )


def _start_match(table: Table) -> None:
    room, now = table.room, table.now
    if table.in_maintenance:  # kept, the requests would later deal in people who had long gone
        table.clear_requests()
        return
    # Ending the old match clears these. Whoever is still away keeps their stand-in.
    carried = [(seat, seat.bot, seat.away, seat.ready) for seat in table.people]
    table.abandon("new_round", by="player")
    for seat, bot, away, asked in carried:
        if not asked:
            seat.bot, seat.away = bot, away
        seat.ready = asked
    if any(seat.free for seat in table.seats):  # a leaver's, which the old match has just freed
        for seat in table.people:
            seat.bot, seat.away = None, None
        return
    passes = ADMISSION[0](table) if room.gated or room.tournament_id else {}
    if passes is None:
        table.call_off([], "left")
        return
    room.rated = room.rated and not room.match
    room.match, table.match, step = write.begin(room, table.seats, now=now)
    record(start_of(table.match, passes), now)
    notify.moved(table.match, step.entry, now)
    table.renew_secret()
    for seat in table.seats:
        seat.in_match = True


def _time_readiness(table: Table) -> None:
    room, within = table.room, table.room.kind.ready_within
    if room.awaits_acceptance:
        return
    if not within or room.status != "open" or table.match or any(s.free for s in table.seats):
        room.ready_by = None
    elif room.ready_by is None and any(seat.ready for seat in table.people):
        room.ready_by = table.now + within


def _save_changes(table: Table, room_before: Snapshot, seats_before: list[Snapshot]) -> None:
    room = table.room
    pairs = zip(table.seats, seats_before, strict=False)  # new rules may have added or cut seats
    seats = [(seat, names) for seat, before in pairs if (names := _changes(seat, before))]
    if not seats and _changes(room, room_before) <= _BOOKKEEPING:
        room.acted_at = room_before["acted_at"]
        return
    for seat, names in seats:
        save(seat, sorted(names))
    room.version += 1
    save(room, sorted(_changes(room, room_before) - {"in_play"}))
    if table.match:
        table.match = write.follow_room(table.match, room)
    _record_newcomers(table, {seat["player_id"] for seat in seats_before})
    notify.room_changed(room.id, room.version)
    if room.ready_by != room_before["ready_by"]:
        notify.ready_due(room.ready_by, table.now)


def _record_newcomers(table: Table, were_seated: set[UUID]) -> None:
    for player_id in set(table.player_ids) - were_seated:
        others = tuple(other for other in table.player_ids if other != player_id)
        record(PlayerSeated(room_id=table.room.id, player_id=player_id, others=others), table.now)
        notify.inbox_changed(player_id)


def _snapshot(row: Room | Seat, fields: list[str]) -> Snapshot:
    values = ((name, getattr(row, name)) for name in fields)
    # JSON can be changed in place.
    return {name: deepcopy(it) if isinstance(it, dict | list) else it for name, it in values}


def _changes(row: Room | Seat, before: Snapshot) -> set[str]:
    return {name for name, value in before.items() if getattr(row, name) != value}
