"""Reading a leaderboard: the highest rating first and, of equals, the older."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet, Sum

from api_schema.pages import PAGE_SIZE
from api_schema.problems import Problem
from games.core.models import Queue
from games.lobby.ratings.listing import review_due
from games.lobby.ratings.models import Rating, Rung

_SHOWN = ("queue", "value", "matches", "player__name", "player__avatar")


class Spot(NamedTuple):
    """A place in the order, which stays put when others move."""

    value: int
    id: int


class Stretch(NamedTuple):
    first_rank: int
    ratings: list[Rating]
    next: Spot | None  # where the following page begins


def page_from(*, queue: str, start: Spot | None, now: datetime) -> Stretch:
    return _stretch(_board(queue, now), start)


def page_around(*, queue: str, player_id: UUID, now: datetime) -> Stretch:
    """It is empty for a player who is not on the board."""
    board = _board(queue, now)
    if not (own := board.filter(player_id=player_id).first()):
        return Stretch(1, [], None)
    upwards = board.order_by("value", "-id")
    tied, higher = (
        upwards.filter(value=own.value, id__lt=own.id),
        upwards.filter(value__gt=own.value),
    )
    top = [own, *_take(PAGE_SIZE // 2, tied, higher)][-1]
    return _stretch(board, Spot(top.value, top.id))


def _board(queue: str, now: datetime) -> QuerySet[Rating]:
    if not Queue.objects.filter(name=queue).exists():
        raise Problem("not_found")
    review_due(now)
    listed = Rating.objects.filter(queue=queue, listed=True)
    return listed.only("value").order_by("-value", "id")


def _stretch(board: QuerySet[Rating], start: Spot | None) -> Stretch:
    named = board.select_related("player").only(*_SHOWN)
    parts = [named]
    if start:
        parts = [
            named.filter(value=start.value, id__gte=start.id),
            named.filter(value__lt=start.value),
        ]
    if not (found := _take(PAGE_SIZE + 1, *parts)):
        return Stretch(1, [], None)
    following = Spot(found[-1].value, found[-1].id) if len(found) > PAGE_SIZE else None
    return Stretch(_rank(board, found[0]) if start else 1, found[:PAGE_SIZE], following)


def _take(count: int, *parts: QuerySet[Rating]) -> list[Rating]:
    """One query with an `OR` could not begin in the middle of the index."""
    found: list[Rating] = []
    for part in parts:
        found += part[: count - len(found)]
    return found


def _rank(board: QuerySet[Rating], rating: Rating) -> int:
    rungs = Rung.objects.filter(queue=rating.queue_id, value__gt=rating.value)
    higher: int = rungs.aggregate(players=Sum("players", default=0))["players"]
    return higher + board.filter(value=rating.value, id__lt=rating.id).count() + 1
