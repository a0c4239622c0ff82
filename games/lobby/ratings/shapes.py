from collections.abc import Iterable, Set
from datetime import datetime
from typing import Annotated, TypedDict, cast
from uuid import UUID

from accounts.shapes import PersonJson, person
from games.lobby.ratings.listing import Needs
from games.lobby.ratings.models import RatedSeat, Rating


class RatingJson(TypedDict):
    queue: str
    rating: int
    provisional: Annotated[bool, "Until ten matches have been rated."]
    matches: int


class RankedPlayerJson(TypedDict):
    rank: Annotated[int, "From 1. No two players share one."]
    player: PersonJson
    rating: Annotated[int, "As it is now."]
    points: Annotated[int | None, "In the `season`, if one was asked for."]
    matches: Annotated[int, "In all, or in that season."]


class RatingChangeJson(TypedDict):
    seat: int
    before: int
    after: int
    quit: Annotated[bool, "So it was rated as last, whatever became of its cards."]
    forfeit: Annotated[bool, "The match was given up at its start, so nobody gained by it."]
    withheld: Annotated[int, "Points not given, since new opponents can add only 100 in all."]
    voided: Annotated[bool, "The change has since been undone."]


class OwnRatingChangeJson(TypedDict):
    match_id: UUID
    queue: str
    ended_at: datetime
    before: int
    after: int
    voided: Annotated[bool, "The change has since been undone."]


class NeedsJson(TypedDict):
    account: Annotated[bool, "A guest must first add a way to sign in."]
    matches: Annotated[int, "How many more must be rated."]
    known_opponents: Annotated[int, "How many more different, known players must be played."]
    recent_match: Annotated[bool, "They have played none in this queue for 30 days."]


class StandingJson(RatingJson):
    rank: Annotated[int | None, "Null if they are not on the board."]
    needs: NeedsJson


def ranked(ratings: Iterable[Rating], first_rank: int) -> list[RankedPlayerJson]:
    return [
        {
            "rank": rank,
            "player": person(row.player),
            "rating": row.value,
            "points": None,
            "matches": row.matches,
        }
        for rank, row in enumerate(ratings, first_rank)
        if row.player
    ]


def change(seat: RatedSeat, quitters: Set[int], *, voided: bool) -> RatingChangeJson:
    assert seat.result and seat.before is not None and seat.after is not None
    return {
        "seat": seat.seat,
        "before": seat.before,
        "after": seat.after,
        "quit": seat.seat in quitters,
        "forfeit": seat.result.forfeit,
        "withheld": seat.withheld,
        "voided": voided,
    }


def own_change(seat: RatedSeat) -> OwnRatingChangeJson:
    """`seat` is from `changes_of`."""
    assert seat.result and seat.before is not None and seat.after is not None
    return {
        "match_id": seat.result.match_id,
        "queue": seat.result.queue_id,
        "ended_at": vars(seat)["ended_at"],
        "before": seat.before,
        "after": seat.after,
        "voided": vars(seat)["voided"],
    }


def standing(row: Rating, rank: int | None, needs: Needs) -> StandingJson:
    return {**rating(row), "rank": rank, "needs": cast(NeedsJson, needs._asdict())}


def rating(row: Rating) -> RatingJson:
    return {
        "queue": row.queue_id,
        "rating": row.value,
        "provisional": row.provisional,
        "matches": row.matches,
    }
