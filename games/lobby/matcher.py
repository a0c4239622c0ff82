"""Turning waiting tickets into rooms, a wave at a time.

Tables are formed from a plain read. Each batch of them is then checked again and seated in one
transaction, which holds the queue's lock and its players'. It waits for neither: a second matcher
gives way, and a table with a busy player is left for the next wave.
"""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet

from accounts.models import Player
from accounts.models.players import banned
from accounts.prepared import Select, columns_of, take
from games.core.failures import skip_on_error
from games.core.maintenance.switch import in_maintenance
from games.core.models import Queue
from games.core.models.rooms import SHUT
from games.core.outages import LONG_AGO, uptime
from games.core.realtime import notify
from games.core.store import timing
from games.lobby import admission, apart
from games.lobby.grouping import Seeker, draw_seats, form_tables, strangers_at
from games.lobby.models import Ticket
from games.lobby.offers import offer_rooms, seconds_to_accept
from games.lobby.pools import Pool
from games.lobby.tickets import (
    BUSY,
    CALLED_OFF,
    CONNECTED,
    LIFETIME,
    OPEN,
    OVER,
    call_off_offers,
    drop,
    lapsed,
    lapsed_before,
)
from games.lobby.tournaments import pairing
from games.lobby.tournaments.models import Tournament

SEATS_PER_BATCH = 400
_RENEWED_EVERY = LIFETIME / 6  # so that a socket which drops has time to come back
_POOLS_IN_USE = Select(
    lambda: (
        Queue.objects.filter(tickets__isnull=False)
        .values_list("tickets__tournament", *columns_of(Queue))
        .annotate(
            held=Count("tickets"),
            offered=Count("tickets__room"),
            impatient=Count("tickets__bots_after"),
        )
    )
)
_ENDED = Select(
    lambda queue, now, unseen_since: Ticket.objects.filter(
        OVER | lapsed(unseen_since) | banned(now, "player__"), queue=queue
    ).values_list("id")
)
# As a column, who is in play is read once. As a filter, it is sought in each holder's past.
_ON_OFFER = Select(
    lambda queue: (
        Ticket.objects.filter(queue=queue, room__isnull=False)
        .annotate(is_busy=BUSY)
        .values_list("id", "is_busy")
    )
)
# Asked for the rooms with no match, a plan made before a rush would scan them all for each ticket.
_MATCHES_OF_SHUT_ROOMS = Select(
    lambda queue: Ticket.objects.filter(queue=queue, room__status__in=SHUT).values_list(
        "room__match"
    )
)


def pair_tickets(now: datetime) -> None:
    """One wave. Gaps widen, waits for bots end and offers fail unasked, so it queues the next."""
    for tournament_id, *columns, held, offered, impatient in _POOLS_IN_USE.rows():
        queue = take(Queue, iter(columns))
        with skip_on_error(f"pairing in the queue {queue.name}"):
            pool = Pool(queue, tournament_id and Tournament.objects.get(pk=tournament_id))
            wants_bots = pool.bots_after(0 if impatient else None) is not None
            could_pair = _is_on(pool, now) and (wants_bots or held >= pool.rules.seats)
            _queue_next_wave(pool, now, at_once=offered or could_pair)
            if offered:
                _call_off_for_the_unfit(pool, now)
            if _tidy(pool, now) and could_pair:
                seat_tables(pool, plan_tables(pool, now), now)


def plan_tables(pool: Pool, now: datetime) -> list[list[Seeker]]:
    waiting, opened_at = _waiting(pool, now), _opens_at(pool)
    rows = waiting.values_list("rating__value", "since", "player_id", "bots_after", "partner")
    seekers = [
        Seeker(rating, waited, player_id, bots_after is not None and waited >= bots_after, partner)
        for rating, since, player_id, asked, partner in rows
        for waited in [max(0, (now - max(since, opened_at)).total_seconds())]
        for bots_after in [pool.bots_after(asked)]
    ]
    if not seekers:
        return []
    players, seats = waiting.values_list("player_id", flat=True), pool.rules.seats
    if pool.tournament:
        return pairing.plan_tables(pool.tournament, seekers, players, seats, now)
    kept_apart = apart.by_relation(players, seats)
    kept_apart |= apart.by_daily_limit(players, now) | apart.by_declining(players, now)
    return form_tables(seekers, seats, lambda *two: frozenset(two) in kept_apart)


def seat_tables(pool: Pool, tables: Sequence[Sequence[Seeker]], now: datetime) -> None:
    size = SEATS_PER_BATCH // pool.rules.seats
    ready_seconds = seconds_to_accept(pool, len(tables))
    for start in range(0, len(tables), size):
        with transaction.atomic():
            if not _hold(pool.queue) or in_maintenance():
                return
            _seat_those_still_waiting(pool, tables[start : start + size], ready_seconds, now)


def _opens_at(pool: Pool) -> datetime:
    return pool.tournament.starts_at if pool.tournament else LONG_AGO


def _is_on(pool: Pool, now: datetime) -> bool:
    return not pool.tournament or pool.tournament.starts_at <= now < pool.tournament.ends_at


def _queue_next_wave(pool: Pool, now: datetime, *, at_once: bool) -> None:
    if at_once:
        notify.queue_on_the_second("pair_tickets", now)
        return
    if now < _opens_at(pool) and timing.is_near(_opens_at(pool), now):
        notify.queue_task("pair_tickets", eta=_opens_at(pool))
    if _RENEWED_EVERY.total_seconds() < settings.DURAK_SWEEP_SECONDS:
        # The next sweep would renew the tickets too late.
        notify.queue_on_the_second("pair_tickets", now + _RENEWED_EVERY)


def _hold(queue: Queue) -> bool:
    """False too if its rules or its gate have changed since it was read."""
    held = Queue.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=queue.pk)
    return (queue.rules, queue.gated) in held.values_list("rules", "gated")


def _call_off_for_the_unfit(pool: Pool, now: datetime) -> None:
    """Since the offer, a match has started for a player, a gate has shut, or time has run out."""
    if pool.tournament and not pool.is_open:
        call_off_offers(pool.tickets, now)
        return
    if busy := [key for key, is_busy in _ON_OFFER.rows(pool.queue.pk) if is_busy]:
        call_off_offers(pool.tickets.filter(pk__in=busy), now)
    if pool.gated:
        call_off_offers(pool.tickets.filter(admission.without_pass(pool)), now)


def _waiting(pool: Pool, now: datetime) -> QuerySet[Ticket]:
    tickets = pool.tickets.filter(OPEN, room=None, seen_at__gte=now - LIFETIME)
    return tickets.exclude(banned(now, "player__"))


@transaction.atomic
def _tidy(pool: Pool, now: datetime) -> bool:
    """Bring the rows into line with what `tickets` already reads from them."""
    if not _hold(pool.queue):
        return False
    tickets, queue, up = pool.tickets, pool.queue.pk, uptime(now)
    # Kept through maintenance, a ticket would be offered a room when its holder had long gone.
    closed = not pool.is_open or in_maintenance()
    ended = [row[0] for row in _ENDED.rows(queue, now, lapsed_before(up))]
    if closed or ended:
        drop(tickets if closed else tickets.filter(pk__in=ended))
    if any(match_id is None for [match_id] in _MATCHES_OF_SHUT_ROOMS.rows(queue)):
        returning = tickets.filter(CALLED_OFF).exclude(OVER)
        # One that is unheard of since an outage is left to lapse: its holder may have given up.
        returning.filter(seen_at__gte=up.since).update(room=None, seen_at=now)
        returning.update(room=None)
    if pool.gated:
        drop(tickets.filter(admission.without_pass(pool), room=None))
    tickets.filter(CONNECTED, room=None, seen_at__lt=now - _RENEWED_EVERY).update(seen_at=now)
    return True


def _seat_those_still_waiting(
    pool: Pool, tables: Sequence[Sequence[Seeker]], ready_seconds: int | None, now: datetime
) -> None:
    wanted = Player.objects.filter(pk__in=[each.player_id for table in tables for each in table])
    held = list(
        wanted.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True)
    )
    drop(Ticket.objects.filter(BUSY, player__in=held))  # since the tables were planned
    tickets = {ticket.player_id: ticket for ticket in _waiting(pool, now).filter(player__in=held)}
    rules = pool.rules
    kept_apart = apart.by_relation(held, rules.seats)

    def still_stands(table: Sequence[Seeker]) -> bool:
        partners = {seeker.player_id: seeker.partner_id for seeker in table}
        if any(id not in tickets or tickets[id].partner_id != its for id, its in partners.items()):
            return False
        if not kept_apart.isdisjoint(strangers_at(table)):
            return False
        return len(table) == rules.seats or all(
            pool.bots_after(tickets[id].bots_after) is not None for id in partners
        )

    seatings = [draw_seats(table, rules) for table in tables if still_stands(table)]
    if seatings:
        offer_rooms(pool, seatings, tickets, ready_seconds, now)
