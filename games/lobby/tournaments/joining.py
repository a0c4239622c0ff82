"""Joining a tournament without asking for a match yet, and leaving it."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.tokens import lock_player
from api_schema.problems import Problem
from games.core.realtime import notify
from games.lobby import admission, tickets
from games.lobby.models import Ticket
from games.lobby.pools import Pool
from games.lobby.standings import boards
from games.lobby.tournaments import clock, entries
from games.lobby.tournaments.models import Tournament
from games.play.rooms.opening import hold_unbanned


@transaction.atomic
def join(*, tournament: Tournament, player_id: UUID, now: datetime) -> None:
    if clock.is_over(tournament, now):
        raise Problem("tournament_over")
    hold_unbanned(player_id, now)
    admission.require_pass(Pool(tournament.queue, tournament), player_id)
    entries.enter(tournament, player_id, now)


@transaction.atomic
def leave(*, tournament: Tournament, player_id: UUID, now: datetime) -> None:
    """Whoever has played stays in the standings."""
    hold_unbanned(player_id, now)
    if Ticket.objects.filter(player=player_id, tournament=tournament).exists():
        tickets.cancel_ticket(player_id=player_id, now=now)
    entries.remove_if_unplayed(tournament.id, player_id)


@transaction.atomic
def disqualify(*, tournament_id: UUID, player_id: UUID, out: bool, now: datetime) -> bool:
    """Take a player out of the standings or, without `out`, put them back. False if needless.

    A match that they are in plays on, and their opponents keep what they have earned.
    """
    if not lock_player(player_id):
        return False
    if out:
        tickets.withdraw(Ticket.objects.filter(player=player_id, tournament=tournament_id), now)
    boards.hold()
    entry = entries.entries_of(tournament_id).filter(player=player_id)
    if not entry.exclude(disqualified=out).update(disqualified=out):
        return False
    boards.recount(entry, now)
    notify.inbox_changed(player_id)
    return True
