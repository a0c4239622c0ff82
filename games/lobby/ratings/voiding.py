"""Voiding a match: its points go back, and later matches stay as they were rated."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from games.core.journal.facts import MatchVoided
from games.core.journal.writing import record
from games.core.models import Match
from games.lobby.ratings import listing, results, rivalries
from games.lobby.ratings.models import COUNTED, RatedSeat, Rating, Result, Void

RECENT = timedelta(days=30)


@transaction.atomic
def void(*, match_id: UUID, reason: str, now: datetime) -> bool:
    """False if it is void already, or has not ended."""
    if not (match := Match.objects.filter(pk=match_id, ended_at__isnull=False).first()):
        return False
    results.rate_now(match_id, now)
    seats = list(results.changes_in(match_id))
    at_stake = Rating.objects.filter(pk__in=[seat.rating_id for seat in seats])
    with listing.changing(at_stake, now) as ratings:
        times = {"at": now, "after_result": results.newest_result()}
        if not Void.objects.get_or_create(match=match, defaults=times)[1]:
            return False
        if seats:
            _give_back(match, seats, [ratings[seat.rating_id] for seat in seats])
    record(MatchVoided(match_id=match_id, reason=reason), now)
    return True


def recent_matches_of(player_id: UUID, now: datetime) -> QuerySet[Match]:
    """Those that were rated or a tournament's, and still count, the latest first."""
    played = Match.objects.filter(participants__player=player_id, ended_at__gte=now - RECENT)
    at_stake = Q(rated=True) | Q(room__tournament_id__isnull=False)
    return played.filter(at_stake, status="finished", void=None).order_by("-ended_at")


def _give_back(match: Match, seats: list[RatedSeat], ratings: list[Rating]) -> None:
    result = Result.objects.get(match=match)
    for seat, rating in zip(seats, ratings, strict=True):
        rating.skill = rating.skill.without(seat.gain, seat.unproven_gain)
        rating.matches -= seat.counted
        counted = rating.seats.filter(COUNTED)
        rating.played_at = counted.aggregate(at=Max("result__match__ended_at"))["at"]
    if finish := results.finishes_of([match.id]).get(match.id):
        had, met = [rating.opponents for rating in ratings], rivalries.Rivalries(ratings)
        met.count(ratings, results.as_rated(finish, seats, result), match, times=-1)
        met.save()
        for rating, opponents in zip(ratings, had, strict=True):
            if rating.opponents < opponents:
                rating.known_opponents = rivalries.count_known_opponents(rating)
    Result.objects.filter(pk=result.pk).update(shown=False)
