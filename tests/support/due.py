"""Doing the server's own work by hand, in tests that run no worker."""

from datetime import timedelta
from uuid import UUID

from games.core.models import Match
from games.play.turns import due


def run_due(match_id, *, late_by=timedelta(0), may_search=True):
    """Do what is due next in a match (a bot's move, a timeout or a deal) as if it were time."""
    match = Match.objects.get(pk=match_id)
    if match.due_at:
        now = match.due_at + late_by
        due.act(
            match_id=UUID(str(match_id)), seq=match.seq, may_search=may_search, clock=lambda: now
        )
    return match.due_at is not None
