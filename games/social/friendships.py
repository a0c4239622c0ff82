"""Asking to be friends, accepting, and parting."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts import limits
from accounts.blocks import blockers_of
from accounts.models import Player
from accounts.models.players import banned
from api_schema.problems import Problem, invalid
from games.core.models import Friendship, Presence
from games.core.models.friendships import Standing
from games.core.realtime import notify
from games.social.declines import is_unwelcome, note_decline
from games.social.models import Invitation

MOST_FRIENDS = 1000  # with those who have been asked
MOST_REQUESTS = 200  # waiting for one player's answer; more do not arrive

OTHER_IS_ONLINE = Exists(Presence.objects.filter(player=OuterRef("other")))


@transaction.atomic
def befriend(*, player_id: UUID, other_id: UUID, now: datetime) -> Friendship:
    """Ask, or accept if the other has asked."""
    if other_id == player_id:
        raise invalid("player_id", "self", _("You cannot be your own friend."))
    hold_both(player_id, other_id)
    if blockers_of(other_id, among=[player_id]):
        raise Problem("blocked", detail=_("You have blocked this player."))
    rows = {row.player_id: row for row in _between(player_id, other_id)}
    own, theirs = rows.get(player_id), rows.get(other_id)
    if own and theirs and own.status != "asking":
        return own
    if not own or own.status == "asking":
        _require_room(player_id)
    if theirs:  # their request, even one that never arrived
        own = _set(player_id, other_id, "friend", now)
        _set(other_id, player_id, "friend", now)
        return own
    if not own:
        limits.spend("friend_requests", player_id)
        own = _set(player_id, other_id, "asked", now)
    if _may_arrive(player_id, other_id, now):
        _set(other_id, player_id, "asking", now)
    return own


@transaction.atomic
def part(*, player_id: UUID, other_id: UUID, now: datetime) -> None:
    """Withdraw a request, decline one, or end a friendship, with the invitations between them."""
    hold_both(player_id, other_id, must_exist=False)
    own = Friendship.objects.filter(player=player_id, other=other_id).first()
    if not own:
        return
    if own.status == "asking":
        note_decline("request", player_id=player_id, sender_id=other_id, now=now)
    _between(player_id, other_id).delete()
    both = (player_id, other_id)
    Invitation.objects.filter(sender__in=both, guest__in=both).delete()
    for each in both:
        notify.inbox_changed(each, friends=True)


def player_deleted(instance: Player, **_: object) -> None:
    for player_id in Friendship.objects.filter(other=instance).values_list("player_id", flat=True):
        notify.inbox_changed(player_id, friends=True)


def hold_both(one: UUID, other: UUID, *, must_exist: bool = True) -> None:
    """In one order, so that two who ask each other at once cannot deadlock."""
    both = Player.objects.filter(pk__in=[one, other]).order_by("pk")
    held = both.select_for_update(no_key=True).values_list("id", flat=True)
    if set(held) != {one, other} and must_exist:
        raise Problem("not_found")


def friendships_of(player_id: UUID, now: datetime) -> QuerySet[Friendship]:
    own = _listed(now).filter(player=player_id).select_related("other")
    return own.annotate(online=OTHER_IS_ONLINE)


def are_friends(one: UUID, other: UUID) -> bool:
    return Friendship.objects.filter(player=one, other=other, status="friend").exists()


def _listed(now: datetime) -> QuerySet[Friendship]:
    """A request waits out of sight while its sender is banned."""
    return Friendship.objects.exclude(banned(now, "other__"), status="asking")


def _between(one: UUID, other: UUID) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(player=one, other=other) | Q(player=other, other=one))


def _set(player_id: UUID, other_id: UUID, status: Standing, now: datetime) -> Friendship:
    notify.inbox_changed(player_id, friends=True)
    return Friendship.objects.update_or_create(
        player_id=player_id, other_id=other_id, defaults={"status": status, "since": now}
    )[0]


def _require_room(player_id: UUID) -> None:
    if Friendship.objects.filter(player=player_id).exclude(status="asking").count() >= MOST_FRIENDS:
        raise Problem("too_many_friends")


def _may_arrive(sender_id: UUID, player_id: UUID, now: datetime) -> bool:
    if is_unwelcome("request", player_id=player_id, sender_id=sender_id, now=now):
        return False
    return _listed(now).filter(player=player_id, status="asking").count() < MOST_REQUESTS
