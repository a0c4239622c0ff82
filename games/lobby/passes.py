"""Giving a pass, and taking it back. `admission` spends it."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.tokens import lock_player
from api_schema.problems import Problem, invalid
from games.core.store.rooms import hold_room
from games.lobby import admission, tickets
from games.lobby.models import Pass, Ticket
from games.lobby.pools import Pool
from games.lobby.tournaments import entries


@transaction.atomic
def issue(
    *,
    player_id: UUID,
    reference: str,
    queue: str | None = None,
    tournament: UUID | None = None,
    now: datetime,
) -> Pass:
    """A repeat gives the same pass, whatever has become of it or of its player since."""
    exists = lock_player(player_id)
    if not (found := Pass.objects.filter(reference=reference).first()):
        if not exists:
            raise invalid("player_id", "unknown", _("There is no such player."))
        _require_gate(queue, tournament, now)
        terms = {"player_id": player_id, "queue_id": queue, "tournament_id": tournament}
        found, _new = Pass.objects.get_or_create(
            reference=reference, defaults={**terms, "created_at": now}
        )
    same_gate = (found.queue_id, found.tournament_id) == (queue, tournament)
    if not same_gate or found.player_id != (player_id if exists else None):
        raise Problem("reference_reused")
    return found


@transaction.atomic
def revoke(*, pass_id: UUID, now: datetime) -> None:
    """Unless they have another, its holder's ticket and entry end, at no fault of theirs."""
    one = Pass.objects.filter(pk=pass_id)
    if not (found := one.first()):
        raise Problem("not_found")
    own = Ticket.objects.filter(player=found.player_id)
    if found.player_id and lock_player(found.player_id):
        for room_id in own.exclude(room=None).values_list("room", flat=True):
            hold_room(room_id)  # before the pass's lock, as when a match starts
    if not one.exclude(status="spent").update(status="revoked"):
        raise Problem("pass_spent")
    for ticket in own.select_related("queue", "tournament"):
        if (pool := Pool(ticket.queue, ticket.tournament)).gated:
            tickets.withdraw(own.filter(admission.without_pass(pool)), now)
    arena, holder = found.tournament, found.player_id
    if arena and holder and not admission.is_admitted(Pool(arena.queue, arena), holder):
        entries.remove_if_unplayed(arena.id, holder)


def _require_gate(queue: str | None, tournament_id: UUID | None, now: datetime) -> None:
    """Elsewhere a pass would never be spent, and its holder would play for nothing."""
    if not tickets.pool_for(queue, tournament_id, now).gated:
        field = "tournament" if tournament_id else "queue"
        raise invalid(field, "not_gated", _("It is not gated, so it takes no passes."))
