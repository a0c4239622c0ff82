"""What the matcher must know of an arena's free players."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery, UUIDField

from games.lobby import apart
from games.lobby.grouping import Seeker
from games.lobby.models import Pairing
from games.lobby.tournaments.entries import entries_of
from games.lobby.tournaments.grouping import Apart, form_tables
from games.lobby.tournaments.models import Tournament

COMES_BACK_WITHIN = timedelta(seconds=15)  # of the end of a match, if they want another


def plan_tables(
    tournament: Tournament,
    seekers: Sequence[Seeker],
    players: Iterable[UUID],
    seats: int,
    now: datetime,
) -> list[list[Seeker]]:
    played = Pairing.objects.filter(
        player=OuterRef("player"),
        at__gte=tournament.starts_at,
        room__tournament_id=tournament.id,
        room__match__isnull=False,
    )
    free = entries_of(tournament.id).filter(player__in=players)
    last_room = Subquery(played.order_by("-at").values("room")[:1], output_field=UUIDField())
    points, last_rooms = {}, {}
    for player_id, own_points, room_id in free.values_list("player", "points", last_room):
        points[player_id], last_rooms[player_id] = own_points, room_id
    met_too_often = apart.by_daily_limit(players, now)
    kept_apart = Apart(
        always=apart.by_relation(players, seats),
        last_opponents=_last_opponents(last_rooms, players) | apart.by_declining(players, now),
        met_too_often=met_too_often,
        others_are_playing=bool(met_too_often) and _others_are_playing(tournament, players, now),
    )
    ranked = [each._replace(points=points.get(each.player_id, 0)) for each in seekers]
    return form_tables(ranked, seats, kept_apart)


def _last_opponents(last_rooms: dict[UUID, UUID | None], players: Iterable[UUID]) -> apart.Pairs:
    company = Pairing.objects.filter(
        room__in=set(last_rooms.values()) - {None}, room__pairings__player__in=players
    )
    return {
        frozenset((one, other))
        for room_id, one, other in company.values_list("room", "player", "room__pairings__player")
        if one != other and last_rooms.get(one) == room_id
    }


def _others_are_playing(tournament: Tournament, free: Iterable[UUID], now: datetime) -> bool:
    is_on = Q(room__status="open", room__match__ended_at=None)  # or on offer
    lately = Q(room__match__ended_at__gt=now - COMES_BACK_WITHIN)
    seated = Pairing.objects.filter(is_on | lately, room__tournament_id=tournament.id)
    return seated.exclude(player__in=free).exists()
