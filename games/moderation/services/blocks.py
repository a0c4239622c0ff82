"""Blocks. `games.services.joining` is what keeps the two apart."""

from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Block, Player
from api_schema.problems import Problem, invalid


def block(*, blocker_id: UUID, player_id: UUID, now: datetime) -> None:
    if player_id == blocker_id:
        raise invalid("player_id", "self", _("You cannot block yourself."))
    if not Player.objects.filter(pk=player_id).exists():
        raise Problem("not_found")
    row = Block(blocker_id=blocker_id, blocked_id=player_id, created_at=now)
    Block.objects.bulk_create([row], ignore_conflicts=True)


def unblock(*, blocker_id: UUID, player_id: UUID) -> None:
    Block.objects.filter(blocker_id=blocker_id, blocked_id=player_id).delete()
