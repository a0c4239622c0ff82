"""Making the rooms that the matcher offers, many at once."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import OuterRef, Subquery

from ai.levels import STANDARD
from games.core.journal.facts import PlayerSeated
from games.core.journal.writing import record_all
from games.core.models import Queue, Room, Seat
from games.core.realtime import notify
from games.lobby.grouping import Seeker
from games.lobby.models import Pairing, Ticket
from games.lobby.ratings.models import RatedSeat
from games.play.rooms.table import draw_next_secret


def offer_rooms(
    queue: Queue,
    seatings: Sequence[Sequence[Seeker | None]],
    tickets: dict[UUID, Ticket],
    now: datetime,
) -> None:
    rooms, seats, pairings, stakes, facts = [], [], [], [], []
    for seating in seatings:
        rooms.append(room := _new_room(queue, seating, now))
        seated: tuple[UUID, ...] = ()
        for number, seeker in enumerate(seating):
            seats.append(seat := Seat(room=room, number=number, bot=None if seeker else STANDARD))
            if not seeker:
                continue
            ticket = tickets[player_id := seeker.player_id]
            seat.player_id, seat.rating, seat.seen_at = player_id, seeker.rating, ticket.seen_at
            pairings.append(
                Pairing(
                    player_id=player_id, room=room, rated=room.rated, since=ticket.since, at=now
                )
            )
            facts.append(PlayerSeated(room_id=room.id, player_id=player_id, others=seated))
            seated += (player_id,)
            if room.rated:
                stakes.append(RatedSeat(room=room, seat=number, rating_id=ticket.rating_id))
            notify.inbox_changed(player_id)
    Room.objects.bulk_create(rooms)
    Seat.objects.bulk_create(seats)
    Pairing.objects.bulk_create(pairings)
    RatedSeat.objects.bulk_create(stakes)
    record_all(facts, now)
    own_room = Pairing.objects.filter(player=OuterRef("player"), at=now).order_by("-id")
    matched = Ticket.objects.filter(player__in=[pairing.player_id for pairing in pairings])
    matched.update(room=Subquery(own_room.values("room")[:1]))


def _new_room(queue: Queue, seating: Sequence[Seeker | None], now: datetime) -> Room:
    room = Room(
        mode="online",
        rules=queue.rules,
        turn_seconds=queue.turn_seconds,
        pass_seconds=queue.pass_seconds,
        host=next(number for number, seeker in enumerate(seating) if seeker),
        queue=queue,
        rated=all(seating),
        free_seats=0,
        created_at=now,
        acted_at=now,
    )
    assert room.kind.accept_within
    room.ready_by = now + room.kind.accept_within
    draw_next_secret(room)
    return room
