"""What the matcher must know of an arena's free players."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import OuterRef, Subquery, UUIDField

from games.lobby import apart
from games.lobby.grouping import Seeker
from games.lobby.models import Pairing
from games.lobby.ratings.models import Rating, is_known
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
    ratings = Rating.objects.filter(queue=tournament.queue_id, player__in=players)
    kept_apart = Apart(
        always=apart.by_relation(players, seats),
        last_opponents=_last_opponents(last_rooms) | apart.by_declining(players, now),
        met_too_often=apart.by_daily_limit(players, now),
        unknown=set(ratings.exclude(is_known()).values_list("player", flat=True)),
        others_are_playing=_others_are_playing(tournament, players, now),
    )
    ranked = [each._replace(points=points.get(each.player_id, 0)) for each in seekers]
    return form_tables(ranked, seats, kept_apart)


def _last_opponents(last_rooms: dict[UUID, UUID | None]) -> apart.Pairs:
    company = Pairing.objects.filter(room__in=set(last_rooms.values()) - {None})
    return {
        frozenset((one, other))
        for room_id, one, other in company.values_list("room", "player", "room__pairings__player")
        if one != other and other in last_rooms and last_rooms.get(one) == room_id
    }


def _others_are_playing(tournament: Tournament, free: Iterable[UUID], now: datetime) -> bool:
    seated = Pairing.objects.filter(room__tournament_id=tournament.id).exclude(player__in=free)
    in_play_or_on_offer = seated.filter(room__status="open", room__match__ended_at=None)
    just_done = seated.filter(room__match__ended_at__gt=now - COMES_BACK_WITHIN)
    return in_play_or_on_offer.exists() or just_done.exists()
