"""Changes to a player that show in rooms."""

from django.db import transaction

from accounts.models import Player
from games.models import Seat
from games.services.commit import announce
from games.store import write


@transaction.atomic
def rename(*, player: Player, name: str) -> Player:
    """`name` has been cleaned."""
    player.name = name
    Player.objects.filter(pk=player.pk).update(name=name)
    seats = Seat.objects.filter(player=player, room__status="open").order_by("room_id")
    for room_id, match_id in seats.values_list("room_id", "room__match_id").distinct():
        announce(room_id)
        if match_id:
            write.make_stale(match_id)
    return player
