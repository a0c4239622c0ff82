"""A player's ticket: taking it, reading it and giving it up.

The core knows nothing of tickets, so a matched one's fate is read from its room. It is spent once
the match starts, void if the room was called off through its holder's fault, and waiting again if
through somebody else's. The matcher then tidies the rows; nothing else moves a ticket to a room.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil
from uuid import UUID

from django.db import transaction
from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, When
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.models.players import banned
from accounts.prepared import Select, SelectMany, columns_of, take
from api_schema.problems import Problem, invalid
from games.core.maintenance.switch import in_maintenance, refuse_in_maintenance
from games.core.models import Friendship, Presence, Queue, Seat
from games.core.outages import LONG_AGO, Uptime, uptime
from games.core.realtime import notify
from games.core.store.sql import keep
from games.lobby import admission
from games.lobby.conduct import cooling_down_until
from games.lobby.models import Ticket
from games.lobby.pools import Pool
from games.lobby.ratings.models import Rating
from games.lobby.tournaments import clock, entries
from games.lobby.tournaments.models import Tournament
from games.play.rooms.one_match import require_no_public_match, seats_in_public_play
from games.play.rooms.opening import hold_player, hold_unbanned, require_room_for_another
from games.play.rooms.table import changing

LIFETIME = timedelta(seconds=30)  # without being read, and with no socket
MOST_SECONDS_BEFORE_BOTS = 300

CALLED_OFF = Q(room__isnull=False, room__match=None) & ~Q(room__status="open")
WAITING = Q(room=None) | CALLED_OFF
CONNECTED = Q(Exists(Presence.objects.filter(player=OuterRef("player"), room=None)))
_AT_FAULT = Seat.objects.filter(
    room=OuterRef("room"), player=OuterRef("player"), away__isnull=False
)
BUSY = Q(Exists(seats_in_public_play().filter(player=OuterRef("player"))))
_FRIENDS = Friendship.objects.filter(status="friend")
_PARTED = ~Exists(_FRIENDS.filter(player=OuterRef("player"), other=OuterRef("partner")))
OVER = (
    Q(room__match__isnull=False)
    | (CALLED_OFF & Q(Exists(_AT_FAULT)))
    | BUSY
    | Q(_PARTED, partner__isnull=False, room=None)
)
OPEN = Q(tournament=None, queue__retired=False) | Q(tournament__state="open")
_NAMING_BACK = Ticket.objects.filter(
    player=OuterRef("partner"),
    partner=OuterRef("player"),
    queue=OuterRef("queue"),
    room__match=None,
)
_NAMED_BACK = Q(Exists(_NAMING_BACK.filter(tournament=OuterRef("tournament")))) | Q(
    Exists(_NAMING_BACK.filter(tournament=None)), tournament=None
)
_HELD = SelectMany(
    lambda player_ids, now, unseen_since: (
        _live(now, unseen_since)
        .filter(player__in=player_ids)
        .annotate(named_back=Case(When(_NAMED_BACK, then=True), default=False))
        .values_list(
            "named_back",
            "room__status",
            "room__match",
            "queue__gated",
            "queue__bots_after",
            *columns_of(Ticket),
        )
    )
)
_WAITING = Select(
    lambda now, unseen_since: (
        _live(now, unseen_since)
        .filter(WAITING, tournament=None)
        .values_list("queue_id")
        .annotate(Count("id"))
    )
)


def lapsed_before(up: Uptime) -> datetime:
    """During an outage nobody can read their ticket, so that time is not held against them."""
    return up.until - LIFETIME if up.until - up.since >= LIFETIME else LONG_AGO


def lapsed(unseen_since: datetime) -> Q:
    return Q(room=None, seen_at__lt=unseen_since) & ~CONNECTED


def live_tickets(now: datetime) -> QuerySet[Ticket]:
    return _live(now, lapsed_before(uptime(now)))


def _live(now: datetime, unseen_since: datetime) -> QuerySet[Ticket]:
    tickets = Ticket.objects.filter(OPEN).exclude(banned(now, "player__"))
    return tickets.exclude(OVER).exclude(lapsed(unseen_since))


def tickets_of(player_ids: Sequence[UUID], now: datetime) -> Sequence[Ticket]:
    """As they are shown: a ticket's `room` is set only while that awaits acceptance, its
    `bots_after` is the one that applies, and it says if it is `named_back`."""
    tickets = []
    for named_back, status, match_id, gated, usual_wait, *columns in _HELD.rows(
        player_ids, now, lapsed_before(uptime(now))
    ):
        tickets.append(ticket := take(Ticket, iter(columns)))
        vars(ticket)["named_back"] = named_back
        if status != "open" or match_id:
            ticket.room_id = None
        if gated or ticket.tournament_id:
            ticket.bots_after = None
        elif ticket.bots_after is None:
            ticket.bots_after = usual_wait
    return tickets


def asking_for(player_ids: Sequence[UUID], now: datetime) -> QuerySet[Ticket]:
    """The tickets that name these players as partners, and wait for them to do the same."""
    return live_tickets(now).filter(~_NAMED_BACK, partner__in=player_ids, room=None)


def ticket_of(player_id: UUID, now: datetime) -> Ticket | None:
    return next(iter(tickets_of([player_id], now)), None)


def read_ticket(*, player_id: UUID, now: datetime) -> Ticket:
    if not (ticket := ticket_of(player_id, now)):
        raise Problem("not_found")
    Ticket.objects.filter(pk=ticket.pk).update(seen_at=now)
    return ticket


@transaction.atomic
def take_ticket(
    *,
    player_id: UUID,
    queue: str | None = None,
    tournament: UUID | None = None,
    bots_after: int | None = None,
    partner_id: UUID | None = None,
    now: datetime,
) -> Ticket:
    pool = pool_for(queue, tournament, now)
    if partner_id and not pool.rules.teams:
        raise invalid("partner_id", "no_teams", _("This queue has no teams."))
    if partner_id and not _FRIENDS.filter(player=player_id, other=partner_id).exists():
        raise _not_a_friend()
    refuse_in_maintenance()
    hold_unbanned(player_id, now)
    held, wish = ticket_of(player_id, now), (pool.queue.name, tournament, partner_id)
    if held and (held.queue_id, held.tournament_id, held.partner_id) == wish:
        return held if held.room_id else _renewed(held, pool, bots_after, now)
    cooling_until = cooling_down_until(player_id, now)  # before declining a room adds to it
    _give_up(player_id, now)
    require_no_public_match(player_id)  # after, since the room on offer may just have started
    admission.require_pass(pool, player_id)
    if pool.tournament:
        entries.enter(pool.tournament, player_id, now)
    if cooling_until > now:
        raise Problem("cooling_down", retry_after=ceil((cooling_until - now).total_seconds()))
    require_room_for_another(player_id)
    if partner_id and not keep(Player, partner_id):  # after the room's lock, as in an erasure
        raise _not_a_friend()
    rating, _new = Rating.objects.get_or_create(player_id=player_id, queue=pool.queue)
    ticket = Ticket(
        player_id=player_id, rating=rating, since=now, partner_id=partner_id, **pool._asdict()
    )
    _renewed(ticket, pool, bots_after, now)
    return (partner_id and ticket_of(player_id, now)) or ticket


@transaction.atomic
def cancel_ticket(*, player_id: UUID, now: datetime) -> None:
    hold_player(player_id)
    _give_up(player_id, now)


def withdraw(tickets: QuerySet[Ticket], now: datetime) -> None:
    """End them at no fault of their holders, whose locks are held."""
    call_off_offers(tickets, now)
    drop(tickets)


def call_off_offers(tickets: QuerySet[Ticket], now: datetime) -> None:
    """With nobody at fault."""
    offered = tickets.filter(room__status="open", room__match=None)
    for room_id in set(offered.values_list("room_id", flat=True)):
        with changing(room_id, now=now) as table:
            if table.room.awaits_acceptance:
                table.call_off([], "left")


def count_waiting(now: datetime) -> dict[str, int]:
    if in_maintenance():
        return {}
    return {row[0]: row[1] for row in _WAITING.rows(now, lapsed_before(uptime(now)))}


def drop(tickets: QuerySet[Ticket]) -> None:
    if rows := list(tickets.values_list("id", "player_id", "partner_id")):
        Ticket.objects.filter(pk__in=[row[0] for row in rows]).delete()
        for _id, *people in rows:
            _tell(*people)


def pool_for(queue: str | None, tournament_id: UUID | None, now: datetime) -> Pool:
    if not tournament_id:
        if not (game := Queue.objects.filter(name=queue, retired=False).first()):
            raise invalid("queue", "invalid_choice", _("There is no such queue."))
        return Pool(game)
    if not (
        tournament := Tournament.objects.select_related("queue").filter(pk=tournament_id).first()
    ):
        raise invalid("tournament", "invalid_choice", _("There is no such tournament."))
    if queue not in (None, tournament.queue_id):
        raise invalid("queue", "other_queue", _("That tournament is in another queue."))
    if clock.is_over(tournament, now):
        raise Problem("tournament_over")
    return Pool(tournament.queue, tournament)


def _not_a_friend() -> Problem:
    return invalid("partner_id", "not_a_friend", _("Only a friend can be your partner."))


def _tell(player_id: UUID, partner_id: UUID | None) -> None:
    for each in filter(None, (player_id, partner_id)):
        notify.inbox_changed(each)


def _renewed(ticket: Ticket, pool: Pool, bots_after: int | None, now: datetime) -> Ticket:
    ticket.seen_at, ticket.bots_after = now, bots_after
    if ticket.pk:
        Ticket.objects.filter(pk=ticket.pk).update(seen_at=now, bots_after=bots_after)
    else:
        ticket.save()
    _tell(ticket.player_id, ticket.partner_id)
    notify.queue_task("pair_tickets")
    ticket.bots_after = pool.bots_after(bots_after)  # as it is shown
    return ticket


def _give_up(player_id: UUID, now: datetime) -> None:
    """The player's lock keeps the matcher away."""
    ticket = Ticket.objects.filter(player_id=player_id)
    if room_id := ticket.values_list("room_id", flat=True).first():
        with changing(room_id, now=now) as table:
            if table.room.awaits_acceptance:
                table.call_off(
                    [] if ticket.filter(BUSY).exists() else table.seats_of(player_id), "left"
                )
    drop(ticket)
