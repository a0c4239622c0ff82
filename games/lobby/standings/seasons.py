"""A season is a calendar month in UTC. Its board closes once all its matches have been scored."""

from datetime import UTC, datetime, timedelta

from django.db import transaction

from accounts.prepared import Select
from games.core.failures import skip_on_error
from games.core.journal.facts import MatchRated
from games.core.journal.reading import unread, unread_entries
from games.lobby.ratings import results
from games.lobby.standings import boards, scoring
from games.lobby.standings.models import Board

LAST_COMMITS = timedelta(seconds=15)  # for a match that ended just before midnight

_DUE = Select(
    lambda current: Board.objects.filter(closed_at=None, season__lt=current).values_list(
        "id", "season"
    )
)


def start_of(season: str) -> datetime:
    return datetime.strptime(season, "%Y-%m").replace(tzinfo=UTC)


def end_of(season: str) -> datetime:
    return (start_of(season) + timedelta(days=31)).replace(day=1)


def close_due(now: datetime) -> None:
    for board_id, season in _DUE.rows(scoring.season_of(now - LAST_COMMITS)):
        with skip_on_error(f"closing the season {season}"):
            if _is_scored(end_of(season)):
                _close(board_id, now)


def _is_scored(until: datetime) -> bool:
    """A match is rated and then scored, so the readers are asked in that order."""
    if unread_entries(results.READER).filter(at__lt=until).exists():
        return False
    facts = unread(scoring.READER)
    return not any(isinstance(fact, MatchRated) and fact.ended_at < until for fact in facts)


@transaction.atomic
def _close(board_id: int, now: datetime) -> None:
    boards.hold()
    if board := Board.objects.filter(pk=board_id, closed_at=None).first():
        boards.close(board, now)
