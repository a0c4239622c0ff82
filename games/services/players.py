"""Changes to a player that rooms or sockets must hear of."""

from uuid import UUID

from django.db import transaction

from accounts import credentials
from accounts.models import Player, Token, TransferCode
from accounts.tokens import hold_token
from api_schema.problems import Problem
from games import notify
from games.models import Room
from games.services.commit import announce
from games.services.rooms import open_rooms_showing
from games.store import write


@transaction.atomic
def rename(*, player: Player, name: str) -> Player:
    """`name` has been cleaned."""
    player.name = name
    Player.objects.filter(pk=player.pk).update(name=name)
    for room_id in open_rooms_showing(player.id):
        announce(room_id)
        if match_id := Room.objects.values_list("match_id", flat=True).get(pk=room_id):
            write.make_stale(match_id)
    return player


@transaction.atomic
def revoke_token(*, caller: Token, token_id: UUID) -> None:
    hold_token(caller)
    revoked, _ = Token.objects.filter(pk=token_id, player_id=caller.player_id).delete()
    if not revoked:
        raise Problem("not_found")
    if token_id != caller.id:  # or the device being shut out could come back by a code it made
        TransferCode.objects.filter(pk=caller.player_id).delete()
    notify.access_changed(caller.player_id)


def change_password(*, token: Token, current: str, new: str) -> None:
    credentials.change_password(token=token, current=current, new=new)
    notify.access_changed(token.player_id)
