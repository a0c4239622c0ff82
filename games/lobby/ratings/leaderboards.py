"""Reading a leaderboard: the highest rating first and, of equals, the older."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, Sum

from api_schema.pages import cursor_around, page
from api_schema.problems import Problem
from api_schema.shapes import Page
from games.core.models import Queue
from games.lobby.ratings import shapes
from games.lobby.ratings.listing import review_due
from games.lobby.ratings.models import Rating, Rung

BEST_FIRST = ("-value", "id")
_SHOWN = ("queue", "value", "matches", "player__name", "player__avatar")


def board_of(queue: str, now: datetime) -> QuerySet[Rating]:
    if not Queue.objects.filter(name=queue).exists():
        raise Problem("not_found")
    review_due(now)
    return Rating.objects.filter(queue=queue, listed=True).select_related("player").only(*_SHOWN)


def page_of(
    queue: str, query: dict[str, Any], player_id: UUID | None, now: datetime
) -> Page[shapes.RankedPlayerJson]:
    board, cursor = board_of(queue, now), query.get("cursor")
    if "around" in query and not cursor:
        if not (own := player_id and board.filter(player=player_id).first()):
            return Page(results=[], next_cursor=None)
        cursor = cursor_around(own, board, BEST_FIRST)

    def ranked(found: Sequence[Rating]) -> list[shapes.RankedPlayerJson]:
        return shapes.ranked(found, rank_of(found[0], board) if cursor and found else 1)

    return page(board, BEST_FIRST, cursor, ranked)


def rank_of(rating: Rating, board: QuerySet[Rating]) -> int:
    rungs = Rung.objects.filter(queue=rating.queue_id, value__gt=rating.value)
    higher: int = rungs.aggregate(players=Sum("players", default=0))["players"]
    return higher + board.filter(value=rating.value, id__lt=rating.id).count() + 1
