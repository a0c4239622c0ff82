"""Rating finished matches, each exactly once.

A match's `Result` is made under the locks of its ratings. So whoever comes second finds it there,
and the results of one rating have rising ids.
"""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, QuerySet

from api_schema.problems import Problem
from games.core.journal.facts import MatchEnded, MatchRated
from games.core.journal.reading import Reader
from games.core.journal.writing import record_all
from games.core.models import Match, Participant, Room, Seat
from games.core.realtime import notify
from games.core.store import read
from games.core.store.loaded import BrokenLog, LoadedMatch
from games.core.store.sql import save
from games.engine.state import finishing_order
from games.lobby.ratings import listing, rivalries
from games.lobby.ratings.models import RANKED_AFTER_OPPONENTS, RatedSeat, Rating, Result, Void
from games.lobby.ratings.skill import Finish, Skill, rate
from games.play.matches.commit import announce
from games.play.matches.quitting import forfeiters

logger = logging.getLogger(__name__)

MOST_SHOWN_PER_TURN = 500
OUTCOME = ("before", "after", "withheld", "unproven_gain", *Skill._fields)  # of a `RatedSeat`


def _rate_ended(facts: Sequence[MatchEnded], now: datetime) -> None:
    if rated := [fact.match_id for fact in facts if fact.rated]:
        rate_matches(unrated().filter(pk__in=rated), now)


READER = Reader("ratings", (MatchEnded,), _rate_ended)


def unrated() -> QuerySet[Match]:
    """The matches that are to be rated, and have not been yet."""
    finished = Match.objects.filter(
        rated=True, status="finished", ended_at__isnull=False, void=None
    )
    return finished.exclude(Exists(Result.objects.filter(match=OuterRef("pk"))))


def newest_result() -> int:
    return Result.objects.aggregate(newest=Max("id"))["newest"] or 0


def changes_in(match_id: UUID) -> QuerySet[RatedSeat]:
    return (
        RatedSeat.objects.filter(result__match=match_id).select_related("result").order_by("seat")
    )


def changes_of(player_id: UUID) -> QuerySet[RatedSeat]:
    own = RatedSeat.objects.filter(rating__player=player_id, result__isnull=False)
    return own.select_related("result").annotate(
        ended_at=F("result__match__ended_at"),
        voided=Exists(Void.objects.filter(match=OuterRef("result__match"))),
    )


def changes_for(*, player_id: UUID, match_id: UUID, now: datetime) -> list[RatedSeat]:
    """For one of its players, who need not wait for a worker."""
    if not Participant.objects.filter(match=match_id, player=player_id).exists():
        raise Problem("not_found")
    rate_now(match_id, now)
    if not (seats := list(changes_in(match_id))):
        raise Problem("not_found")
    return seats


def rate_now(match_id: UUID, now: datetime) -> None:
    """If it is due, and after its players' earlier matches."""
    if match := unrated().filter(pk=match_id).first():
        at_stake = RatedSeat.objects.filter(room=match.room_id).values("rating")
        rooms = RatedSeat.objects.filter(rating__in=at_stake, result=None).values("room")
        rate_matches(unrated().filter(room__in=rooms, ended_at__lte=match.ended_at), now)


def rate_matches(matches: QuerySet[Match], now: datetime) -> None:
    """In the order of their ending."""
    in_order = list(matches.order_by("ended_at", "id").only("room", "seq", "ended_at"))
    finishes = finishes_of([match.id for match in in_order])
    if not finishes:
        return
    seats = RatedSeat.objects.filter(room__in=[match.room_id for match in in_order])
    with transaction.atomic():
        with listing.changing(Rating.objects.filter(pk__in=seats.values("rating")), now) as ratings:
            tables, met = defaultdict(list), rivalries.Rivalries(ratings.values())
            for seat in seats.filter(result=None).order_by("seat"):
                seat.rating = ratings[seat.rating_id]
                tables[seat.room_id].append(seat)
            results = [
                _apply(match, finishes[match.id], tables[match.room_id], met)
                for match in in_order
                if match.id in finishes and match.room_id in tables
            ]
            met.save()
        _count_known_opponents(ratings.values(), now)
        _show(results)
        _tell_seasons(results, now)


def quitters_of(match_ids: Collection[UUID]) -> dict[UUID, set[int]]:
    quitters: dict[UUID, set[int]] = {match_id: set() for match_id in match_ids}
    quits = Participant.objects.filter(match__in=match_ids, quit=True)
    for match_id, seat in quits.values_list("match_id", "seat"):
        quitters[match_id].add(seat)
    return quitters


def finishes_of(match_ids: Collection[UUID]) -> dict[UUID, Finish]:
    """From their logs. A damaged one is left out: the audit reports it."""
    quits, finishes = defaultdict(list), {}
    in_order = Participant.objects.filter(match__in=match_ids, quit=True).order_by("deserted_in")
    for quitter in in_order:
        quits[quitter.match_id].append(quitter)
    for match_id in match_ids:
        try:
            if (match := read.load(match_id)).state.status == "finished":
                finishes[match_id] = _finish_of(match, quits[match_id])
        except (BrokenLog, KeyError, TypeError, ValueError):
            logger.warning("Match %s is damaged, so it cannot be rated.", match_id)
    return finishes


def as_rated(finish: Finish, seats: Sequence[RatedSeat], result: Result) -> Finish:
    """With what the log does not say. Two who chose to be partners answer for each other."""
    if result.by_first_method:
        return finish._replace(leavers=(), forfeiters=frozenset())
    chose = {seat.seat for seat in seats if seat.chose_partner}
    partners = (chose.intersection(finish.side(seat)) for seat in finish.forfeiters & chose)
    unknown = frozenset(seat.seat for seat in seats if not seat.was_known)
    return finish._replace(forfeiters=finish.forfeiters.union(*partners), unknown=unknown)


def show_overlooked() -> None:
    """The ratings of rooms that were busy when their match was rated."""
    unshown = Result.objects.filter(shown=False).order_by("id")
    for result in unshown.select_related("match")[:MOST_SHOWN_PER_TURN]:
        with transaction.atomic():
            _show([result])


def _finish_of(match: LoadedMatch, quitters: Sequence[Participant]) -> Finish:
    rules = match.state.rules
    return Finish(
        places=[place or rules.seats for place in finishing_order(match.state)],
        quitters=frozenset(each.seat for each in quitters),
        teams=rules.teams,
        leavers=[each.seat for each in quitters if each.deserted_in],
        forfeiters=forfeiters(match, {each.seat: each.deserted_after for each in quitters}),
    )


def _apply(
    match: Match, finish: Finish, seats: Sequence[RatedSeat], met: rivalries.Rivalries
) -> Result:
    assert match.ended_at
    ratings = [seat.rating for seat in seats]
    result = Result.objects.create(
        match=match, queue_id=ratings[0].queue_id, forfeit=bool(finish.forfeiters)
    )
    for seat in seats:
        seat.was_known = seat.rating.is_known
    finish = as_rated(finish, seats, result)
    for seat, change in zip(seats, rate([each.skill for each in ratings], finish), strict=True):
        rating, seat.result, seat.counted = seat.rating, result, finish.counts_for(seat.seat)
        seat.note(rating.skill, change)
        save(seat, ["result_id", "was_known", "counted", *OUTCOME])
        rating.skill = change.skill
        if seat.counted:
            rating.matches += 1
            rating.played_at = max(rating.played_at or match.ended_at, match.ended_at)
    met.count(ratings, finish, match)
    return result


def _count_known_opponents(ratings: Iterable[Rating], now: datetime) -> None:
    """Of those whom it may hold back, once their opponents' ratings are saved."""
    short = (each for each in ratings if each.known_opponents < RANKED_AFTER_OPPONENTS)
    counts = {each: rivalries.count_known_opponents(each) for each in short if not each.provisional}
    if changed := {each.id: n for each, n in counts.items() if n != each.known_opponents}:
        with listing.changing(Rating.objects.filter(pk__in=changed), now) as held:
            for key, count in changed.items():
                held[key].known_opponents = count


def _tell_seasons(results: Sequence[Result], now: datetime) -> None:
    matches = (result.match for result in results)
    if facts := [MatchRated(match_id=it.id, ended_at=it.ended_at or now) for it in matches]:
        record_all(facts, now)
        notify.queue_task("read_journal")


def _show(results: Sequence[Result]) -> None:
    """Waits for no room, whose lock would come before a rating's."""
    rooms = Room.objects.filter(pk__in=[result.match.room_id for result in results])
    held = list(rooms.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True))
    own = Rating.objects.filter(player=OuterRef("player"), seats__room=OuterRef("room"))
    Seat.objects.filter(Exists(own), room__in=held).update(rating=own.values("value"))
    for room_id in held:
        announce(room_id)
    Result.objects.filter(match__room__in=held).update(shown=True)
