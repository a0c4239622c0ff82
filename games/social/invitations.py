"""Inviting a friend to a table. An invitation lets them in once, while its sender sits there."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import limits
from accounts.models import Block, Player
from api_schema.problems import Problem
from games.core.journal.facts import Invited
from games.core.journal.writing import record
from games.core.models import Bar, Seat
from games.core.realtime import notify
from games.core.store.rooms import LoadedRoom
from games.play.access import require_open, room_of
from games.play.rooms.table import Table
from games.social.declines import is_unwelcome, note_decline
from games.social.friendships import are_friends, hold_both
from games.social.models import Decline, Invitation

_SEATS = Seat.objects.filter(room=OuterRef("room"))
_STANDS = Q(Exists(_SEATS.filter(player=OuterRef("sender"))), room__status="open")


@transaction.atomic
def invite(*, room_id: UUID, sender_id: UUID, guest_id: UUID, now: datetime) -> LoadedRoom:
    hold_both(sender_id, guest_id)
    loaded = room_of(sender_id, room_id)
    if not (are_friends(sender_id, guest_id) and loaded.room.kind.has_invite):
        raise Problem("not_found")
    require_open(loaded.room.status)
    limits.spend("invitations", sender_id)
    unwelcome = is_unwelcome("invitation", player_id=guest_id, sender_id=sender_id, now=now)
    if not unwelcome and not loaded.seats_of(guest_id):
        _, new = Invitation.objects.update_or_create(
            room_id=room_id, sender_id=sender_id, guest_id=guest_id, defaults={"created_at": now}
        )
        if new:
            record(Invited(room_id=room_id, player_id=guest_id), now)
        for either in (guest_id, sender_id):
            notify.inbox_changed(either)
    return loaded


def decline(*, room_id: UUID, guest_id: UUID, now: datetime) -> None:
    declined = Invitation.objects.filter(room=room_id, guest=guest_id)
    for sender_id in declined.values_list("sender_id", flat=True):
        with transaction.atomic():
            hold_both(guest_id, sender_id, must_exist=False)
            if declined.filter(sender=sender_id).delete()[0]:
                note_decline("invitation", player_id=guest_id, sender_id=sender_id, now=now)
                notify.inbox_changed(sender_id)
    notify.inbox_changed(guest_id)


def sent_invitations(sender_ids: Collection[UUID]) -> QuerySet[Invitation]:
    return Invitation.objects.filter(_STANDS, sender__in=sender_ids)


def standing_invitations(guest_ids: Collection[UUID]) -> QuerySet[Invitation]:
    """Those that are good, or that a change in their room could make so."""
    return Invitation.objects.filter(_STANDS, guest__in=guest_ids)


def good_invitations(guest_ids: Collection[UUID], now: datetime) -> QuerySet[Invitation]:
    """Those that could be taken up at once."""
    open_seat = _SEATS.filter(Q(bot=None) | Q(vacated=True), player=None)
    between_matches = Q(room__match=None) | Q(room__match__ended_at__isnull=False)
    room, guest = OuterRef("room"), OuterRef("guest")
    barred = Bar.holding(now).filter(room=room, player=guest)
    return (
        standing_invitations(guest_ids)
        .filter(between_matches, Exists(open_seat))
        .exclude(Exists(_SEATS.filter(player=guest)))
        .exclude(Exists(barred))
        .exclude(Exists(Block.objects.filter(blocker=guest, blocked__seats__room=room)))
        .exclude(Exists(Block.objects.filter(blocked=guest, blocker__seats__room=room)))
        .select_related("room", "sender")
    )


def is_invited(room_id: UUID, guest_id: UUID, now: datetime) -> bool:
    return good_invitations([guest_id], now).filter(room=room_id).exists()


def use_invitation(table: Table, player: Player) -> bool:
    """Any way of coming in spends it. If no seat is then given, this is rolled back."""
    theirs = Invitation.objects.filter(room=table.room, guest=player)
    invited = theirs.filter(sender__in=table.player_ids).exists()
    if invited:
        theirs.delete()
    return invited


def forget_old(now: datetime) -> None:
    Invitation.objects.exclude(_STANDS).delete()
    Decline.objects.filter(until__lte=now).delete()
