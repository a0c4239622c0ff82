"""Opening a room, getting ready in it, and its end."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce, Greatest
from django.utils.translation import gettext as _

from accounts.limits import MOST_OPEN_ROOMS
from accounts.models import Player
from accounts.prepared import Select
from accounts.tokens import digest_of, lock_player, refuse_if_banned
from ai.levels import STANDARD
from api_schema.problems import Problem
from games.core.journal.facts import PlayerSeated, RoundRequested
from games.core.journal.writing import record, record_all
from games.core.maintenance.switch import InMaintenance
from games.core.models import Participant, Room, Seat
from games.core.models.kinds import Mode
from games.core.realtime import notify
from games.core.store.rooms import LoadedRoom, count_free_seats, load_room
from games.core.store.sql import insert
from games.engine.rules import Rules, written
from games.play.rooms import one_match
from games.play.rooms.invite_codes import new_invite_code
from games.play.rooms.table import Table, acting, changing, draw_next_secret
from games.proof.chain import Header

DEFAULT_LEVEL = STANDARD
_OPEN_ROOMS = Select(
    lambda player: (
        Seat.objects.filter(player=player, room__status="open")
        .order_by()
        .values_list("room_id")
        .distinct()
    )
)
_HELD_BAN = Select(
    lambda player: (
        Player.objects.select_for_update(no_key=True)
        .filter(pk=player)
        .values_list("banned_at", "banned_until", "ban_reason")
    )
)
_ROOM_BY_KEY = Select(
    lambda key: Room.objects.filter(request_key=key).values_list("id", "request_digest")
)


class RoomPlan(NamedTuple):
    mode: Mode
    rules: Rules
    bots: Sequence[str] = ()  # for the last seats
    turn_seconds: int = 0
    resume: bool = False
    pass_seconds: int = 0
    listed: bool = False

    def digest(self) -> str:
        """Of what is set, so that it is the same in a release that has more options."""
        asked = self._asdict() | {"rules": written(self.rules)}
        return digest_of(json.dumps({name: it for name, it in asked.items() if it}, sort_keys=True))


def open_rooms_of(player_id: UUID) -> QuerySet[Room]:
    """A player's open rooms, each with `active_at`: when anything last happened in it."""
    seated = Seat.objects.filter(player_id=player_id).values("room_id")
    return Room.objects.filter(pk__in=seated, status="open").annotate(
        active_at=Greatest("acted_at", Coalesce("match__moved_at", "acted_at"))
    )


def open_room_ids(player_id: UUID) -> list[UUID]:
    return [room_id for [room_id] in _OPEN_ROOMS.rows(player_id)]


def open_rooms_showing(player_id: UUID) -> list[UUID]:
    """Where they sit, and where they have left a match that is still on the table."""
    seats = Seat.objects.filter(player_id=player_id, room__status="open")
    played = Participant.objects.filter(player_id=player_id, match__room__status="open")
    rooms = seats.values_list("room_id", flat=True), played.values_list("match__room_id", flat=True)
    return sorted(set().union(*rooms))


def open_room(
    *, player: Player, plan: RoomPlan, idempotency_key: str | None = None, now: datetime
) -> tuple[LoadedRoom, bool]:
    """Return the room, and whether it was made for this request rather than resumed."""
    request_key = digest_of(f"{player.id}:{idempotency_key}") if idempotency_key else None
    with transaction.atomic():
        hold_unbanned(player.id, now)
        if request_key and (earlier := _ROOM_BY_KEY.rows(request_key)):
            [[room_id, request_digest]] = earlier
            if request_digest != plan.digest():
                raise Problem("idempotency_key_reused")
            if not (loaded := load_room(room_id)).seats_of(player.id):
                raise Problem("not_found")
            return loaded, True
        if plan.resume and (room := _saved_game(player, plan)):
            return load_room(room.id), False
        require_room_for_another(player.id)
        room = Room(
            mode=plan.mode,
            rules=written(plan.rules),
            turn_seconds=plan.turn_seconds,
            pass_seconds=plan.pass_seconds,
            listed=plan.listed,
            request_key=request_key,
            request_digest=plan.digest() if request_key else "",
        )
        loaded = LoadedRoom(room, _seats(room, player, plan, now), set())
        create_rooms([loaded], now)
        return loaded, True


def create_rooms(planned: Sequence[LoadedRoom], now: datetime) -> None:
    """Store new rooms with their seats, and tell those who sit in them, whose locks are held."""
    facts = []
    for loaded in planned:
        room, seated = loaded.room, loaded.player_ids
        room.created_at = room.acted_at = now
        room.host, room.free_seats = loaded.people[0].number, count_free_seats(loaded)
        room.invite_code = new_invite_code() if room.kind.has_invite else None
        room.ready_by = now + room.accept_within if room.accept_within else None
        notify.ready_due(room.ready_by, now)
        draw_next_secret(room)
        for earlier, player_id in enumerate(seated):
            others = tuple(seated[:earlier])
            facts.append(PlayerSeated(room_id=room.id, player_id=player_id, others=others))
            notify.inbox_changed(player_id)
    insert(*(loaded.room for loaded in planned))
    insert(*(seat for loaded in planned for seat in loaded.seats))
    record_all(facts, now)


def hold_player(player_id: UUID) -> None:
    """Take a player's lock, which comes before any room's."""
    if not lock_player(player_id):
        raise Problem("unauthenticated")


def hold_unbanned(player_id: UUID, now: datetime) -> None:
    """`hold_player`, for taking a seat. A ban may have come since the request was let in."""
    if not (rows := _HELD_BAN.rows(player_id)):
        raise Problem("unauthenticated")
    [[since, until, reason]] = rows
    refuse_if_banned(Player(banned_at=since, banned_until=until, ban_reason=reason), now)


def require_room_for_another(player_id: UUID) -> None:
    if settings.DURAK_RATE_LIMITS and len(open_room_ids(player_id)) >= MOST_OPEN_ROOMS:
        raise Problem("too_many_rooms", retry_after=3600)


def get_ready(
    *,
    room_id: UUID,
    player_id: UUID,
    commitment: str,
    entropy: str = "",
    only_if_first: bool = False,
    abandon: UUID | None = None,
    now: datetime,
) -> LoadedRoom:
    """Ask for the next match. It starts once every seat is filled and all who are present ask."""
    with _committing_to(room_id, player_id, now), acting(room_id, player_id, now=now) as table:
        room, seats = table.room, table.seats_of(player_id)
        if room.match and commitment == room.match.commitment:
            used = Header.from_text(room.match.header).entropy
            if only_if_first and entropy not in used:
                raise Problem("entropy_too_late")
            return table
        if commitment != room.next_commitment:
            raise Problem("stale", detail=_("Send the room's latest `next_commitment`."))
        if table.match and not (abandon == table.match.id and room.kind.may_abandon):
            raise Problem("match_in_play")
        if room.match and room.plays_once:
            raise Problem("no_rematch")
        if table.in_maintenance:
            raise InMaintenance
        if only_if_first and seats[0].entropy not in ("", entropy):
            raise Problem("entropy_too_late")
        # To replace that of a standing request would fail the check of the device that gave it.
        if entropy and not (seats[0].ready and seats[0].entropy):
            seats[0].entropy = entropy
        if room.match and not seats[0].ready:
            _ask_others_for_new_round(table, player_id)
        for seat in seats:
            seat.ready = True
    return table


@contextmanager
def _committing_to(room_id: UUID, player_id: UUID, now: datetime) -> Iterator[None]:
    if not one_match.sits_among_strangers(player_id, room_id):
        yield
        return
    with transaction.atomic():
        hold_player(player_id)
        one_match.commit_to(room_id, player_id, now)
        yield


def take_back_ready(*, room_id: UUID, player_id: UUID, now: datetime) -> LoadedRoom:
    with acting(room_id, player_id, now=now) as table:
        for seat in table.seats_of(player_id):
            seat.ready = False
    return table


def decline_new_round(*, room_id: UUID, player_id: UUID, now: datetime) -> LoadedRoom:
    """Play on. Between matches there is nothing to refuse, and those who are ready stay so."""
    with acting(room_id, player_id, now=now) as table:
        if table.match:
            table.clear_requests()
    return table


def close_room(*, room_id: UUID, now: datetime) -> None:
    """A moderator closes a room."""
    with changing(room_id, now=now) as table:
        if table.room.status == "open":
            table.shut("closed", reason="moderator", by="moderator")


def _ask_others_for_new_round(table: Table, player_id: UUID) -> None:
    waited_for = {seat.player_id for seat in table.people if seat.player_id and not seat.ready}
    if others := tuple(sorted(waited_for - {player_id})):
        record(RoundRequested(room_id=table.room.id, player_id=player_id, others=others), table.now)


def _saved_game(player: Player, plan: RoomPlan) -> Room | None:
    saves = open_rooms_of(player.id).filter(mode=plan.mode).order_by(F("active_at").desc())
    return next((room for room in saves if Rules(**room.rules) == plan.rules), None)


def _seats(room: Room, player: Player, plan: RoomPlan, now: datetime) -> list[Seat]:
    seats = [Seat(room=room, number=number) for number in range(plan.rules.seats)]
    for seat in seats if room.kind.hot_seat else seats[:1]:
        seat.player, seat.seen_at = player, now if room.kind.notes_attendance else None
    if room.kind.fills_with_bots:
        for seat in seats[1:]:
            seat.bot = DEFAULT_LEVEL
    for seat, level in zip(reversed(seats), reversed(plan.bots), strict=False):
        seat.bot = level
    return seats
