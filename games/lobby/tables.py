"""The public tables that a player could sit at, or watch."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import Block, Player
from accounts.prepared import SelectMany, columns_of, take
from games.core.models import Bar, Presence, Room, Seat
from games.engine.options import Value
from games.engine.rules import ALWAYS_WRITTEN, Rules
from games.play.rooms.attendance import attending

_WATCHERS = SelectMany(
    lambda rooms: (
        Presence.objects.filter(room__in=rooms, watching=True)
        .values_list("room")
        .annotate(Count("player", distinct=True))
    )
)
_PEOPLE = SelectMany(
    lambda rooms: (
        Seat.objects.filter(room__in=rooms, player__isnull=False)
        .order_by("number")
        .values_list("room", *columns_of(Player, "player__"))
    )
)


def public_tables(
    *, player_id: UUID, in_play: bool, rules: Mapping[str, Value], now: datetime
) -> QuerySet[Room]:
    seats = Seat.objects.filter(room=OuterRef("pk"))
    if in_play:
        rooms = Room.objects.filter(free_seats=0, match__isnull=False, match__ended_at=None)
    else:
        rooms = Room.objects.filter(Exists(seats.filter(attending(now))), listed=True)
        rooms = rooms.filter(free_seats__gt=0)
    for name, value in rules.items():
        rooms = rooms.filter(_has_option(name, value))
    return rooms.exclude(pk__in=_shunned(player_id)).exclude(
        pk__in=Bar.holding(now).filter(player_id=player_id).values("room")
    )


def count_watchers(rooms: list[UUID]) -> dict[UUID, int]:
    return {row[0]: row[1] for row in _WATCHERS.rows(rooms)}


def people_at(rooms: list[UUID]) -> dict[UUID, list[Player]]:
    people: dict[UUID, list[Player]] = {room_id: [] for room_id in rooms}
    for room_id, *columns in _PEOPLE.rows(rooms):
        people[room_id].append(take(Player, iter(columns)))
    return people


def _has_option(name: str, value: Value) -> Q:
    if name not in ALWAYS_WRITTEN and value == Rules._field_defaults[name]:
        return ~Q(rules__has_key=name)
    return Q(**{f"rules__{name}": value})


def _shunned(player_id: UUID) -> QuerySet[Seat, object]:
    """The rooms of anyone who has a block with this player, whichever of them made it."""
    blocked = Block.objects.filter(blocker=player_id).values_list("blocked_id", flat=True)
    blockers = Block.objects.filter(blocked=player_id).values_list("blocker_id", flat=True)
    return Seat.objects.filter(player__in=blocked.union(blockers)).values("room")
