"""Blocks. `games.play.rooms.joining` is what keeps the two apart."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Block
from accounts.sockets import access_changed
from api_schema.problems import invalid
from games.core.realtime import notify
from games.social.friendships import hold_both, part


@transaction.atomic
def block(*, blocker_id: UUID, player_id: UUID, now: datetime) -> None:
    if player_id == blocker_id:
        raise invalid("player_id", "self", _("You cannot block yourself."))
    hold_both(blocker_id, player_id)
    part(player_id=blocker_id, other_id=player_id, now=now)
    row = Block(blocker_id=blocker_id, blocked_id=player_id, created_at=now)
    Block.objects.bulk_create([row], ignore_conflicts=True)
    for either in (blocker_id, player_id):  # one may be watching the other
        access_changed(either)


def unblock(*, blocker_id: UUID, player_id: UUID) -> None:
    if Block.objects.filter(blocker_id=blocker_id, blocked_id=player_id).delete()[0]:
        for either in (blocker_id, player_id):  # an invitation may be good again
            notify.inbox_changed(either)
