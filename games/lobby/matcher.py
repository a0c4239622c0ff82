"""Turning waiting tickets into rooms, a wave at a time.

Tables are formed from a plain read. Each batch of them is then checked again and seated in one
transaction, which holds the queue's lock and its players'. It waits for neither: a second matcher
gives way, and a table with a busy player is left for the next wave.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Count, QuerySet

from accounts.models import Block, Player
from accounts.models.players import banned
from games.core.failures import skip_on_error
from games.core.maintenance.switch import in_maintenance
from games.core.models import Queue
from games.core.outages import uptime
from games.core.realtime import notify
from games.engine.rules import Rules
from games.lobby.grouping import Seeker, draw_seats, form_tables
from games.lobby.models import Pairing, Ticket
from games.lobby.offers import offer_rooms
from games.lobby.tickets import CALLED_OFF, CONNECTED, LIFETIME, OVER, lapsed, seats_in_rated_play

MOST_SHARED_MATCHES = 3  # rated, in a day: more would let two accounts feed one rating
SEATS_PER_BATCH = 400

Pairs = set[frozenset[UUID]]


def pair_tickets(now: datetime) -> None:
    for queue in Queue.objects.filter(name__in=Ticket.objects.values("queue")):
        with skip_on_error(f"pairing in the queue {queue.name}"):
            if _tidy(queue, now):
                seat_tables(queue, plan_tables(queue, now), now)


def plan_tables(queue: Queue, now: datetime) -> list[list[Seeker]]:
    waiting = _waiting(queue, now)
    rows = waiting.values_list("rating__value", "since", "player_id", "bots_after")
    seekers = [
        Seeker(rating, waited, player_id, bots_after is not None and waited >= bots_after)
        for rating, since, player_id, bots_after in rows
        for waited in [max(0, (now - since).total_seconds())]
    ]
    if not seekers:
        return []
    players = waiting.values_list("player_id", flat=True)
    apart = _blocked(players) | _well_met(players, now)
    return form_tables(seekers, Rules(**queue.rules).seats, lambda *two: frozenset(two) in apart)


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


def _drop(tickets: QuerySet[Ticket]) -> None:
    if players := dict(tickets.values_list("id", "player_id")):
        Ticket.objects.filter(pk__in=players).delete()
        for player_id in players.values():
            notify.inbox_changed(player_id)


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
    _drop(tickets if closed else tickets.filter(OVER | lapsed(now) | banned(now, "player__")))
    returning = tickets.filter(CALLED_OFF).exclude(OVER)
    # One that is unheard of since an outage is left to lapse: its holder may have given up.
    returning.filter(seen_at__gte=uptime(now).since).update(room=None, seen_at=now)
    returning.update(room=None)
    # So that a socket which drops has most of a lifetime in which to come back.
    tickets.filter(CONNECTED, room=None, seen_at__lt=now - LIFETIME / 6).update(seen_at=now)
    return True


def _blocked(players: Iterable[UUID]) -> Pairs:
    blocks = Block.objects.filter(blocker__in=players, blocked__in=players)
    return set(map(frozenset, blocks.values_list("blocker_id", "blocked_id")))


def _well_met(players: Iterable[UUID], now: datetime) -> Pairs:
    shared = Pairing.objects.filter(
        player__in=players,
        at__gt=now - timedelta(days=1),
        rated=True,
        room__match__isnull=False,
        room__pairings__player__in=players,
    )
    counts = shared.values_list("player_id", "room__pairings__player_id").annotate(n=Count("*"))
    return {frozenset(row[:2]) for row in counts.filter(n__gte=MOST_SHARED_MATCHES)}


def _seat_those_still_waiting(
    queue: Queue, tables: Sequence[Sequence[Seeker]], now: datetime
) -> None:
    wanted = Player.objects.filter(pk__in=[each.player_id for table in tables for each in table])
    held = list(
        wanted.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True)
    )
    # Whoever left a rated match and took a ticket may since have gone back to it.
    playing = seats_in_rated_play().filter(player__in=held)
    _drop(Ticket.objects.filter(player__in=playing.values("player")))
    tickets = {ticket.player_id: ticket for ticket in _waiting(queue, now).filter(player__in=held)}
    blocked, rules = _blocked(held), Rules(**queue.rules)

    def still_stands(table: Sequence[Seeker]) -> bool:
        ids = {seeker.player_id for seeker in table}
        if not ids <= tickets.keys() or any(pair <= ids for pair in blocked):
            return False
        return len(ids) == rules.seats or all(tickets[id].bots_after is not None for id in ids)

    seatings = [draw_seats(table, rules) for table in tables if still_stands(table)]
    if seatings:
        offer_rooms(queue, seatings, tickets, now)
