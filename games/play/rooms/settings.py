"""Changing a room's rules, clocks and listing between matches."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from api_schema.problems import Problem
from games.core.models import Room, Seat
from games.core.store.rooms import LoadedRoom
from games.engine.rules import Rules, written
from games.play.access import require_host
from games.play.rooms.opening import DEFAULT_LEVEL, RoomPlan
from games.play.rooms.table import Table, acting

_OCCUPANT = ("player", "bot", "in_match", "away", "vacated", "duraks")


def change_settings(
    *, room_id: UUID, player_id: UUID, revise: Callable[[RoomPlan], RoomPlan], now: datetime
) -> LoadedRoom:
    """`revise` is given the settings as they stand under the room's lock."""
    with acting(room_id, player_id, now=now) as table:
        room, before = table.room, _plan_of(table.room)
        plan = revise(before)
        require_host(table, player_id)
        if plan == before:  # perhaps a repeat, which the next match may have overtaken
            return table
        if table.match:
            raise Problem("match_in_play")
        _resize(table, plan.rules.seats)
        if plan.listed:  # or a seat that a bot keeps for a newcomer would hide the table
            for seat in table.open_seats:
                seat.empty()
        room.rules, room.listed = written(plan.rules), plan.listed
        room.turn_seconds, room.pass_seconds = plan.turn_seconds, plan.pass_seconds
        Seat.objects.filter(room=room).update(seen_at=now if room.kind.notes_attendance else None)
        table.renew_secret()  # so that no `ready` accepts settings unseen
        room.ready_by = None
    return table


def _plan_of(room: Room) -> RoomPlan:
    return RoomPlan(
        mode=room.mode,
        rules=Rules(**room.rules),
        turn_seconds=room.turn_seconds,
        pass_seconds=room.pass_seconds,
        listed=room.listed,
    )


def _resize(table: Table, count: int) -> None:
    room = table.room
    if not room.kind.hot_seat:
        _close_ranks(table, count)
    Seat.objects.filter(room=room, number__gte=count).delete()
    holder = table.seats[0].player if room.kind.hot_seat else None
    bot = DEFAULT_LEVEL if room.kind.fills_with_bots else None
    added = [
        Seat(room=room, number=number, player=holder, bot=bot)
        for number in range(len(table.seats), count)
    ]
    table.seats = [*table.seats[:count], *Seat.objects.bulk_create(added)]


def _close_ranks(table: Table, count: int) -> None:
    """Move those beyond the new end: people over free seats or bots, then bots over free seats."""
    if len(table.people) > count:
        raise Problem("seat_taken")

    def claim(seat: Seat) -> tuple[bool, bool, bool]:
        return bool(seat.player_id), seat not in table.open_seats, not seat.free

    for seat in sorted(table.seats[count:], key=claim, reverse=True):
        weakest = min(reversed(table.seats[:count]), key=claim)
        if seat not in table.open_seats and claim(seat) > claim(weakest):
            for name in _OCCUPANT:
                setattr(weakest, name, getattr(seat, name))
            if table.room.host == seat.number:
                table.room.host = weakest.number
