"""Reading a board: the most points first and, of equals, whoever got there first."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, QuerySet, Sum

from accounts.models import Player
from api_schema.inputs import Query, Word
from api_schema.pages import CursorField, cursor_around, page
from api_schema.shapes import Item, Page
from games.lobby.standings.models import Rung, Standing

BEST_FIRST = ("-points", "reached_at", "id")
AROUND = "Begin 25 places above the caller. It is empty if they are not on the board."


class BoardPageQuery(Query):
    cursor = CursorField(int, datetime, int)


class StandingsQuery(BoardPageQuery):
    around = Word(["me"], required=False, help_text=AROUND)


class Ranked(NamedTuple):
    rank: int
    player: Player
    standing: Standing


def listed_on(board_id: int) -> QuerySet[Standing]:
    return Standing.objects.filter(board=board_id, listed=True)


def rank_of(row: Standing) -> int:
    rungs = Rung.objects.filter(board=row.board_id, points__gt=row.points)
    higher: int = rungs.aggregate(players=Sum("players", default=0))["players"]
    level = listed_on(row.board_id).filter(points=row.points)
    ahead = (
        level.filter(reached_at__lt=row.reached_at),
        level.filter(reached_at=row.reached_at, id__lt=row.id),
    )
    return higher + sum(each.count() for each in ahead) + 1


def sizes_of(board_ids: Sequence[int]) -> Counter[int]:
    """How many are listed on each."""
    rungs = Rung.objects.filter(board__in=board_ids).values_list("board")
    pointless = Standing.objects.filter(board__in=board_ids, listed=True, points=0)
    sizes = Counter(dict(rungs.annotate(n=Sum("players"))))
    return sizes + Counter(dict(pointless.values_list("board").annotate(n=Count("*"))))


def page_of(
    board_id: int,
    query: dict[str, Any],
    player_id: UUID | None,
    present: Callable[[Sequence[Ranked]], Sequence[Item]],
) -> Page[Item]:
    """Somebody who was erased after the board closed leaves a gap in the ranks."""
    board, cursor = listed_on(board_id), query.get("cursor")
    if "around" in query and not cursor:
        if not (own := player_id and board.filter(player=player_id).first()):
            return Page(results=[], next_cursor=None)
        cursor = cursor_around(own, board, BEST_FIRST)

    def ranked(found: Sequence[Standing]) -> Sequence[Item]:
        rows = enumerate(found, rank_of(found[0]) if cursor and found else 1)
        return present([Ranked(rank, row.player, row) for rank, row in rows if row.player])

    return page(board.select_related("player"), BEST_FIRST, cursor, ranked)
