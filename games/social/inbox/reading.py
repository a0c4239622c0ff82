"""What is in the inboxes of many players, in at most one query for each part."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, F, Max, OuterRef, QuerySet, Subquery, Window
from django.db.models.functions import RowNumber

from accounts.models import Player
from accounts.prepared import SelectMany
from accounts.shapes import PersonJson, person
from games.core.maintenance.models import Notice
from games.core.maintenance.notices import read_notice
from games.core.models import Friendship, Presence, Seat
from games.core.models.kinds import KINDS, Mode
from games.lobby import shapes
from games.lobby.models import Ticket
from games.lobby.shapes import PartnerRequestJson, TicketJson
from games.lobby.tickets import asking_for, tickets_of
from games.social.friendships import OTHER_IS_ONLINE, online_friends_of, requests_to
from games.social.invitations import good_invitations, sent_invitations, standing_invitations
from games.social.models import Invitation
from games.social.shapes import InvitationJson, invitation

MOST_SHOWN = 100  # in each list, the latest


class Turn(NamedTuple):
    """Who is waited for in a room. Of two, the greater is the later."""

    match_number: int = 0
    seq: int = 0
    waiting: tuple[int, ...] = ()


class Contents(NamedTuple):
    parts: dict[str, object]
    seats: dict[UUID, set[int]]  # in each room that matters, those that they play themselves


def _tickets(player_ids: Sequence[UUID], now: datetime) -> dict[UUID, TicketJson | None]:
    held = {ticket.player_id: shapes.ticket(ticket) for ticket in tickets_of(player_ids, now)}
    return {player_id: held.get(player_id) for player_id in player_ids}


def _partner_requests(
    player_ids: Sequence[UUID], now: datetime
) -> dict[UUID, list[PartnerRequestJson]]:
    shown: dict[Any, list[PartnerRequestJson]] = {player_id: [] for player_id in player_ids}
    for ticket in asking_for(player_ids, now).select_related("player").order_by("-since"):
        shown[ticket.partner_id].append({"player": person(ticket.player), "queue": ticket.queue_id})
    return {player_id: latest[:MOST_SHOWN] for player_id, latest in shown.items()}


def _invitations(player_ids: Sequence[UUID], now: datetime) -> dict[UUID, list[InvitationJson]]:
    shown: dict[UUID, list[InvitationJson]] = {player_id: [] for player_id in player_ids}
    rows = good_invitations(player_ids, now).alias(place=_place("guest", "created_at"))
    for row in rows.filter(place__lte=MOST_SHOWN).order_by("-created_at", "-id"):
        shown[row.guest_id].append(invitation(row.room, row.sender))
    return shown


def _invited(player_ids: Sequence[UUID], _now: datetime) -> dict[UUID, list[dict[str, UUID]]]:
    shown: dict[UUID, list[dict[str, UUID]]] = {player_id: [] for player_id in player_ids}
    rows = sent_invitations(player_ids).alias(place=_place("sender", "created_at"))
    for row in rows.filter(place__lte=MOST_SHOWN).order_by("-created_at", "-id"):
        shown[row.sender_id].append({"room_id": row.room_id, "player_id": row.guest_id})
    return shown


def _friends_tags(player_ids: Sequence[UUID], _now: datetime) -> dict[UUID, str]:
    rows = Friendship.objects.filter(player__in=player_ids).values_list("player_id")
    totals = rows.annotate(Count("id"), Max("since"))
    return {player_id: f"{count}-{latest.timestamp()}" for player_id, count, latest in totals}


def _offers(player_ids: Sequence[UUID], now: datetime) -> dict[UUID, list[UUID]]:
    shown: dict[UUID, list[UUID]] = {player_id: [] for player_id in player_ids}
    seats = _OFFERED.filter(player__in=player_ids).alias(place=_place("player", "room__created_at"))
    latest = seats.filter(place__lte=MOST_SHOWN).order_by("-room__created_at", "-id")
    for player_id, room_id in latest.values_list("player_id", "room_id"):
        shown[player_id].append(room_id)
    return shown


def _people(rows: QuerySet[Friendship], player_ids: Sequence[UUID]) -> dict[UUID, list[PersonJson]]:
    shown: dict[UUID, list[PersonJson]] = {player_id: [] for player_id in player_ids}
    latest = rows.alias(place=_place("player", "since")).filter(place__lte=MOST_SHOWN)
    for player_id, other_id, name, avatar in latest.order_by("-since", "-id").values_list(
        "player_id", "other_id", "other__name", "other__avatar"
    ):
        shown[player_id].append(PersonJson(id=other_id, name=name, avatar=avatar))
    return shown


def _place(owner: str, time: str) -> Window:
    return Window(RowNumber(), partition_by=owner, order_by=[F(time).desc(), F("id").desc()])


class Part(NamedTuple):
    """Building its query costs far more than running it, so it is read only if it has `rows`."""

    rows: QuerySet[Any]
    read: Callable[[Sequence[UUID], datetime], Mapping[UUID, object]]
    empty: object = ()


_OWNER = OuterRef("pk")
_OFFERED = Seat.objects.filter(
    room__reference__isnull=False, room__status="open", room__match=None, ready=False
)
_FRIENDSHIPS = Friendship.objects.filter(player=_OWNER)

# A frame's fields, but for the notice and those read with the seats. Whatever changes one calls
# `notify.inbox_changed` or `notify.people_changed`, unless it changes a room that the player sits
# in or is invited to.
PARTS = {
    "ticket": Part(Ticket.objects.filter(player=_OWNER), _tickets, empty=None),
    "partner_requests": Part(Ticket.objects.filter(partner=_OWNER), _partner_requests),
    "offers": Part(_OFFERED.filter(player=_OWNER), _offers),
    "invitations": Part(Invitation.objects.filter(guest=_OWNER), _invitations),
    "invited": Part(Invitation.objects.filter(sender=_OWNER), _invited),
    "friends_tag": Part(_FRIENDSHIPS, _friends_tags, empty=""),
    "friend_requests": Part(
        _FRIENDSHIPS.filter(status="asking"),
        lambda player_ids, now: _people(requests_to(player_ids, now), player_ids),
    ),
    "friends_online": Part(
        _FRIENDSHIPS.filter(OTHER_IS_ONLINE, status="friend"),
        lambda player_ids, _now: _people(online_friends_of(player_ids), player_ids),
    ),
}
_PARTS_HELD = SelectMany(
    lambda player_ids: Player.objects.filter(pk__in=player_ids).values_list(
        "pk", *(Exists(part.rows) for part in PARTS.values())
    )
)
_WATCHING = Presence.objects.filter(room=OuterRef("room"), watching=True).values("room")
_WATCHERS = Subquery(_WATCHING.annotate(count=Count("player", distinct=True)).values("count"))


class SeatRow(NamedTuple):
    player_id: UUID
    room_id: UUID
    number: int
    bot: str | None
    ready: bool
    room__mode: Mode
    room__ready_by: datetime | None
    room__match__number: int | None
    room__match__seq: int | None
    room__match__turn: int | None
    room__match__together: list[int] | None
    room__match__ended_at: datetime | None
    watchers: int | None

    @property
    def turn(self) -> Turn:
        turn = self.room__match__turn
        waiting = self.room__match__together or ([] if turn is None else [turn])
        return Turn(self.room__match__number or 0, self.room__match__seq or 0, tuple(waiting))

    def as_room(self) -> dict[str, object]:
        return {
            "id": self.room_id,
            "in_play": bool(self.room__match__number) and not self.room__match__ended_at,
            "ready_by": None if self.ready else self.room__ready_by,
            "watchers": self.watchers or 0,
        }


_SEATS = SelectMany(
    lambda player_ids: (
        Seat.objects.filter(player__in=player_ids, room__status="open")
        .annotate(watchers=_WATCHERS)
        .order_by("-room__created_at", "room_id")
        .values_list(*SeatRow._fields)
    )
)


def read_inboxes(
    player_ids: Sequence[UUID], now: datetime
) -> tuple[dict[UUID, Contents], dict[UUID, Turn], Notice]:
    """By player, by room, and for all."""
    rooms: dict[UUID, list[object]] = {player_id: [] for player_id in player_ids}
    inboxes, turns = {each: Contents({"rooms": rooms[each]}, {}) for each in player_ids}, {}
    # Rooms first: a part may depend on one, which is then still followed when it changes.
    for seat in map(SeatRow._make, _SEATS.rows(player_ids)):
        played = inboxes[seat.player_id].seats.setdefault(seat.room_id, set())
        played.update(() if seat.bot else [seat.number])
        turns[seat.room_id] = seat.turn
        if not KINDS[seat.room__mode].is_saved_game:
            rooms[seat.player_id].append(seat.as_room())
    holders = _holders(player_ids)
    if guests := holders["invitations"]:
        for player_id, room_id in standing_invitations(guests).values_list("guest_id", "room_id"):
            inboxes[player_id].seats.setdefault(room_id, set())
            turns.setdefault(room_id, Turn())
    for name, part in PARTS.items():
        found = part.read(holders[name], now) if holders[name] else {}
        for player_id, inbox in inboxes.items():
            inbox.parts[name] = found.get(player_id) or part.empty
    return inboxes, turns, read_notice()


def _holders(player_ids: Sequence[UUID]) -> dict[str, list[UUID]]:
    """For each part, those who may have something in it."""
    rows = _PARTS_HELD.rows(player_ids)
    return {name: [row[0] for row in rows if row[at]] for at, name in enumerate(PARTS, start=1)}
