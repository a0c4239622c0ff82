"""Who may play behind a gate, and spending their passes as a match starts."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from api_schema.problems import Problem
from games.core.realtime import notify
from games.lobby.models import Pass
from games.lobby.pools import Pool
from games.lobby.tournaments import clock
from games.lobby.tournaments.models import Tournament
from games.play.rooms.table import Table


def is_admitted(pool: Pool, player_id: UUID) -> bool:
    return not pool.gated or _good_in(pool).filter(player=player_id).exists()


def require_pass(pool: Pool, player_id: UUID) -> None:
    if not is_admitted(pool, player_id):
        raise Problem("pass_required")


def without_pass(pool: Pool) -> Q:
    """For the tickets of a gated pool."""
    return ~Q(Exists(_good_in(pool).filter(player=OuterRef("player"))))


def admit(table: Table) -> dict[int, str] | None:
    """In the transaction that starts a match. A pass's lock decides between this and revoking."""
    room = table.room
    assert room.queue_id
    tournament = Tournament.objects.get(pk=room.tournament_id) if room.tournament_id else None
    chosen = _oldest_passes(table) if room.gated else {}
    if chosen is None or (tournament and clock.is_over(tournament, table.now)):
        notify.queue_task("pair_tickets")
        return None
    if spent := {seat: each for seat, each in chosen.items() if each.status == "unspent"}:
        Pass.objects.filter(pk__in=[each.pk for each in spent.values()]).update(
            status="spent", room=room
        )
    return {seat: each.reference for seat, each in spent.items()}


def _oldest_passes(table: Table) -> dict[int, Pass] | None:
    """By seat, or None if somebody has none. In a tournament, one already spent comes first."""
    good = _good(table.room.queue_id, table.room.tournament_id).filter(player__in=table.player_ids)
    held = good.select_for_update(no_key=True).order_by("-status", "-created_at", "-id")
    oldest = {each.player_id: each for each in held}
    if len(oldest) < len(table.seats):
        return None
    return {seat.number: oldest[seat.player_id] for seat in table.seats}


def _good_in(pool: Pool) -> QuerySet[Pass]:
    return _good(pool.queue.name, pool.tournament_id)


def _good(queue: str | None, tournament_id: UUID | None) -> QuerySet[Pass]:
    if tournament_id:  # it is spent by its holder's first match, and lasts to the end
        return Pass.objects.filter(tournament=tournament_id, status__in=("unspent", "spent"))
    return Pass.objects.filter(queue=queue, status="unspent")
