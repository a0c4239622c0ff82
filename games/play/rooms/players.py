"""Changes to a player that their rooms and friends must hear of."""

from uuid import UUID

from django.db import transaction

from accounts.models import Player
from games.core.models import Room
from games.core.realtime import notify
from games.core.store import write
from games.play.matches.commit import announce
from games.play.rooms.opening import open_rooms_showing


@transaction.atomic
def rename(*, player: Player, name: str) -> Player:
    """`name` has been cleaned."""
    player.name = name
    Player.objects.filter(pk=player.pk).update(name=name)
    _show_anew(player)
    return player


@transaction.atomic
def choose_avatar(*, player: Player, avatar: str) -> None:
    player.avatar = avatar
    Player.objects.filter(pk=player.pk).update(avatar=avatar)
    _show_anew(player)


def outdate_match_in(room_id: UUID) -> None:
    if match_id := Room.objects.values_list("match_id", flat=True).get(pk=room_id):
        write.make_stale(match_id)


def _show_anew(player: Player) -> None:
    notify.people_changed([player.id])
    for room_id in open_rooms_showing(player.id):
        announce(room_id)
        outdate_match_in(room_id)
