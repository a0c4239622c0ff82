"""How ratings hear of changes below them, where nothing may import them."""

from typing import Any

from django.utils import timezone

from accounts.models import Player
from games.lobby.ratings import listing


def player_deleted(instance: Player, **_: Any) -> None:
    listing.forget_player(instance.id, timezone.now())


def way_in_saved(instance: Any, **_: Any) -> None:
    """Of a row that makes its `player` permanent."""
    listing.review_player(instance.player_id, timezone.now())
