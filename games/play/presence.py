"""Who has a socket open, on any node: at their seat, as a watcher, or on their own inbox."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Min, Q
from django.utils import timezone

from accounts.limits import MOST_SOCKETS
from accounts.models import Player, Token
from accounts.models.players import ban_holds
from accounts.prepared import Select, SelectMany
from accounts.tokens import hold_token
from api_schema.problems import Problem
from games.core import outages
from games.core.failures import skip_on_error
from games.core.models import Node, Outage, Presence, Seat, Visit
from games.core.realtime import notify
from games.core.store.rooms import hold_room
from games.core.store.sql import insert, keep
from games.play.matches.commit import announce

VISITS_KEPT_FOR = timedelta(days=30)
_NODE_GRACE = timedelta(seconds=8)
_NODE = Select(lambda node: Node.objects.filter(pk=node).values_list("id"))
_SOCKETS_OF = Select(
    lambda who: Presence.objects.filter(player=who).values_list("id", "room_id", "watching")
)
_REVOKED = Select(lambda node: Presence.objects.filter(node=node, token=None).values_list("id"))
_ONLINE = SelectMany(
    lambda who: Presence.objects.filter(player__in=who).values_list("player_id", "id")
)


class Standing(NamedTuple):
    """What the database says about one socket: its access, and how far its room has got."""

    token_id: UUID | None
    banned_at: datetime | None
    banned_until: datetime | None
    version: int | None
    number: int | None
    seq: int | None
    revision: int | None
    room_id: UUID | None

    def is_banned(self, now: datetime) -> bool:
        return ban_holds(self.banned_at, self.banned_until, now)


@transaction.atomic
def arrive(
    *, socket_id: UUID, node_id: UUID, room_id: UUID, token: Token, now: datetime
) -> int | None:
    """Returns the room's new version, unless the player was online in it already."""
    hold_token(token)
    hold_room(room_id)
    socket = Presence(id=socket_id, node_id=node_id, room_id=room_id)
    return None if room_id in _store(socket, token, now) else announce(room_id)


@transaction.atomic
def look_in(
    *, socket_id: UUID, node_id: UUID, watched: UUID | None = None, token: Token, now: datetime
) -> None:
    """A watcher's socket or, with no room, a player's own. No room is locked."""
    hold_token(token)
    socket = Presence(id=socket_id, node_id=node_id, room_id=watched, watching=bool(watched))
    _store(socket, token, now)
    if watched:
        notify.watchers_changed(watched)


def depart(socket_ids: Iterable[UUID], *, node_stopped: bool = False) -> None:
    _remove(node_stopped=node_stopped, pk__in=list(socket_ids))


def forget_onlookers(**which: object) -> None:
    sockets = Presence.objects.filter(Q(room=None) | Q(watching=True), **which)
    if rows := list(sockets.values_list("player_id", "room_id")):
        sockets.delete()
        _tell_if_offline({player_id for player_id, _room_id in rows if player_id})
        for room_id in {room_id for _player_id, room_id in rows if room_id}:
            notify.watchers_changed(room_id)


def note_node(node_id: UUID, now: datetime) -> None:
    node = Node(id=node_id, seen_at=now)
    Node.objects.bulk_create(
        [node], update_conflicts=True, unique_fields=["id"], update_fields=["seen_at"]
    )


def standings(**which: object) -> dict[UUID, Standing]:
    rows = Presence.objects.filter(**which).values_list(
        "id",
        "token_id",
        "player__banned_at",
        "player__banned_until",
        "room__version",
        "room__match__number",
        "room__match__seq",
        "room__match__revision",
        "room_id",
    )
    return {row[0]: Standing(*row[1:]) for row in rows}


def revoked_sockets(node_id: UUID) -> list[UUID]:
    return [socket_id for [socket_id] in _REVOKED.rows(node_id)]


def forget_silent_nodes(now: datetime) -> None:
    silent = Node.objects.filter(seen_at__lt=now - outages.longest_silence() - _NODE_GRACE)
    forget_nodes(list(silent.values_list("id", flat=True)), now)


def forget_nodes(node_ids: list[UUID], now: datetime) -> None:
    if node_ids:
        last_seen = Node.objects.filter(pk__in=node_ids).aggregate(at=Min("seen_at"))["at"]
        outages.note_outage(last_seen or now, now)  # their players have had to find another
        notify.news_may_be_lost()
        _remove(node_stopped=True, node_id__in=node_ids)
        Node.objects.filter(pk__in=node_ids, presence=None).delete()


def forget_old_visits(now: datetime) -> None:
    for past in (Visit, Outage):
        past.objects.filter(until__lt=now - VISITS_KEPT_FOR).delete()


def _store(socket: Presence, token: Token, now: datetime) -> set[UUID]:
    """With the player's lock. Returns the rooms in which they were online already."""
    own = _SOCKETS_OF.rows(token.player_id)
    if socket.id not in (row[0] for row in own):
        if settings.DURAK_RATE_LIMITS and len(own) >= MOST_SOCKETS:
            raise Problem("rate_limited", retry_after=30)
        if not _NODE.rows(socket.node_id):
            note_node(socket.node_id, now)
        socket.player, socket.token, socket.since = token.player, token, now
        insert(socket)
        _tell_if_first(token.player_id, {row[0] for row in own})
    return _seated_in(own)


def _seated_in(sockets: Iterable[Sequence[Any]]) -> set[UUID]:
    return {room_id for _id, room_id, watching in sockets if not watching}


def _tell_if_first(player_id: UUID, earlier: set[UUID]) -> None:
    """Asked after the commit, since their other sockets may be closing."""

    def tell() -> None:
        if not earlier or earlier.isdisjoint(row[1] for row in _ONLINE.rows([player_id])):
            notify.people_changed([player_id])

    transaction.on_commit(tell, robust=True)


def _tell_if_offline(player_ids: set[UUID]) -> None:
    def tell() -> None:
        notify.people_changed(player_ids - {row[0] for row in _ONLINE.rows(list(player_ids))})

    transaction.on_commit(tell, robust=True)


def _remove(*, node_stopped: bool = False, **which: object) -> None:
    forget_onlookers(**which)
    sockets = Presence.objects.filter(room__isnull=False, watching=False, **which)
    rows = sockets.values_list("id", "room_id", "player_id", "since")
    for socket_id, room_id, player_id, since in rows:
        with skip_on_error(f"closing a socket of room {room_id}"), transaction.atomic():
            hold_room(room_id)
            is_known = since and player_id and keep(Player, player_id)  # first, as in an erasure
            if Presence.objects.filter(pk=socket_id).delete()[0] and is_known:
                times = {"since": since, "until": timezone.now(), "node_stopped": node_stopped}
                insert(Visit(room_id=room_id, player_id=player_id, **times))
            if not player_id or room_id not in _seated_in(_SOCKETS_OF.rows(player_id)):
                _tell_if_offline({player_id} if player_id else set())
                announce(room_id)
                seat = Seat.objects.filter(room_id=room_id, player_id=player_id)
                seat.exclude(seen_at=None).update(seen_at=timezone.now())
