from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.names import clean_name, default_name
from accounts.tokens import create_token, digest_of, lock_player, refuse_if_banned
from api_schema.problems import invalid


def create_player(*, name: str | None, now: datetime) -> Player:
    name = default_name() if name is None else clean_name(name)
    return Player.objects.create(name=name, created_at=now, seen_at=now)


def create_guest(*, name: str | None, label: str = "", now: datetime) -> tuple[Player, str]:
    """Return the new player and their token."""
    with transaction.atomic():
        player = create_player(name=name, now=now)
        return player, create_token(player=player, label=label, now=now)


def hold_guest(secret: str, now: datetime) -> Player | None:
    """The guest who has this token, locked. None if they are permanent, and so lose nothing.

    An unknown token is refused: it may be mangled, and going on without it would strand its guest.
    """
    holder = Player.objects.filter(tokens__digest=digest_of(secret))
    if player_id := holder.values_list("id", flat=True).first():
        lock_player(player_id)
    if not (player := holder.first()):
        raise invalid("guest_token", "unknown", _("That guest token is unknown or revoked."))
    if not player.is_guest:
        return None
    refuse_if_banned(player, now)
    return player
