"""What many inboxes hold but for friends, in at most one query for each part."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from itertools import compress
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, QuerySet, Subquery, Window
from django.db.models.functions import RowNumber

from accounts.models import Player
from accounts.prepared import SelectMany
from games.core.models import Presence, Seat
from games.core.models.kinds import KINDS, Mode
from games.lobby import shapes
from games.lobby.models import Ticket
from games.lobby.shapes import PartnerRequestJson, TicketJson
from games.lobby.standings.models import Standing
from games.lobby.tickets import asking_for, tickets_of
from games.lobby.tournaments.models import UNFINISHED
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
    held: frozenset[str] = frozenset()  # the parts that have rows
    stages: frozenset[tuple[UUID, int | None, bool]] = frozenset()  # of its rooms' matches


def _tickets(player_ids: Sequence[UUID], now: datetime) -> dict[UUID, TicketJson | None]:
    held = {ticket.player_id: shapes.ticket(ticket) for ticket in tickets_of(player_ids, now)}
    return {player_id: held.get(player_id) for player_id in player_ids}


def _partner_requests(
    player_ids: Sequence[UUID], now: datetime
) -> dict[UUID, list[PartnerRequestJson]]:
    shown: dict[Any, list[PartnerRequestJson]] = {player_id: [] for player_id in player_ids}
    for ticket in asking_for(player_ids, now).select_related("player").order_by("-since"):
        shown[ticket.partner_id].append(shapes.partner_request(ticket))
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


_ENTERED = Standing.objects.filter(board__tournament__state__in=UNFINISHED, disqualified=False)
_ENTRIES = SelectMany(
    lambda player_ids: (
        _ENTERED.filter(player__in=player_ids)
        .order_by("board__tournament__starts_at", "board")
        .values_list(
            "player", "board__tournament", "board__tournament__starts_at", "points", "matches"
        )
    )
)


def _tournaments(player_ids: Sequence[UUID], _now: datetime) -> dict[UUID, list[dict[str, Any]]]:
    shown: dict[UUID, list[dict[str, Any]]] = {player_id: [] for player_id in player_ids}
    for player_id, *entry in _ENTRIES.rows(player_ids):
        shown[player_id].append(
            dict(zip(("id", "starts_at", "points", "matches"), entry, strict=True))
        )
    return {player_id: soonest[:MOST_SHOWN] for player_id, soonest in shown.items()}


def _place(owner: str, time: str) -> Window:
    return Window(RowNumber(), partition_by=owner, order_by=[F(time).desc(), F("id").desc()])


class Part(NamedTuple):
    """Building its query costs far more than running it, so it is read only if it has `rows`."""

    rows: QuerySet[Any]
    read: Callable[[Sequence[UUID], datetime], Mapping[UUID, object]]
    empty: object = ()


_OWNER = OuterRef("pk")

# Whatever changes one calls `notify.inbox_changed`, unless it only changes a room that the player
# sits in or is invited to.
PARTS = {
    "ticket": Part(Ticket.objects.filter(player=_OWNER), _tickets, empty=None),
    "partner_requests": Part(Ticket.objects.filter(partner=_OWNER), _partner_requests),
    "invitations": Part(Invitation.objects.filter(guest=_OWNER), _invitations),
    "invited": Part(Invitation.objects.filter(sender=_OWNER), _invited),
    "tournaments": Part(_ENTERED.filter(player=_OWNER), _tournaments),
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
    room__reference: str | None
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

    @property
    def is_offer(self) -> bool:
        return self.room__reference is not None and not (self.room__match__number or self.ready)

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
    player_ids: Sequence[UUID], now: datetime, earlier: Mapping[UUID, Contents] | None = None
) -> tuple[dict[UUID, Contents], dict[UUID, Turn]]:
    """By player, and by room. `earlier` is for those of whom only rooms have changed since."""
    rooms: dict[UUID, list[SeatRow]] = {player_id: [] for player_id in player_ids}
    # Rooms first: a part may depend on one, which is then still followed when it changes.
    for seat in map(SeatRow._make, _SEATS.rows(player_ids)):
        rooms[seat.player_id].append(seat)
    turns = {seat.room_id: seat.turn for seats in rooms.values() for seat in seats}
    earlier = earlier or {}
    holdings = {player_id: contents.held for player_id, contents in earlier.items()}
    for player_id, *has in _PARTS_HELD.rows([each for each in player_ids if each not in holdings]):
        holdings[player_id] = frozenset(compress(PARTS, has))
    inboxes = {each: _seated(rooms[each], holdings.get(each, frozenset())) for each in player_ids}
    holders = {name: [each for each in player_ids if name in inboxes[each].held] for name in PARTS}
    for player_id, before in earlier.items():
        # A ticket's fate is dear to read, and hangs only on which matches have begun or ended.
        if "ticket" in before.held and before.stages == inboxes[player_id].stages:
            holders["ticket"].remove(player_id)
            inboxes[player_id].parts["ticket"] = before.parts["ticket"]
    if guests := holders["invitations"]:
        for player_id, room_id in standing_invitations(guests).values_list("guest_id", "room_id"):
            inboxes[player_id].seats.setdefault(room_id, set())
            turns.setdefault(room_id, Turn())
    for name, part in PARTS.items():
        found = part.read(holders[name], now) if holders[name] else {}
        for player_id, inbox in inboxes.items():
            inbox.parts.setdefault(name, found.get(player_id) or part.empty)
    return inboxes, turns


def _seated(seats: Sequence[SeatRow], held: frozenset[str]) -> Contents:
    played: dict[UUID, set[int]] = {seat.room_id: set() for seat in seats}
    for seat in seats:
        played[seat.room_id].update(() if seat.bot else [seat.number])
    parts: dict[str, object] = {
        "rooms": [seat.as_room() for seat in seats if not KINDS[seat.room__mode].is_saved_game],
        "offers": [seat.room_id for seat in seats if seat.is_offer][:MOST_SHOWN],
    }
    stages = (
        (seat.room_id, seat.room__match__number, not seat.room__match__ended_at) for seat in seats
    )
    return Contents(parts, played, held, frozenset(stages))
