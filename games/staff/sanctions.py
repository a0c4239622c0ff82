"""What a moderator can do to a player or a room. Each says whether it changed anything."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.lasting_bans import bans_of
from accounts.models import Player
from accounts.models.players import banned
from accounts.names import default_name
from accounts.sockets import access_changed
from accounts.tokens import lock_player
from games.core.failures import skip_on_error
from games.core.journal.facts import PlayerBanned, PlayerUnbanned
from games.core.journal.writing import record
from games.core.models import Bar, Room
from games.core.realtime import notify
from games.core.store.rooms import hold_room
from games.lobby.ratings import listing
from games.lobby.ratings.models import Exclusion
from games.lobby.standings import boards
from games.play.rooms import opening
from games.play.rooms.bars import keep_out
from games.play.rooms.eviction import evict
from games.play.rooms.invite_codes import new_invite_code
from games.play.rooms.players import rename
from games.play.rooms.seats import unseat
from games.play.rooms.table import STAND_IN_LEVEL, changing
from games.staff import meetings
from games.staff.erasure import erase, hold_for_erasure

MOST_PER_SWEEP = 1000


def close_room(*, room_id: UUID, now: datetime) -> bool:
    hold_room(room_id)
    was_open = Room.objects.filter(pk=room_id, status="open").exists()
    opening.close_room(room_id=room_id, now=now)
    return was_open


def abandon_match(*, room_id: UUID, match_id: UUID, now: datetime) -> bool:
    with changing(room_id, now=now) as table:
        if not table.match or table.match.id != match_id:
            return False
        table.abandon("moderator", by="moderator")
    return True


def remove_player(*, room_id: UUID, player_id: UUID, now: datetime) -> bool:
    """A bot plays on, and they cannot come back: not even if they had just left."""
    with changing(room_id, now=now) as table:
        if table.room.status != "open":
            return False
        dealt_in = table.match.viewer(player_id).seats if table.match else ()
        if table.seats_of(player_id):
            unseat(table, player_id, reason="moderator", by="moderator", away="removed")
        elif dealt_in:
            table.hand_to(table.seats[dealt_in[0]], STAND_IN_LEVEL, "removed")
        elif not _could_return(room_id, player_id):
            return False
        keep_out(room_id=room_id, player_id=player_id)
        if table.room.invite_code and table.room.status == "open":
            table.room.invite_code = new_invite_code()  # a bar does not stop a new guest
    return True


def replace_invite(*, room_id: UUID, now: datetime) -> bool:
    with changing(room_id, now=now) as table:
        if table.room.status != "open" or not table.room.invite_code:
            return False
        table.room.invite_code = new_invite_code()
    return True


def reset_name(*, player_id: UUID) -> bool:
    player = Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()
    if player:
        rename(player=player, name=default_name())
    return player is not None


def erase_player(*, player_id: UUID, now: datetime) -> bool:
    if exists := hold_for_erasure(player_id):
        erase(player_id=player_id, by="moderator", now=now)
    return exists


@transaction.atomic
def ban(*, player_id: UUID, until: datetime | None, reason: str, now: datetime) -> bool:
    """Replaces any earlier ban. They leave their online rooms, so that nobody waits for them."""
    if not lock_player(player_id):
        return False
    _end_ban(player_id, Q(banned_until__lte=now), now)
    Player.objects.filter(pk=player_id).update(banned_at=now, banned_until=until, ban_reason=reason)
    bans_of(player_id).update(until=until)
    access_changed(player_id)
    notify.people_changed([player_id])
    record(PlayerBanned(player_id=player_id, until=until), now)
    for room_id in online_rooms_of(player_id):
        evict(room_id=room_id, player_id=player_id, reason="moderator", by="moderator", now=now)
    _review(player_id, now)
    return True


@transaction.atomic
def lift_ban(*, player_id: UUID, now: datetime) -> bool:
    lifted = _end_ban(player_id, banned(now), now)
    _review(player_id, now)
    outlasting, _ = bans_of(player_id).exclude(until__lte=now).delete()  # even if they are erased
    if outlasting and not lifted:
        record(PlayerUnbanned(player_id=player_id), now)
    return lifted or bool(outlasting)


def end_spent_bans(now: datetime) -> None:
    """A ban stops holding at its time. This tells of it, and gives back places and trophies."""
    spent = Q(banned_until__lte=now)
    for player_id in Player.objects.filter(spent).values_list("id", flat=True)[:MOST_PER_SWEEP]:
        with skip_on_error(f"ending the ban of {player_id}"), transaction.atomic():
            if _end_ban(player_id, spent, now):
                boards.review_player(player_id, now)


def unrank(*, player_id: UUID, now: datetime) -> bool:
    """Take a player off the leaderboards. They play on, and are still rated."""
    if not lock_player(player_id):
        return False
    _, added = Exclusion.objects.get_or_create(player_id=player_id)
    _review(player_id, now)
    return added


def rank_again(*, player_id: UUID, now: datetime) -> bool:
    lock_player(player_id)
    deleted, _ = Exclusion.objects.filter(player_id=player_id).delete()
    _review(player_id, now)
    return bool(deleted)


def online_rooms_of(player_id: UUID) -> list[UUID]:
    """In the order in which rooms are locked."""
    return sorted(room.id for room in opening.open_rooms_of(player_id) if room.kind.ban_unseats)


def _review(player_id: UUID, now: datetime) -> None:
    listing.review_player(player_id, now)
    boards.review_player(player_id, now)


def _end_ban(player_id: UUID, which: Q, now: datetime) -> bool:
    """Clearing its columns is what makes the feed tell of it exactly once."""
    player = Player.objects.filter(which, pk=player_id, banned_at__isnull=False)
    if not player.update(banned_at=None, banned_until=None, ban_reason=""):
        return False
    notify.people_changed([player_id])
    record(PlayerUnbanned(player_id=player_id), now)
    return True


def _could_return(room_id: UUID, player_id: UUID) -> bool:
    barred = Bar.objects.filter(room=room_id, player=player_id, until=None, by_host=False)
    return room_id in meetings.rooms_of([player_id]) and not barred.exists()
