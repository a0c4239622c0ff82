"""Rooms in which the operator seats the players, as for a tournament."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.tokens import digest_of
from api_schema.problems import Problem, invalid
from games.core.models import Queue, Room, Seat
from games.core.store.rooms import LoadedRoom, load_room
from games.engine.rules import Rules, written
from games.lobby.ratings.models import RatedSeat, Rating
from games.play.rooms.opening import create_rooms

TURN_SECONDS = 30


class Fixture(NamedTuple):
    players: tuple[UUID, ...]
    rules: Rules
    turn_seconds: int | None  # None for the usual clock
    pass_seconds: int | None
    reference: str
    rated_in: Queue | None = None
    ready_seconds: int | None = None

    def digest(self) -> str:
        """Stored, so that a retry finds its room: a field that was added appears only if set."""
        asked = {
            "players": self.players,
            "rules": written(self.rules),
            "turn_seconds": self.turn_seconds or 0,
            "pass_seconds": self.pass_seconds or 0,
            "reference": self.reference,
        }
        terms = self.rated_in and self.rated_in.name, self.ready_seconds, self.turn_seconds == 0
        if any(terms):
            asked["terms"] = terms
        return digest_of(repr(asked))


@transaction.atomic
def arrange(fixture: Fixture, *, idempotency_key: str = "", now: datetime) -> LoadedRoom:
    """With no key, the same request is a repeat while its room is waiting to start or in play."""
    _hold_players(fixture.players, now)
    digest = fixture.digest()
    request_key = digest_of(f"service:{idempotency_key}") if idempotency_key else None
    if request_key:
        earlier = Room.objects.filter(request_key=request_key).first()
    else:
        same = Room.objects.filter(seats__player__in=fixture.players, request_digest=digest)
        playing = same.filter(match__isnull=False, match__ended_at=None)
        earlier = same.filter(match=None, status="open").first() or playing.first()
    if earlier and earlier.request_digest != digest:
        raise Problem("idempotency_key_reused")
    return load_room((earlier or _open(fixture, request_key, digest, now)).id)


def _hold_players(player_ids: tuple[UUID, ...], now: datetime) -> None:
    wanted = Player.objects.filter(pk__in=player_ids).order_by("pk")
    found = {player.id: player for player in wanted.select_for_update(no_key=True)}
    for seat, player_id in enumerate(player_ids):
        if player_id not in found:
            raise invalid(f"players.{seat}", "unknown", _("There is no such player."))
        if found[player_id].is_banned(now):
            raise invalid(f"players.{seat}", "banned", _("This player is banned."))


def _open(fixture: Fixture, request_key: str | None, digest: str, now: datetime) -> Room:
    queue = fixture.rated_in
    turn, passing = (queue.turn_seconds, queue.pass_seconds) if queue else (TURN_SECONDS, 0)
    room = Room(
        mode="online",
        rules=written(fixture.rules),
        turn_seconds=turn if fixture.turn_seconds is None else fixture.turn_seconds,
        pass_seconds=passing if fixture.pass_seconds is None else fixture.pass_seconds,
        queue=queue,
        rated=queue is not None,
        ready_seconds=fixture.ready_seconds,
        reference=fixture.reference,
        request_key=request_key,
        request_digest=digest,
    )
    seats, stakes = [], []
    for number, player_id in enumerate(fixture.players):
        seats.append(seat := Seat(room=room, number=number, player_id=player_id))
        if queue:
            rating, _new = Rating.objects.get_or_create(player_id=player_id, queue=queue)
            stakes.append(RatedSeat(room=room, seat=number, rating=rating))
            seat.rating = rating.value
    try:
        create_rooms([LoadedRoom(room, seats, set())], now)
    except IntegrityError:  # at the same moment, for other players: the same ones would have waited
        raise Problem("idempotency_key_reused") from None
    RatedSeat.objects.bulk_create(stakes)
    return room
