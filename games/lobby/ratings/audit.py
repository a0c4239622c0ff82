"""Recomputing the ratings from the logs, a batch at a time.

Each match is rated again from what its players' previous matches left. If every such step holds,
and each rating is what its last match left, then so does the whole history. A void between two
matches moves what the first left.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from math import inf, isclose
from typing import Any

from cachetools import LRUCache
from django.db import transaction
from django.db.models import Count, Exists, F, Max, OuterRef, QuerySet, Subquery, Sum

from api_schema.pages import batches
from games.core.journal.reading import unread
from games.lobby.ratings import listing, results
from games.lobby.ratings.models import COUNTED, RatedSeat, Rating, Result, Rung
from games.lobby.ratings.skill import NEWCOMER, Skill, rate
from games.review.derived import Clock, Difference

ROWS_PER_BATCH = 200
MOST_CORRECTIONS = 20_000


class _Voided:
    """The seats of some ratings whose matches were voided, in the order in which they were."""

    def __init__(self, rating_ids: set[int], corrected: Mapping[int, RatedSeat]) -> None:
        self._seats, self._corrected = defaultdict(list), corrected
        seats = RatedSeat.objects.filter(rating__in=rating_ids, result__match__void__isnull=False)
        timed = seats.annotate(at=F("result__match__void__after_result"))
        for seat in timed.order_by("result__match__void__id"):
            self._seats[seat.rating_id].append((seat.at, seat))

    def after(self, last: RatedSeat | None, until: float = inf) -> Skill:
        """What a seat left its rating at, less the voids before the result `until`."""
        last = last and self._corrected.get(last.id, last)
        if not (last and last.result_id and last.mu is not None and last.sigma):
            return NEWCOMER
        skill = Skill(last.mu, last.sigma, last.unproven)
        for at, stored in self._seats[last.rating_id]:
            if last.result_id <= at < until:
                seat = self._corrected.get(stored.id, stored)
                skill = skill.without(seat.gain, seat.unproven_gain)
        return skill


def check(*, since: datetime | None, repair: bool, clock: Clock) -> Iterator[Difference]:
    rated, ratings, newest = Result.objects.all(), Rating.objects.all(), results.newest_result()
    if since:
        first = rated.filter(match__ended_at__gte=since).order_by("id").first()
        rated = rated.filter(id__gte=first.id) if first else rated.none()
        ratings = _ratings_in(rated)
    yield from _check_results(rated, repair)
    yield from _check_ratings(ratings, repair, clock)
    if repair:
        yield from _repair_those_after(newest, clock)
    yield from _check_none_is_missed(since, repair, clock())
    yield from _check_rungs(repair)


def _repair_those_after(result_id: int, clock: Clock) -> Iterator[Difference]:
    """Matches that were rated during a repair may have begun from ratings not yet mended."""
    while True:
        rated, result_id = Result.objects.filter(id__gt=result_id), results.newest_result()
        mended = [*_check_results(rated, True), *_check_ratings(_ratings_in(rated), True, clock)]
        if not mended:
            return
        yield from mended


def _ratings_in(rated: QuerySet[Result]) -> QuerySet[Rating]:
    seats = RatedSeat.objects.filter(rating=OuterRef("pk"), result__in=rated)
    return Rating.objects.filter(Exists(seats))


def _check_results(rated: QuerySet[Result], repair: bool) -> Iterator[Difference]:
    # What is true of a seat that is stored wrongly, so that the next match is not blamed too.
    corrected: LRUCache[int, RatedSeat] = LRUCache(MOST_CORRECTIONS)
    earlier = _latest_seat("rating").filter(result__lt=OuterRef("result"))
    for batch in batches(rated, ROWS_PER_BATCH):
        finishes = results.finishes_of([result.match_id for result in batch])
        seats = RatedSeat.objects.filter(result__in=batch).order_by("seat")
        tables, previous = defaultdict(list), {}
        for row in seats.annotate(previous=Subquery(earlier.values("id")[:1])):
            tables[row.result_id].append(row)
            previous[row.id] = row.previous
        stored = RatedSeat.objects.in_bulk(previous.values())
        voided = _Voided({seat.rating_id for table in tables.values() for seat in table}, corrected)
        for result in batch:
            if not (finish := finishes.get(result.match_id)):
                continue
            table, wrong = tables[result.id], []
            if len(table) != len(finish.places):
                continue  # a seat is gone, which shows in its rating
            before = [voided.after(stored.get(previous[seat.id]), result.id) for seat in table]
            changes = rate(before, results.as_rated(finish, table, result))
            for seat, skill, change in zip(table, before, changes, strict=True):
                was = _outcome(seat)
                seat.note(skill, change)
                if not _agree(was, _outcome(seat)):
                    corrected[seat.id] = seat
                    wrong.append(seat)
            if wrong:
                if repair:
                    RatedSeat.objects.bulk_update(wrong, results.OUTCOME)
                message = "the log disagrees with its rating changes"
                yield Difference(str(result.match_id), message, "wrong_rating_change")


def _check_ratings(ratings: QuerySet[Rating], repair: bool, clock: Clock) -> Iterator[Difference]:
    for batch in batches(listing.with_players(ratings), ROWS_PER_BATCH):
        for rating, right in _recounted(batch).items():
            if not _is_right(rating, right, clock()) and _look_again(rating.id, repair, clock):
                whose = f"player {rating.player_id}" if rating.player_id else "a deleted player"
                message = f"the matches disagree with the rating in {rating.queue_id}"
                yield Difference(whose, message, "wrong_rating")


@transaction.atomic
def _look_again(rating_id: int, repair: bool, clock: Clock) -> bool:
    """Under lock, since a match that is rated between two reads looks like a fault."""
    one = Rating.objects.filter(pk=rating_id)
    one.select_for_update(no_key=True).get()
    now = clock()
    [(rating, right)] = _recounted(list(listing.with_players(one))).items()
    if _is_right(rating, right, now):
        return False
    if repair:
        with listing.changing(one, now) as held:
            for name, value in right.items():
                setattr(held[rating_id], name, value)
    return True


def _recounted(ratings: Sequence[Rating]) -> dict[Rating, dict[str, Any]]:
    """The columns that each rating's matches give it."""
    seats = RatedSeat.objects.filter(COUNTED, rating__in=ratings)
    totals = seats.values_list("rating").annotate(Count("id"), Max("result__match__ended_at"))
    played = {key: (matches, played_at) for key, matches, played_at in totals}
    rows = Rating.objects.filter(pk__in=[rating.id for rating in ratings])
    last = dict(rows.values_list("id", Subquery(_latest_seat("pk").values("id")[:1])))
    stored, voided, recounted = RatedSeat.objects.in_bulk(last.values()), _Voided(set(last), {}), {}
    for rating in ratings:
        skill = voided.after(stored.get(last[rating.id]))
        matches, played_at = played.get(rating.id, (0, None))
        columns = {"value": skill.value, "matches": matches, "played_at": played_at}
        recounted[rating] = skill._asdict() | columns
    return recounted


def _is_right(rating: Rating, right: dict[str, Any], now: datetime) -> bool:
    awaits_review = rating.review_at is not None and rating.review_at <= now
    placed = awaits_review or (rating.listed, rating.review_at) == listing.standing(rating, now)
    return placed and _agree([getattr(rating, name) for name in right], list(right.values()))


def _check_none_is_missed(
    since: datetime | None, repair: bool, now: datetime
) -> Iterator[Difference]:
    unrated = results.unrated().filter(ended_at__gte=since) if since else results.unrated()
    for batch in batches(unrated.only("id"), ROWS_PER_BATCH):
        coming = {fact.match_id for fact in unread(results.READER)}
        sound = results.finishes_of([match.id for match in batch if match.id not in coming])
        missed = list(unrated.filter(pk__in=sound).values_list("id", flat=True))
        if repair:
            results.rate_matches(unrated.filter(pk__in=missed), now)
        for match_id in missed:
            yield Difference(str(match_id), "it has finished, and was never rated", "not_rated")


def _check_rungs(repair: bool) -> Iterator[Difference]:
    """One statement, so that the two counts are of one moment."""
    listed = Rating.objects.filter(listed=True).values_list("queue", "value").annotate(n=Count("*"))
    counted = Rung.objects.values_list("queue", "value").annotate(n=-Sum("players"))
    missing: listing.Rungs = Counter()
    for queue, value, players in listed.union(counted, all=True):
        missing[queue, value] += players
    if repair:
        with transaction.atomic():
            listing.add_to_rungs(missing)
    for queue in sorted({queue for (queue, _), players in missing.items() if players}):
        yield Difference(
            f"leaderboard {queue}", "its players disagree with its ranks", "wrong_ranks"
        )


def _latest_seat(rating: str) -> QuerySet[RatedSeat]:
    seats = RatedSeat.objects.filter(rating=OuterRef(rating), result__isnull=False)
    return seats.order_by("-result_id")


def _outcome(seat: RatedSeat) -> list[Any]:
    return [getattr(seat, name) for name in results.OUTCOME]


def _agree(stored: Sequence[Any], right: Sequence[Any]) -> bool:
    """Another machine's `exp` may differ in its last digit."""
    return all(
        isclose(one, other, abs_tol=1e-6) if isinstance(one, float) else one == other
        for one, other in zip(stored, right, strict=True)
    )
