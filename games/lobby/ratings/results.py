"""Rating finished matches, each exactly once.

A match's `Result` is made under the locks of its ratings. So whoever comes second finds it there,
and the results of one rating have rising ids.
"""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from api_schema.problems import Problem
from games.core.journal.facts import MatchEnded
from games.core.journal.reading import Reader
from games.core.models import Match, Participant, Room, Seat
from games.core.store import read
from games.core.store.loaded import BrokenLog
from games.core.store.sql import save
from games.engine.state import finishing_order
from games.lobby.ratings import listing, rivalries
from games.lobby.ratings.models import RatedSeat, Rating, Result
from games.lobby.ratings.skill import Finish, rate
from games.play.matches.commit import announce

logger = logging.getLogger(__name__)

MOST_SHOWN_PER_TURN = 500
OUTCOME = ("before", "after", "mu", "sigma")  # of a `RatedSeat`


def _rate_ended(facts: Sequence[MatchEnded], now: datetime) -> None:
    if rated := [fact.match_id for fact in facts if fact.rated]:
        rate_matches(unrated().filter(pk__in=rated), now)


READER = Reader("ratings", (MatchEnded,), _rate_ended)


def unrated() -> QuerySet[Match]:
    """The matches that are to be rated, and have not been yet."""
    finished = Match.objects.filter(rated=True, status="finished", ended_at__isnull=False)
    return finished.exclude(Exists(Result.objects.filter(match=OuterRef("pk"))))


def changes_in(match_id: UUID) -> QuerySet[RatedSeat]:
    return RatedSeat.objects.filter(result__match=match_id).order_by("seat")


def changes_for(*, player_id: UUID, match_id: UUID, now: datetime) -> list[RatedSeat]:
    """For one of its players, who need not wait for a worker."""
    if not Participant.objects.filter(match=match_id, player=player_id).exists():
        raise Problem("not_found")
    if match := unrated().filter(pk=match_id).first():
        at_stake = RatedSeat.objects.filter(room=match.room_id).values("rating")
        rooms = RatedSeat.objects.filter(rating__in=at_stake, result=None).values("room")
        rate_matches(unrated().filter(room__in=rooms, ended_at__lte=match.ended_at), now)
    if not (seats := list(changes_in(match_id))):
        raise Problem("not_found")
    return seats


def rate_matches(matches: QuerySet[Match], now: datetime) -> None:
    """In the order of their ending."""
    in_order = list(matches.order_by("ended_at", "id").only("room", "seq", "ended_at"))
    finishes = finishes_of([match.id for match in in_order])
    if not finishes:
        return
    seats = RatedSeat.objects.filter(room__in=[match.room_id for match in in_order])
    with transaction.atomic():
        with listing.changing(Rating.objects.filter(pk__in=seats.values("rating")), now) as ratings:
            tables = defaultdict(list)
            for seat in seats.filter(result=None).order_by("seat"):
                seat.rating = ratings[seat.rating_id]
                tables[seat.room_id].append(seat)
            results = [
                _apply(match, finishes[match.id], tables[match.room_id])
                for match in in_order
                if match.id in finishes and match.room_id in tables
            ]
        _show(results)


def quitters_of(match_ids: Collection[UUID]) -> dict[UUID, set[int]]:
    quitters: dict[UUID, set[int]] = {match_id: set() for match_id in match_ids}
    quits = Participant.objects.filter(match__in=match_ids, quit=True)
    for match_id, seat in quits.values_list("match_id", "seat"):
        quitters[match_id].add(seat)
    return quitters


def finishes_of(match_ids: Collection[UUID]) -> dict[UUID, Finish]:
    """From their logs. A damaged one is left out: the audit reports it."""
    quitters, finishes = quitters_of(match_ids), {}
    for match_id in match_ids:
        try:
            state = read.load(match_id).state
        except (BrokenLog, KeyError, TypeError, ValueError):
            logger.warning("Match %s is damaged, so it cannot be rated.", match_id)
            continue
        if state.status == "finished":
            places = [place or state.rules.seats for place in finishing_order(state)]
            finishes[match_id] = Finish(places, frozenset(quitters[match_id]), state.rules.teams)
    return finishes


def show_overlooked() -> None:
    """The ratings of rooms that were busy when their match was rated."""
    unshown = Result.objects.filter(shown=False).order_by("id")
    for result in unshown.select_related("match")[:MOST_SHOWN_PER_TURN]:
        with transaction.atomic():
            _show([result])


def _apply(match: Match, finish: Finish, seats: Sequence[RatedSeat]) -> Result:
    assert match.ended_at
    ratings = [seat.rating for seat in seats]
    result = Result.objects.create(match=match, queue_id=ratings[0].queue_id)
    for seat, after in zip(seats, rate([each.skill for each in ratings], finish), strict=True):
        rating, seat.result = seat.rating, result
        seat.note(rating.skill, after)
        save(seat, ["result_id", *OUTCOME])
        rating.value, rating.mu, rating.sigma = after.value, *after
        rating.matches += 1
        rating.played_at = max(rating.played_at or match.ended_at, match.ended_at)
    rivalries.note_meeting(ratings, finish, moves=match.seq, at=match.ended_at)
    return result


def _show(results: Sequence[Result]) -> None:
    """Waits for no room, whose lock would come before a rating's."""
    rooms = Room.objects.filter(pk__in=[result.match.room_id for result in results])
    held = list(rooms.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True))
    own = Rating.objects.filter(player=OuterRef("player"), seats__room=OuterRef("room"))
    Seat.objects.filter(Exists(own), room__in=held).update(rating=own.values("value"))
    for room_id in held:
        announce(room_id)
    Result.objects.filter(match__room__in=held).update(shown=True)
