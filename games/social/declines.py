"""Whose requests and invitations do not arrive. Sending them still succeeds."""

from datetime import datetime, timedelta
from uuid import UUID

from accounts.blocks import blockers_of
from games.social.models import Decline, Declined

QUIET_FOR: dict[Declined, timedelta] = {
    "request": timedelta(weeks=1),
    "invitation": timedelta(hours=1),
}


def note_decline(kind: Declined, *, player_id: UUID, sender_id: UUID, now: datetime) -> None:
    Decline.objects.update_or_create(
        player_id=player_id,
        other_id=sender_id,
        kind=kind,
        defaults={"until": now + QUIET_FOR[kind]},
    )


def is_unwelcome(kind: Declined, *, player_id: UUID, sender_id: UUID, now: datetime) -> bool:
    declined = Decline.objects.filter(player=player_id, other=sender_id, kind=kind, until__gt=now)
    return declined.exists() or bool(blockers_of(sender_id, among=[player_id]))
