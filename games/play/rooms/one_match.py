"""A player is in one public or rated match at a time.

They are ready in at most one such room, and only while they play in none. That is kept under their
own lock, so a match that starts by somebody else's `ready` need not ask.
"""

from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.prepared import Select
from api_schema.problems import Problem
from games.core.models import Seat
from games.core.models.rooms import SHUT
from games.core.store.rooms import hold_room
from games.play.rooms.table import changing

_SEATS = Seat.objects.filter(Q(room__free_seats__isnull=False) | Q(room__rated=True))
_IN_PLAY = Q(room__match__isnull=False, room__match__ended_at=None)
# Asked for open rooms, a plan made while there were few would go through all of them in a rush.
_OWN = Select(
    lambda player: (
        _SEATS.filter(player=player)
        .exclude(room__status__in=SHUT)
        .values_list("room_id", "ready", "room__match_id", "room__match__ended_at")
    )
)


def seats_in_public_play() -> QuerySet[Seat]:
    return _SEATS.filter(_IN_PLAY, room__status="open")


def sits_among_strangers(player_id: UUID, room_id: UUID) -> bool:
    return any(row[0] == room_id for row in _OWN.rows(player_id))


def require_no_public_match(player_id: UUID, *, but: UUID | None = None) -> None:
    for room_id, _ready, match_id, ended_at in _OWN.rows(player_id):
        if room_id != but and match_id and not ended_at:
            raise Problem("match_in_play", room_id=room_id)


def commit_to(room_id: UUID, player_id: UUID, now: datetime) -> None:
    """Take back their `ready` in other such rooms, and decline any that a queue is offering them.

    With their lock, and before the room's.
    """
    if not (others := [row for row in _OWN.rows(player_id) if row[0] != room_id]):
        return
    pending = [other for other, ready, match_id, _ in others if ready or not match_id]
    for each in sorted([room_id, *pending]):
        hold_room(each)
    require_no_public_match(player_id, but=room_id)  # one of them may just have started
    for other in pending:
        with changing(other, now=now) as table:
            for seat in table.seats_of(player_id):
                seat.ready = False
                if table.room.awaits_acceptance and not table.room.kind.is_arranged:
                    table.call_off([seat], "left")
