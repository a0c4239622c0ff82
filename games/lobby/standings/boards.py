"""Keeping standings true to their scores, and a closed board's trophies true to its standings.

All of it is done under one lock, which comes after any player's, room's or rating's. Only an
erasure takes it before ratings, and whatever else takes both waits for erasures first.
"""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet, Sum

from games.core.journal.facts import (
    FinalStandingJson,
    SeasonCorrected,
    SeasonEnded,
    TournamentCorrected,
    TournamentEnded,
)
from games.core.journal.writing import record
from games.core.realtime import notify
from games.core.store.sql import hold_lock, save
from games.lobby.ratings.models import Exclusion
from games.lobby.standings import rungs
from games.lobby.standings.models import NOT_YET, Board, Score, Standing
from games.lobby.standings.points import MOST_UNPROVEN
from games.lobby.standings.ranking import BEST_FIRST, listed_on

TROPHIES = 3
MOST_ANNOUNCED = 100


class Totals(NamedTuple):
    """The columns of a standing that follow from its scores and its player."""

    points: int
    matches: int
    reached_at: datetime
    listed: bool


def hold() -> None:
    hold_lock(b"boards")


@transaction.atomic(savepoint=False)
def recount(standings: QuerySet[Standing], now: datetime) -> None:
    hold()
    corrected, wrong = set(), wrong_among(standings)
    were_on = rungs.of(row for row, _ in wrong)
    for row, totals in wrong:
        vars(row).update(totals._asdict())
        save(row, Totals._fields)
        if row.board.closed_at:
            corrected.add(row.board_id)
        elif row.board.tournament_id and row.player_id:
            notify.inbox_changed(row.player_id)
    rungs.move(off=were_on, onto=rungs.of(row for row, _ in wrong))
    for board in Board.objects.filter(pk__in=corrected):
        announce(board, now)


def review_player(player_id: UUID, now: datetime) -> None:
    """Call this in the transaction that bans a player, takes them off the boards, or undoes it."""
    recount(Standing.objects.filter(player=player_id), now)


def forget_player(player_id: UUID) -> None:
    """Call this just before a player is deleted."""
    hold()
    still_open = Standing.objects.filter(player=player_id, board__closed_at=None)
    rungs.move(off=rungs.of(still_open), onto=rungs.of([]))
    still_open.update(listed=False)


def close(board: Board, now: datetime) -> None:
    """With the lock."""
    board.closed_at = now
    board.save(update_fields=["closed_at"])
    announce(board, now)


def announce(board: Board, now: datetime) -> None:
    """Give out a closed board's trophies, and tell the feed if its first places are news."""
    first = first_of(board)
    if (trophies := trophies_due(first)) != trophies_held(board):
        board.standings.exclude(trophy=None).update(trophy=None)
        for key, rank in trophies.items():
            Standing.objects.filter(pk=key).update(trophy=rank)
    digest = sha256(repr([(row.id, row.points) for row in first]).encode()).hexdigest()
    if digest != board.announced:
        record(_event(board, first), now)
        board.announced = digest
        board.save(update_fields=["announced"])


def first_of(board: Board) -> list[Standing]:
    return list(listed_on(board.id).order_by(*BEST_FIRST)[:MOST_ANNOUNCED])


def trophies_due(first: Sequence[Standing]) -> dict[int, int]:
    """Ranks, by standing. Nobody wins one with no points."""
    return {row.id: rank for rank, row in enumerate(first[:TROPHIES], 1) if row.points}


def trophies_held(board: Board) -> dict[int, int | None]:
    return dict(board.standings.exclude(trophy=None).values_list("id", "trophy"))


def wrong_among(standings: QuerySet[Standing]) -> list[tuple[Standing, Totals]]:
    """Each with what it should be."""
    is_shut_out = Q(player__banned_at__isnull=False) | Q(
        Exists(Exclusion.objects.filter(player=OuterRef("player")))
    )
    rows = list(standings.select_related("board").annotate(is_shut_out=is_shut_out))
    counted = Score.objects.filter(standing__in=rows, match__void=None).values_list("standing")
    sums = counted.annotate(
        matches=Count("*"),
        proven_points=Sum("points", filter=Q(proven=True), default=0),
        unproven_points=Sum("points", filter=Q(proven=False), default=0),
        scored_at=Max("match__ended_at", filter=Q(points__gt=0)),
    )
    by_standing = {key: its for key, *its in sums}
    wrong: list[tuple[Standing, Totals]] = []
    for row in rows:
        matches, proven, unproven, scored_at = by_standing.get(row.id, (0, 0, 0, None))
        points = proven + min(unproven, MOST_UNPROVEN)
        if unproven > MOST_UNPROVEN:
            scored_at = _last_gain(row)
        reached_at = scored_at or (row.joined_at if matches else NOT_YET)
        totals = Totals(points, matches, reached_at, _is_listed(row, matches))
        if totals != tuple(getattr(row, name) for name in Totals._fields):
            wrong.append((row, totals))
    return wrong


def _last_gain(row: Standing) -> datetime | None:
    """A win that was past the limit gave nothing, so it must not cost its winner a tie."""
    won = row.scores.filter(match__void=None, points__gt=0).order_by("match__ended_at")
    unproven, gain = 0, None
    for at, points, proven in won.values_list("match__ended_at", "points", "proven"):
        if proven or unproven < MOST_UNPROVEN:
            gain = at
        unproven += 0 if proven else points
    return gain


def _is_listed(row: Standing, matches: int) -> bool:
    if row.disqualified or vars(row)["is_shut_out"] or (row.board.season and not matches):
        return False
    return bool(row.player_id or (row.board.closed_at and row.listed))


def _event(board: Board, first: Sequence[Standing]) -> TournamentEnded | SeasonEnded:
    standings: list[FinalStandingJson] = [
        {"rank": rank, "player_id": row.player_id, "points": row.points}
        for rank, row in enumerate(first, 1)
    ]
    if tournament := board.tournament:
        ended = TournamentCorrected if board.announced else TournamentEnded
        return ended(tournament=tournament.id, reference=tournament.reference, standings=standings)
    assert board.season
    closed = SeasonCorrected if board.announced else SeasonEnded
    return closed(queue=board.queue_id, season=board.season, standings=standings)
