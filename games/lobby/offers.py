"""Making the rooms that the matcher offers, many at once."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean
from uuid import UUID

from django.db.models import OuterRef, Subquery

from ai.levels import level_nearest
from games.core.models import Room, Seat
from games.core.models.kinds import Matchmade
from games.core.store.rooms import LoadedRoom
from games.lobby import apart
from games.lobby.grouping import Seeker, strangers_at
from games.lobby.models import Pairing, Ticket
from games.lobby.pools import Pool
from games.lobby.ratings.models import RatedSeat
from games.play.rooms.opening import create_rooms

ACCEPTS_A_SECOND = 40  # that a small server can take


def seconds_to_accept(pool: Pool, tables: int) -> int | None:
    """None for the usual. At an arena's start all accept at once, and must not lapse in line."""
    more = int(tables * pool.rules.seats / ACCEPTS_A_SECOND)
    return Matchmade.accept_within.seconds + more if pool.tournament and more else None


def offer_rooms(
    pool: Pool,
    seatings: Sequence[Sequence[Seeker | None]],
    tickets: dict[UUID, Ticket],
    ready_seconds: int | None,
    now: datetime,
) -> None:
    # Only a tournament seats those who are past the daily limit, and then it does not rate them.
    met_too_often = apart.by_daily_limit(list(tickets), now) if pool.tournament else set()
    planned = [_plan_room(pool, seating, tickets, met_too_often) for seating in seatings]
    for loaded in planned:
        loaded.room.ready_seconds = ready_seconds
    create_rooms(planned, now)
    pairings, stakes = [], []
    for seat in (seat for loaded in planned for seat in loaded.seats):
        if seat.player_id:
            ticket, room = tickets[seat.player_id], seat.room
            pairings.append(
                Pairing(
                    player_id=seat.player_id,
                    room=room,
                    rated=room.rated,
                    since=ticket.since,
                    at=now,
                )
            )
            if room.rated:
                stakes.append(
                    RatedSeat(
                        room=room,
                        seat=seat.number,
                        rating_id=ticket.rating_id,
                        chose_partner=bool(ticket.partner_id),
                    )
                )
    Pairing.objects.bulk_create(pairings)
    RatedSeat.objects.bulk_create(stakes)
    own_room = Pairing.objects.filter(player=OuterRef("player"), at=now).order_by("-id")
    matched = Ticket.objects.filter(player__in=[pairing.player_id for pairing in pairings])
    matched.update(room=Subquery(own_room.values("room")[:1]))


def _plan_room(
    pool: Pool,
    seating: Sequence[Seeker | None],
    tickets: dict[UUID, Ticket],
    met_too_often: apart.Pairs,
) -> LoadedRoom:
    queue, people = pool.queue, [seeker for seeker in seating if seeker]
    room = Room(
        mode="online",
        rules=queue.rules,
        turn_seconds=queue.turn_seconds,
        pass_seconds=queue.pass_seconds,
        queue=queue,
        tournament_id=pool.tournament_id,
        gated=pool.gated,
        rated=all(seating) and met_too_often.isdisjoint(strangers_at(people)),
    )
    level = level_nearest(fmean(seeker.rating for seeker in people))
    seats = [Seat(room=room, number=number, bot=level) for number in range(len(seating))]
    for seat, seeker in zip(seats, seating, strict=True):
        if seeker:
            seat.player_id, seat.bot, seat.rating = seeker.player_id, None, seeker.rating
            seat.seen_at = tickets[seeker.player_id].seen_at
    return LoadedRoom(room, seats, set())
