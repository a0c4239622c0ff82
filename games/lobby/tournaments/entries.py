"""Who is in a tournament. To have joined is to have a row in its standings."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from api_schema.problems import Problem
from games.core.models import Participant, Presence
from games.core.realtime import notify
from games.lobby.ratings.models import Exclusion
from games.lobby.standings.models import Board, Standing
from games.lobby.tournaments.models import Tournament


def entries_of(tournament_id: UUID) -> QuerySet[Standing]:
    return Standing.objects.filter(board__tournament=tournament_id)


def enter(tournament: Tournament, player_id: UUID, now: datetime) -> None:
    """With the player's lock."""
    if entry := entries_of(tournament.id).filter(player=player_id).first():
        if entry.disqualified:
            raise Problem("disqualified")
        return
    Standing.objects.create(
        board=Board.objects.get(tournament=tournament),
        player_id=player_id,
        joined_at=now,
        listed=not Exclusion.objects.filter(player=player_id).exists(),
        to_remind=now < tournament.starts_at,
    )
    notify.inbox_changed(player_id)


def remove_if_unplayed(tournament_id: UUID, player_id: UUID) -> None:
    """With the player's lock, once they have no ticket for it. A disqualification stays."""
    if not Participant.objects.filter(player=player_id, match__room__tournament_id=tournament_id):
        entry = entries_of(tournament_id).filter(player=player_id, disqualified=False)
        entry.filter(board__tournament__state="open").delete()
        notify.inbox_changed(player_id)


def tell_entrants(tournament: Tournament) -> None:
    entrants = entries_of(tournament.id).values("player")
    inboxes = Presence.objects.filter(player__in=entrants, room=None)
    for player_id in inboxes.values_list("player", flat=True).distinct():
        notify.inbox_changed(player_id)
