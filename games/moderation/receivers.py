"""How moderation hears of changes below it, where nothing may import it."""

from typing import Any

from accounts.models import Player
from games.models import Seat
from games.moderation.services import erasure, meetings, staff


def seat_saved(instance: Seat, **_: Any) -> None:
    # A newcomer is neither ready nor dealt in, so the saves made in play cost nothing here.
    if instance.player_id and not (instance.ready or instance.in_match):
        meetings.introduce(player_id=instance.player_id, room_id=instance.room_id)


def player_deleted(instance: Player, **_: Any) -> None:
    erasure.erase_words_about(instance)


def migrated(using: str, **_: Any) -> None:
    staff.set_up_moderators(using)
