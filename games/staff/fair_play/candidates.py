"""Whose matches are to be examined: those who are reported or flagged, then those who rank high."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, Q

from games.core.journal.facts import MatchEnded, ReportCreated
from games.core.journal.reading import Reader
from games.lobby.ratings.leaderboards import BEST_FIRST
from games.lobby.ratings.models import Rating
from games.lobby.ratings.voiding import RECENT
from games.staff.fair_play.models import Candidate, Flag
from games.staff.models import Report

TOP = 100


def _note(facts: Sequence[MatchEnded | ReportCreated], now: datetime) -> None:
    rooms = [fact.room_id for fact in facts if isinstance(fact, MatchEnded) and fact.rated]
    reported = [fact.player_id for fact in facts if isinstance(fact, ReportCreated)]
    played = _with_suspicion(Q(seats__room__in=rooms), now) if rooms else []
    accused = _with_suspicion(Q(player__in=reported), now) if reported else []
    bars = {queue: _lowest_of_the_top(queue) for queue in {each.queue_id for each, _ in played}}
    high = [
        each for each, _ in played if not each.provisional and each.value >= bars[each.queue_id]
    ]
    urgent = {rating.id for rating, is_suspected in [*played, *accused] if is_suspected}
    Candidate.objects.bulk_create(
        [
            Candidate(rating_id=key, urgent=key in urgent, marked_at=now)
            for key in sorted(urgent.union(rating.id for rating in high))
        ],
        update_conflicts=True,
        unique_fields=["rating"],
        update_fields=["urgent", "marked_at"],
    )


READER = Reader("candidates", (MatchEnded, ReportCreated), _note)


def next_candidate() -> Candidate | None:
    return Candidate.objects.select_related("rating").order_by("-urgent", "-rating__value").first()


def dismiss(candidate: Candidate) -> None:
    """Unless they have played again meanwhile."""
    Candidate.objects.filter(pk=candidate.pk, marked_at=candidate.marked_at).delete()


def _with_suspicion(which: Q, now: datetime) -> list[tuple[Rating, bool]]:
    reports = Report.objects.filter(player=OuterRef("player"), created_at__gte=now - RECENT)
    flags = Flag.objects.filter(player=OuterRef("player"), status=Report.Status.OPEN)
    suspected = Exists(reports.exclude(reason=Report.Reason.NAME)) | Exists(flags)
    rows = Rating.objects.filter(which, player__isnull=False).annotate(suspected=suspected)
    return [(rating, rating.suspected) for rating in rows]


def _lowest_of_the_top(queue: str) -> float:
    """Read off the leaderboard, which has an index. It holds for guests too, who are not on it."""
    board = Rating.objects.filter(queue=queue, listed=True).order_by(*BEST_FIRST)
    return min(board.values_list("value", flat=True)[TOP - 1 : TOP], default=float("-inf"))
