"""The examiner's round: candidate after candidate, until its time is up."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError

from games.core.failures import skip_on_error
from games.core.models import Participant, Queue
from games.lobby.ratings.models import Rating
from games.lobby.ratings.rivalries import SHORT_MATCH
from games.lobby.ratings.voiding import RECENT, recent_matches_of
from games.staff.fair_play import candidates, engine, sparing
from games.staff.fair_play.examinations import LATEST, examine
from games.staff.fair_play.flags import judge
from games.staff.fair_play.models import Examination, Flag

EVERY = timedelta(minutes=1)
WORK = EVERY / 10


def go_round(clock: Callable[[], datetime]) -> None:
    """It overruns by one seat at most. Whoever it stops at is still a candidate next time."""
    stop_at = clock() + WORK
    while clock() < stop_at and (candidate := candidates.next_candidate()):
        rating = candidate.rating
        # A player who is erased meanwhile fails the insert.
        with skip_on_error(f"examining rating {rating.id}"), suppress(IntegrityError):
            for seated in _unexamined(rating, clock()):
                if clock() >= stop_at:
                    return
                examine(seated, rating.queue_id)
            if rating.player_id:
                _judge(rating, clock())
        candidates.dismiss(candidate)


def forget_old_examinations(now: datetime) -> None:
    Examination.objects.filter(queue__in=Queue.objects.all(), ended_at__lt=now - RECENT).delete()


def _unexamined(rating: Rating, now: datetime) -> list[Participant]:
    """Short matches are left out, or forfeits could push the others out of the latest."""
    if not rating.player_id:
        return []
    matches = recent_matches_of(rating.player_id, now).filter(rated=True)
    played = matches.filter(room__queue=rating.queue_id, seq__gte=SHORT_MATCH)
    latest = set(played.values_list("id", flat=True)[:LATEST])
    examined = Examination.objects.filter(player=rating.player_id, match__in=latest)
    left = latest.difference(examined.values_list("match_id", flat=True))
    seats = Participant.objects.filter(player=rating.player_id, match__in=left)
    return list(seats.select_related("match"))


def _judge(rating: Rating, now: datetime) -> None:
    judge(rating, Flag.Kind.ENGINE, engine.detect, now)
    judge(rating, Flag.Kind.SPARING, sparing.detect, now)
    # Whoever they spare was judged without this half of the evidence, if examined first.
    spared = Flag.objects.filter(player=rating.player_id, queue=rating.queue_id, closed_by=None)
    for other in Rating.objects.filter(queue=rating.queue_id, player__in=spared.values("other")):
        judge(other, Flag.Kind.SPARING, sparing.detect, now)
