from collections.abc import Iterable, Set
from datetime import date
from typing import Annotated, TypedDict

from accounts.models import Player
from accounts.shapes import PersonJson, person
from games.lobby.ratings.models import RatedSeat, Rating


class RatingJson(TypedDict):
    queue: str
    rating: int
    provisional: Annotated[bool, "Until ten matches have been rated."]
    matches: int


class ProfileJson(PersonJson):
    joined_on: date
    ratings: Annotated[list[RatingJson], "For each queue in which they have had a match rated."]


class RankedPlayerJson(TypedDict):
    rank: Annotated[int, "From 1. No two players share one."]
    player: PersonJson
    rating: int
    matches: int


class RatingChangeJson(TypedDict):
    seat: int
    before: int
    after: int
    quit: Annotated[bool, "So it was rated as last, whatever became of its cards."]


def profile(player: Player, ratings: Iterable[Rating]) -> ProfileJson:
    shown = list(map(_rating, ratings))
    return {**person(player), "joined_on": player.created_at.date(), "ratings": shown}


def ranked(ratings: Iterable[Rating], first_rank: int) -> list[RankedPlayerJson]:
    return [
        {"rank": rank, "player": person(row.player), "rating": row.value, "matches": row.matches}
        for rank, row in enumerate(ratings, first_rank)
        if row.player
    ]


def change(seat: RatedSeat, quitters: Set[int]) -> RatingChangeJson:
    assert seat.before is not None and seat.after is not None
    return {
        "seat": seat.seat,
        "before": seat.before,
        "after": seat.after,
        "quit": seat.seat in quitters,
    }


def _rating(row: Rating) -> RatingJson:
    return {
        "queue": row.queue_id,
        "rating": row.value,
        "provisional": row.provisional,
        "matches": row.matches,
    }
