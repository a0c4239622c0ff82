"""When a tournament's time is up. It does not run in an outage or in maintenance."""

from datetime import datetime, timedelta

from games.core.outages import pauses
from games.lobby.tournaments.models import Tournament


def end_of(tournament: Tournament, now: datetime) -> datetime:
    """As far as is known now. The stored `ends_at` follows this, a sweep behind."""
    end = tournament.starts_at + timedelta(minutes=tournament.minutes)
    for since, until in pauses(max(tournament.starts_at, tournament.created_at), now):
        if since < end:
            end += until - since
    return max(end, tournament.ends_at)


def is_over(tournament: Tournament, now: datetime) -> bool:
    """Whether no match of it can start any more."""
    if tournament.state != "open":
        return True
    return now >= tournament.ends_at and now >= end_of(tournament, now)
