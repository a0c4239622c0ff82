"""Turning finished matches into scores: a tournament's for it, and rated ones for their season."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.core.journal.facts import MatchEnded, MatchRated, MatchVoided
from games.core.journal.reading import Reader
from games.core.models import Match, Participant
from games.core.realtime import notify
from games.lobby.ratings.models import RatedSeat, Result
from games.lobby.ratings.results import finishes_of
from games.lobby.standings import boards
from games.lobby.standings.models import Board, Score, Standing
from games.lobby.standings.points import opponents, points_by_seat
from games.lobby.tournaments.models import Tournament

# Seasons came after the release whose results are marked so.
_IN_A_SEASON = Result.objects.filter(by_first_method=False)


class Where(NamedTuple):
    """Which board."""

    queue_id: str | None
    tournament_id: UUID | None = None
    season: str | None = None


class Earned(NamedTuple):
    where: Where
    match_id: UUID
    seat: int
    points: int
    proven: bool
    player_id: UUID | None
    ended_at: datetime


def season_of(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m}"


def _score_ended(facts: Sequence[MatchEnded | MatchRated], now: datetime) -> None:
    at_stake = {fact.match_id for fact in facts if isinstance(fact, MatchRated) or fact.tournament}
    if at_stake:
        score(at_stake, now)


READER = Reader("standings", (MatchEnded, MatchRated), _score_ended)


def discount(facts: Sequence[MatchVoided]) -> None:
    """In the transaction of the void."""
    boards.hold()
    scores = Score.objects.filter(match__in=[fact.match_id for fact in facts])
    boards.recount(Standing.objects.filter(pk__in=scores.values("standing")), timezone.now())


def scorable() -> QuerySet[Match]:
    """Those that have ended with a result, each saying if it is `in_season`."""
    finished = Match.objects.filter(status="finished", ended_at__isnull=False)
    return finished.annotate(in_season=Exists(_IN_A_SEASON.filter(match=OuterRef("pk"))))


def earnings(match_ids: Collection[UUID]) -> list[Earned]:
    """From their logs."""
    matches = scorable().filter(pk__in=match_ids).order_by("ended_at", "id")
    columns = ("id", "ended_at", "in_season", "room__queue", "room__tournament_id")
    rows, finishes = list(matches.values_list(*columns)), finishes_of(match_ids)
    people = Participant.objects.filter(match__in=match_ids).values_list("match", "seat", "player")
    players = {(match_id, seat): player_id for match_id, seat, player_id in people}
    known, earned = defaultdict(set), []
    were_known = RatedSeat.objects.filter(result__match__in=match_ids, was_known=True)
    for match_id, seat in were_known.values_list("result__match", "seat"):
        known[match_id].add(seat)
    for match_id, ended_at, in_season, queue, tournament_id in rows:
        if not (finish := finishes.get(match_id)):
            continue
        for seat, points in points_by_seat(finish).items():
            own = Earned(
                Where(queue), match_id, seat, points, True, players[match_id, seat], ended_at
            )
            if tournament_id:
                earned.append(own._replace(where=Where(queue, tournament_id)))
            if in_season:
                proven = bool(known[match_id] & opponents(seat, finish))
                season = Where(queue, season=season_of(ended_at))
                earned.append(own._replace(where=season, proven=proven))
    return earned


@transaction.atomic(savepoint=False)
def score(match_ids: Collection[UUID], now: datetime) -> None:
    """Each once. Somebody who has been erased already earns nothing."""
    boards.hold()  # before the players are read, which keeps out an erasure
    earned = [each for each in earnings(match_ids) if each.player_id]
    found = {
        each: Board.objects.get_or_create(**each._asdict())[0]
        for each in {it.where for it in earned}
    }
    rows = Standing.objects.filter(
        board__in=found.values(), player__in=[each.player_id for each in earned]
    )
    keys: dict[tuple[int, UUID | None], int] = {
        (row[0], row[1]): row[2] for row in rows.values_list("board", "player", "id")
    }
    scores = []
    for where, match_id, seat, points, proven, player_id, ended_at in earned:
        if (key := (found[where].id, player_id)) not in keys:
            new = found[where].standings.create(
                player_id=player_id, joined_at=ended_at, listed=False
            )
            keys[key] = new.id
        scores.append(
            Score(standing_id=keys[key], match_id=match_id, seat=seat, points=points, proven=proven)
        )
    Score.objects.bulk_create(scores, ignore_conflicts=True)
    boards.recount(Standing.objects.filter(pk__in={each.standing_id for each in scores}), now)
    tournaments = [where.tournament_id for where in found if where.tournament_id]
    if tournaments and Tournament.objects.filter(pk__in=tournaments, state="closing").exists():
        notify.queue_task("tend_tournaments")
