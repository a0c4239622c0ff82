"""Reading a leaderboard: the highest rating first and, of equals, the older."""

from datetime import datetime

from django.db.models import QuerySet, Sum

from api_schema.pages import PAGE_SIZE, Cursor, cursor_at, rows_after
from api_schema.problems import Problem
from games.core.models import Queue
from games.lobby.ratings.listing import review_due
from games.lobby.ratings.models import Rating, Rung

BEST_FIRST, _WORST_FIRST = ("-value", "id"), ("value", "-id")
_SHOWN = ("queue", "value", "matches", "player__name", "player__avatar")


def board_of(queue: str, now: datetime) -> QuerySet[Rating]:
    if not Queue.objects.filter(name=queue).exists():
        raise Problem("not_found")
    review_due(now)
    return Rating.objects.filter(queue=queue, listed=True).select_related("player").only(*_SHOWN)


def cursor_above(own: Rating, board: QuerySet[Rating]) -> Cursor | None:
    """That of the page which has this rating in its middle."""
    places = PAGE_SIZE // 2 + 1
    above = rows_after(board, _WORST_FIRST, cursor_at(own, BEST_FIRST), places)
    return cursor_at(above[-1], BEST_FIRST) if len(above) == places else None


def rank_of(rating: Rating, board: QuerySet[Rating]) -> int:
    rungs = Rung.objects.filter(queue=rating.queue_id, value__gt=rating.value)
    higher: int = rungs.aggregate(players=Sum("players", default=0))["players"]
    return higher + board.filter(value=rating.value, id__lt=rating.id).count() + 1
