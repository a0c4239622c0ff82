from typing import Any
from uuid import UUID

from accounts.models import Player

Json = dict[str, Any]


def account(player: Player) -> Json:
    """A player as they see themselves."""
    return {"id": player.id, "name": player.name, "is_guest": player.is_guest}


def person(player_id: UUID | None, name: str | None) -> Json | None:
    """A player as others see them."""
    return {"id": player_id, "name": name} if player_id else None


def person_in(player: Player | None) -> Json | None:
    return person(player.id, player.name) if player else None
