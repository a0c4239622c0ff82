"""A queue's leaderboard, by rating or by a season's points: for players and for the operator."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from api_schema.inputs import Query, Text, Word
from api_schema.pages import CursorField
from api_schema.pasted import bare
from api_schema.problems import Problem, invalid
from api_schema.shapes import Page
from games.core.models import Queue
from games.lobby.ratings import leaderboards
from games.lobby.ratings.shapes import RankedPlayerJson
from games.lobby.standings import ranking, shapes
from games.lobby.standings.models import Board
from games.lobby.standings.scoring import season_of

_MONTH = re.compile(r"([0-9]{4})[-/.](0?[1-9]|1[0-2])")


class BoardQuery(Query):
    season = Text(
        required=False,
        max_length=32,
        help_text="A month in UTC, as in `2027-01`, or `current`: rank by its points.",
    )
    cursor = CursorField(int, int)


class LeaderboardQuery(BoardQuery):
    around = Word(["me"], required=False, help_text=ranking.AROUND)


class _SeasonQuery(LeaderboardQuery):
    cursor = CursorField(int, datetime, int)


def page_of(
    queue: str, parameters: Mapping[str, Any], player_id: UUID | None, now: datetime
) -> Page[RankedPlayerJson]:
    if not parameters.get("season"):
        return leaderboards.page_of(queue, LeaderboardQuery.read(parameters), player_id, now)
    query = _SeasonQuery.read(parameters)
    board = Board.objects.filter(queue=queue, season=_read_season(query["season"], now)).first()
    if board:
        return ranking.page_of(board.id, query, player_id, partial(shapes.season_standings, queue))
    if not Queue.objects.filter(name=queue).exists():
        raise Problem("not_found")
    return Page(results=[], next_cursor=None)


def _read_season(typed: str, now: datetime) -> str:
    if bare(typed).lower() == "current":
        return season_of(now)
    if month := _MONTH.fullmatch(bare(typed)):
        return f"{month[1]}-{month[2]:0>2}"
    raise invalid("season", "invalid", _("Write a month, such as 2027-01, or current."))
