"""Turning waiting tickets into rooms, a wave at a time.

Tables are formed from a plain read. Each batch of them is then checked again and seated in one
transaction, which holds the queue's lock and its players'. It waits for neither: a second matcher
gives way, and a table with a busy player is left for the next wave.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import combinations

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet

from accounts.models import Player
from accounts.models.players import banned
from accounts.prepared import Select, columns_of, take
from games.core.failures import skip_on_error
from games.core.maintenance.switch import in_maintenance
from games.core.models import Queue
from games.core.outages import uptime
from games.core.realtime import notify
from games.engine.rules import Rules
from games.lobby import apart
from games.lobby.grouping import Seeker, draw_seats, form_tables
from games.lobby.models import Ticket
from games.lobby.offers import offer_rooms
from games.lobby.tickets import (
    BUSY,
    CALLED_OFF,
    CONNECTED,
    LIFETIME,
    OVER,
    drop,
    lapsed,
    lapsed_before,
)
from games.play.rooms.table import changing

SEATS_PER_BATCH = 400
_RENEWED_EVERY = LIFETIME / 6  # so that a socket which drops has time to come back
_QUEUES_IN_USE = Select(
    lambda: (
        Queue.objects.filter(tickets__isnull=False)
        .annotate(
            held=Count("tickets"),
            offered=Count("tickets__room"),
            impatient=Count("tickets__bots_after"),
        )
        .values_list("held", "offered", "impatient", *columns_of(Queue))
    )
)
_ENDED = Select(
    lambda queue, now, unseen_since: Ticket.objects.filter(
        OVER | lapsed(unseen_since) | banned(now, "player__"), queue=queue
    ).values_list("id")
)
_CALLED_OFF = Select(
    lambda queue: Ticket.objects.filter(CALLED_OFF, queue=queue).values_list("id")[:1]
)


def pair_tickets(now: datetime) -> None:
    """One wave. Gaps widen, waits for bots end and offers fail unasked, so it queues the next."""
    for held, offered, impatient, *columns in _QUEUES_IN_USE.rows():
        queue = take(Queue, iter(columns))
        with skip_on_error(f"pairing in the queue {queue.name}"):
            could_pair = impatient or held >= Rules(**queue.rules).seats
            if offered or could_pair:
                notify.queue_on_the_second("pair_tickets", now)
            elif _RENEWED_EVERY.total_seconds() < settings.DURAK_SWEEP_SECONDS:
                # The next sweep would renew the tickets too late.
                notify.queue_on_the_second("pair_tickets", now + _RENEWED_EVERY)
            if offered:
                _call_off_for_the_busy(queue, now)
            if _tidy(queue, now) and could_pair:
                seat_tables(queue, plan_tables(queue, now), now)


def plan_tables(queue: Queue, now: datetime) -> list[list[Seeker]]:
    waiting = _waiting(queue, now)
    rows = waiting.values_list("rating__value", "since", "player_id", "bots_after", "partner")
    seekers = [
        Seeker(rating, waited, player_id, bots_after is not None and waited >= bots_after, partner)
        for rating, since, player_id, bots_after, partner in rows
        for waited in [max(0, (now - since).total_seconds())]
    ]
    if not seekers:
        return []
    players, seats = waiting.values_list("player_id", flat=True), Rules(**queue.rules).seats
    kept_apart = apart.by_relation(players, seats) | apart.by_history(players, now)
    return form_tables(seekers, seats, lambda *two: frozenset(two) in kept_apart)


def seat_tables(queue: Queue, tables: Sequence[Sequence[Seeker]], now: datetime) -> None:
    size = SEATS_PER_BATCH // Rules(**queue.rules).seats
    for start in range(0, len(tables), size):
        with transaction.atomic():
            if not _hold(queue) or in_maintenance():
                return
            _seat_those_still_waiting(queue, tables[start : start + size], now)


def _hold(queue: Queue) -> bool:
    """False too if staff have changed its rules since it was read: ratings are of one game."""
    held = Queue.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=queue.pk)
    return queue.rules in held.values_list("rules", flat=True)


def _call_off_for_the_busy(queue: Queue, now: datetime) -> None:
    """If a match has started at a player's table since their offer, they are not at fault."""
    offered = Ticket.objects.filter(BUSY, queue=queue, room__status="open", room__match=None)
    for room_id in set(offered.values_list("room_id", flat=True)):
        with changing(room_id, now=now) as table:
            if table.room.awaits_acceptance:
                table.call_off([], "left")


def _waiting(queue: Queue, now: datetime) -> QuerySet[Ticket]:
    tickets = Ticket.objects.filter(queue=queue, queue__retired=False, room=None)
    return tickets.filter(seen_at__gte=now - LIFETIME).exclude(banned(now, "player__"))


@transaction.atomic
def _tidy(queue: Queue, now: datetime) -> bool:
    """Bring the rows into line with what `tickets` already reads from them."""
    if not _hold(queue):
        return False
    tickets = Ticket.objects.filter(queue=queue)
    # Kept through maintenance, a ticket would be offered a room when its holder had long gone.
    closed = queue.retired or in_maintenance()
    up = uptime(now)
    ended = [row[0] for row in _ENDED.rows(queue.pk, now, lapsed_before(up))]
    if closed or ended:
        drop(tickets if closed else tickets.filter(pk__in=ended))
    if _CALLED_OFF.rows(queue.pk):
        returning = tickets.filter(CALLED_OFF).exclude(OVER)
        # One that is unheard of since an outage is left to lapse: its holder may have given up.
        returning.filter(seen_at__gte=up.since).update(room=None, seen_at=now)
        returning.update(room=None)
    tickets.filter(CONNECTED, room=None, seen_at__lt=now - _RENEWED_EVERY).update(seen_at=now)
    return True


def _seat_those_still_waiting(
    queue: Queue, tables: Sequence[Sequence[Seeker]], now: datetime
) -> None:
    wanted = Player.objects.filter(pk__in=[each.player_id for table in tables for each in table])
    held = list(
        wanted.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True)
    )
    drop(Ticket.objects.filter(BUSY, player__in=held))  # since the tables were planned
    tickets = {ticket.player_id: ticket for ticket in _waiting(queue, now).filter(player__in=held)}
    rules = Rules(**queue.rules)
    kept_apart = apart.by_relation(held, rules.seats)

    def still_stands(table: Sequence[Seeker]) -> bool:
        partners = {seeker.player_id: seeker.partner_id for seeker in table}
        if any(id not in tickets or tickets[id].partner_id != its for id, its in partners.items()):
            return False
        strangers = (two for two in combinations(partners, 2) if partners[two[0]] != two[1])
        if not kept_apart.isdisjoint(map(frozenset, strangers)):
            return False
        return len(table) == rules.seats or all(
            tickets[id].bots_after is not None for id in partners
        )

    seatings = [draw_seats(table, rules) for table in tables if still_stands(table)]
    if seatings:
        offer_rooms(queue, seatings, tickets, now)
