"""Recomputing scores from the logs, standings from the scores, and trophies from the standings."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from api_schema.pages import batches
from games.core.journal.reading import unread
from games.core.models import Match
from games.lobby.ratings.results import finishes_of
from games.lobby.standings import boards, rungs, scoring
from games.lobby.standings.models import Board, Score, Standing
from games.review.derived import Clock, Difference

ROWS_PER_BATCH = 200


def check(*, since: datetime | None, repair: bool, clock: Clock) -> Iterator[Difference]:
    """Whatever looks wrong is looked at again under the lock: it may only have been changing."""
    has_scores = Exists(Score.objects.filter(match=OuterRef("pk")))
    matches = Match.objects.filter(
        Q(rated=True) | Q(room__tournament_id__isnull=False) | has_scores
    )
    standings, touched = Standing.objects.all(), Board.objects.all()
    if since:
        matches = matches.filter(ended_at__gte=since)
        recent = Score.objects.filter(match__ended_at__gte=since)
        standings = standings.filter(pk__in=recent.values("standing"))
        touched = touched.filter(pk__in=standings.values("board"))
    for played in batches(matches.only("id"), ROWS_PER_BATCH):
        if suspects := _wrongly_scored([match.id for match in played]):
            yield from _look_again_at_scores(suspects, repair, clock())
    for rows in batches(standings.only("id"), ROWS_PER_BATCH):
        if wrong := boards.wrong_among(Standing.objects.filter(pk__in=[row.id for row in rows])):
            yield from _look_again_at_standings([row.id for row, _ in wrong], repair, clock())
    for some in batches(touched, ROWS_PER_BATCH):
        for board in filter(_has_wrong_rungs, some):
            yield from _look_again_at_rungs(board, repair)
        for board in filter(_has_wrong_trophies, some):
            yield from _look_again_at_trophies(board.id, repair, clock())


def _wrongly_scored(match_ids: Collection[UUID]) -> list[UUID]:
    due, stored = defaultdict(set), defaultdict(set)
    board = [f"standing__board__{name}" for name in scoring.Where._fields]
    columns = ("match", "standing__player", "seat", "points", "proven", *board)
    for match_id, *score in Score.objects.filter(match__in=match_ids).values_list(*columns):
        stored[match_id].add(tuple(score))
    for each in scoring.earnings(match_ids):
        earned = (each.player_id, each.seat, each.points, each.proven, *each.where)
        if each.player_id or earned in stored[each.match_id]:  # else they were erased before it
            due[each.match_id].add(earned)
    differing = [match_id for match_id in match_ids if due[match_id] != stored[match_id]]
    return list(finishes_of(differing))  # a damaged match is reported as that


@transaction.atomic
def _look_again_at_scores(match_ids: list[UUID], repair: bool, now: datetime) -> list[Difference]:
    boards.hold()
    wrong = _wrongly_scored(match_ids)
    coming = {fact.match_id for fact in unread(scoring.READER)}
    wrong = [match_id for match_id in wrong if match_id not in coming]
    if repair and wrong:
        stored = Score.objects.filter(match__in=wrong)
        holders = list(stored.values_list("standing", flat=True))
        _keep_those_of_the_erased(wrong)
        stored.filter(standing__player__isnull=False).delete()
        scoring.score(wrong, now)
        boards.recount(Standing.objects.filter(pk__in=holders), now)
    message = "the log disagrees with the points that it earned"
    return [Difference(str(match_id), message, "wrong_points") for match_id in wrong]


def _keep_those_of_the_erased(match_ids: list[UUID]) -> None:
    """Their scores are mended in place, since nothing else says whose they were."""
    nameless = Score.objects.filter(match__in=match_ids, standing__player=None)
    sound: list[int] = []
    for each in scoring.earnings(match_ids):
        on_board = {f"standing__board__{name}": it for name, it in each.where._asdict().items()}
        if not each.player_id:
            own = nameless.filter(match=each.match_id, seat=each.seat, **on_board)
            own.update(points=each.points, proven=each.proven)
            sound += own.values_list("id", flat=True)
    nameless.exclude(pk__in=sound).delete()


@transaction.atomic
def _look_again_at_standings(keys: list[int], repair: bool, now: datetime) -> list[Difference]:
    boards.hold()
    standings = Standing.objects.filter(pk__in=keys)
    wrong = [row for row, _ in boards.wrong_among(standings)]
    if repair:
        boards.recount(standings, now)
    return [
        Difference(
            f"player {row.player_id}" if row.player_id else "a deleted player",
            f"the matches disagree with the standing in {_name_of(row.board)}",
            "wrong_standing",
        )
        for row in wrong
    ]


def _has_wrong_rungs(board: Board) -> bool:
    return rungs.stored(board.id) != rungs.counted(board.standings.all())


@transaction.atomic
def _look_again_at_rungs(board: Board, repair: bool) -> list[Difference]:
    boards.hold()
    if not _has_wrong_rungs(board):
        return []
    if repair:
        rungs.move(off=rungs.stored(board.id), onto=rungs.counted(board.standings.all()))
    return [Difference(_name_of(board), "its standings disagree with its ranks", "wrong_ranks")]


def _has_wrong_trophies(board: Board) -> bool:
    due = boards.trophies_due(boards.first_of(board)) if board.closed_at else {}
    return due != boards.trophies_held(board)


@transaction.atomic
def _look_again_at_trophies(board_id: int, repair: bool, now: datetime) -> list[Difference]:
    boards.hold()
    if not _has_wrong_trophies(board := Board.objects.get(pk=board_id)):
        return []
    if repair and board.closed_at:
        boards.announce(board, now)
    elif repair:
        board.standings.exclude(trophy=None).update(trophy=None)
    return [Difference(_name_of(board), "its standings disagree with its trophies", "wrong_trophy")]


def _name_of(board: Board) -> str:
    if board.season:
        return f"season {board.season} of {board.queue_id}"
    return f"tournament {board.tournament_id}"
