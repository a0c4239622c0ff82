"""Who has blocked whom."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from accounts.models import Block


def blockers_of(player_id: UUID, *, among: Collection[UUID]) -> set[UUID]:
    blocks = Block.objects.filter(blocked=player_id, blocker__in=among)
    return set(blocks.values_list("blocker_id", flat=True))


def has_block_with(player_id: UUID, *, any_of: Collection[UUID]) -> bool:
    """Whichever of the two made it."""
    made = Q(blocker=player_id, blocked__in=any_of)
    suffered = Q(blocked=player_id, blocker__in=any_of)
    return Block.objects.filter(made | suffered).exists()
