from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Literal, TypedDict
from uuid import UUID

from django.utils.dateformat import format as format_date

from accounts.models import Player
from accounts.shapes import PersonJson, person
from games.lobby.ratings import shapes as ratings
from games.lobby.ratings.models import Rating, earned_by
from games.lobby.ratings.shapes import RankedPlayerJson, RatingJson
from games.lobby.ratings.skill import FIRST_RATING
from games.lobby.standings import seasons
from games.lobby.standings.models import Standing
from games.lobby.standings.ranking import Ranked
from games.lobby.titles import title_in, title_of

MOST_TROPHIES_SHOWN = 100


class TrophyJson(TypedDict):
    kind: Literal["tournament", "season"]
    title: Annotated[str, "Plain text, by `Accept-Language`."]
    rank: Annotated[int, "1, 2 or 3."]
    at: datetime
    queue: str
    tournament: UUID | None
    season: str | None


class HonoursJson(TypedDict):
    ratings: Annotated[list[RatingJson], "For each queue in which they have had a match rated."]
    trophies: Annotated[Sequence[TrophyJson], "The latest 100, latest first."]


class ProfileJson(PersonJson, HonoursJson):
    joined_on: date


def profile(player: Player) -> ProfileJson:
    return {**person(player), "joined_on": player.created_at.date(), **honours(player)}


def honours(player: Player) -> HonoursJson:
    won = Standing.objects.filter(player=player, trophy__isnull=False)
    latest = won.select_related("board__queue", "board__tournament").order_by("-board__closed_at")
    return {
        "ratings": list(map(ratings.rating, earned_by(player))),
        "trophies": list(map(_trophy, latest[:MOST_TROPHIES_SHOWN])),
    }


def season_standings(queue: str, ranked: Sequence[Ranked]) -> list[RankedPlayerJson]:
    rated = Rating.objects.filter(queue=queue, player__in=[each.player for each in ranked])
    values = dict(rated.values_list("player", "value"))
    return [
        {
            "rank": rank,
            "player": person(player),
            "points": row.points,
            "matches": row.matches,
            "rating": values.get(player.id, FIRST_RATING),
        }
        for rank, player, row in ranked
    ]


def _trophy(row: Standing) -> TrophyJson:
    board = row.board
    assert row.trophy and board.closed_at
    if board.season:
        month = format_date(seasons.start_of(board.season), "F Y")
        title, at = f"{title_of(board.queue)}, {month}", seasons.end_of(board.season)
    else:
        assert board.tournament
        title, at = title_in(board.tournament.titles), board.closed_at
    return {
        "kind": "season" if board.season else "tournament",
        "title": title,
        "rank": row.trophy,
        "at": at,
        "queue": board.queue_id,
        "tournament": board.tournament_id,
        "season": board.season,
    }
