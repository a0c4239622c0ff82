"""Who may watch a room, and which of its matches."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.blocks import has_block_with
from accounts.limits import counting_failures
from accounts.models import Block
from api_schema.problems import Problem
from games.core.models import Bar, Match, Presence, Room
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom, load_room
from games.play.access import require_open
from games.play.rooms.invite_codes import read_invite_code


def admit(
    *, room_id: UUID, player_id: UUID, invite: str | None, address: str, now: datetime
) -> tuple[LoadedRoom, str | None]:
    """Returns the room, and the clean code of the invite if they came by one."""
    if not invite:
        return _room_to_watch(room_id, player_id, None, now), None
    with counting_failures("failed_invites", address, "not_found"):
        code = read_invite_code(invite)
        return _room_to_watch(room_id, player_id, code, now), code


def is_open_to(loaded: LoadedRoom, player_id: UUID, invite: str | None) -> bool:
    """Bars and blocks apart. Someone who came by an invite stays only as long as it does."""
    room = loaded.room
    if room.kind.is_saved_game:
        return False
    if invite:
        return invite == room.invite_code
    return room.kind.is_public or bool(loaded.seats_of(player_id))


def may_see_private(room: Room, match: LoadedMatch, player_id: UUID, invite: str | None) -> bool:
    """Listing a room does not publish it, though anyone can then sit down and learn the invite."""
    return bool(invite and not room.kind.is_listed) or bool(match.seats_of(player_id))


def latest_match(loaded: LoadedRoom, player_id: UUID, invite: str | None) -> LoadedMatch | None:
    if not (row := loaded.room.match):
        return None
    match = read.load(row.id)
    return match if row.public or may_see_private(loaded.room, match, player_id, invite) else None


def public_among(match_ids: Collection[UUID]) -> set[UUID]:
    return set(Match.objects.filter(pk__in=match_ids, public=True).values_list("id", flat=True))


def unwelcome_sockets(now: datetime, **which: object) -> set[UUID]:
    """Of these watchers' sockets, those that a bar or a block shuts out."""
    room, watcher = OuterRef("room"), OuterRef("player")
    unwelcome = (
        Exists(Bar.holding(now).filter(room=room, player=watcher))
        | Exists(Block.objects.filter(blocker=watcher, blocked__seats__room=room))
        | Exists(Block.objects.filter(blocked=watcher, blocker__seats__room=room))
    )
    sockets = Presence.objects.filter(unwelcome, watching=True, **which)
    return set(sockets.values_list("id", flat=True))


def _room_to_watch(room_id: UUID, player_id: UUID, invite: str | None, now: datetime) -> LoadedRoom:
    loaded = load_room(room_id)
    if (
        not is_open_to(loaded, player_id, invite)
        or Bar.holding(now).filter(room_id=room_id, player_id=player_id).exists()
        or has_block_with(player_id, any_of=loaded.player_ids)
    ):
        raise Problem("not_found")
    require_open(loaded.room.status)
    return loaded
