"""A player who is fed: by accounts that play mostly them, and all but always lose.

It needs no examination, so it covers every rated player. A strong player among newcomers beats
such accounts too, but loses or draws now and then, and does not see them all give up.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from games.core.journal.facts import MatchEnded
from games.core.journal.reading import Reader
from games.lobby.ratings.models import RatedSeat, Rating, Rivalry
from games.staff.fair_play.flags import Finding, judge
from games.staff.fair_play.models import Flag

LATEST = 500  # opponents of a player, and matches behind a flag
USUAL_FROM = 2000  # pairs
REPEATED = 3  # meetings
ALWAYS, MOSTLY_SHORT = 0.97, 0.8
# Wins over such accounts that flag: if given up, if over the same few, and however they came.
LEAST_SHORT, LEAST_REPEATED, LEAST_WINS = 15, 24, 50


class Record(NamedTuple):
    """One player's against one opponent."""

    rating_id: int
    opponent_id: int
    opponents_matches: int  # against anybody
    matches: int
    wins: int
    cut_short: int

    @property
    def is_dependent(self) -> bool:
        """Less is asked of one who keeps coming back: a ring also plays among itself."""
        if self.matches >= REPEATED:
            return 3 * self.matches >= self.opponents_matches
        return 2 * self.matches > self.opponents_matches


class Diet(NamedTuple):
    """All but `all_wins` are against dependent opponents."""

    all_wins: int
    opponents: int
    matches: int
    wins: int
    repeated_wins: int
    cut_short: int

    @property
    def bar(self) -> int | None:
        """The lowest number of wins that it has reached, of those that flag."""
        if self.wins < ALWAYS * self.matches:
            return None
        if self.cut_short >= max(LEAST_SHORT, MOSTLY_SHORT * self.matches):
            return LEAST_SHORT
        if self.repeated_wins >= LEAST_REPEATED:
            return LEAST_REPEATED
        return LEAST_WINS if self.wins >= max(LEAST_WINS, self.all_wins / 2) else None


def _look_at_winners(facts: Sequence[MatchEnded], now: datetime) -> None:
    """A match that another worker has yet to rate is counted with its winner's next."""
    if not (rooms := [fact.room_id for fact in facts if fact.rated]):
        return
    seated = RatedSeat.objects.filter(room__in=rooms).values("rating")
    records = _records(Rivalry.objects.filter(first__in=seated, second__in=seated))
    winners = {each.rating_id for each in records if each.is_dependent and each.wins}
    for rating in Rating.objects.filter(pk__in=winners, player__isnull=False).order_by("id"):
        judge(rating, Flag.Kind.FED, detect, now)


READER = Reader("feeding", (MatchEnded,), _look_at_winners)


def detect(rating: Rating, since: datetime) -> Finding | None:
    pairs = Rivalry.objects.filter(Q(first=rating) | Q(second=rating), met_at__gt=since)
    latest = _records(pairs.order_by("-met_at")[:LATEST])
    records = [each for each in latest if each.rating_id == rating.id]
    if not (bar := (diet := diet_of(records)).bar):
        return None
    # A pair's counts go back to its first meeting, so these say how much of them is new.
    meetings = RatedSeat.objects.filter(
        rating__in=[each.opponent_id for each in records if each.is_dependent],
        result__seats__rating=rating,
        result__match__ended_at__gt=since,
        result__match__void=None,
    )
    match_ids = list(meetings.order_by("-result").values_list("result__match", flat=True)[:LATEST])
    return (
        Finding(diet._asdict(), list(dict.fromkeys(match_ids))) if len(match_ids) >= bar else None
    )


def usual_in(queue: str, but_for: UUID) -> Diet:
    pairs = Rivalry.objects.filter(first__queue=queue)
    others = pairs.exclude(first__player=but_for).exclude(second__player=but_for)
    return diet_of(list(_records(others.order_by("-id")[:USUAL_FROM])))


def diet_of(records: Sequence[Record]) -> Diet:
    dependent = [each for each in records if each.is_dependent]
    return Diet(
        all_wins=sum(each.wins for each in records),
        opponents=len(dependent),
        matches=sum(each.matches for each in dependent),
        wins=sum(each.wins for each in dependent),
        repeated_wins=sum(each.wins for each in dependent if each.matches >= REPEATED),
        cut_short=sum(each.cut_short for each in dependent),
    )


def _records(pairs: QuerySet[Rivalry]) -> Iterator[Record]:
    """Each pair from both sides."""
    sides = (
        f"{side}{column}" for side in ("first", "second") for column in ("", "__matches", "_ahead")
    )
    for matches, short, one, ones, ahead, other, others, behind in pairs.values_list(
        "matches", "cut_short", *sides
    ):
        if matches:  # or all were voided
            yield Record(one, other, others, matches, ahead, short)
            yield Record(other, one, ones, matches, behind, short)
