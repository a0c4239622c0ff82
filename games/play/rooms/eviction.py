"""Taking a banned or erased player out of a room. A damaged match does not prevent it."""

import logging
from datetime import datetime
from uuid import UUID

from django.db import IntegrityError

from api_schema.problems import Problem
from games.core.models import Participant, Room, Seat
from games.core.store import write
from games.core.store.loaded import BrokenLog
from games.core.store.rooms import hold_room, load_room
from games.engine.moves import AbandonReason
from games.play.matches.commit import announce
from games.play.rooms.seats import unseat
from games.play.rooms.table import STAND_IN_LEVEL, changing

logger = logging.getLogger(__name__)

# The log cannot be read, goes on past its row, or has ended though its row has not.
_DAMAGE = (BrokenLog, IntegrityError, Problem)


def evict(*, room_id: UUID, player_id: UUID, reason: AbandonReason, by: str, now: datetime) -> None:
    """With the player's lock. It counts as leaving."""
    try:
        with changing(room_id, now=now) as table:
            if table.room.status == "open" and table.seats_of(player_id):
                unseat(table, player_id, reason=reason, by=by)
    except _DAMAGE:
        logger.error("The match in room %s is damaged. Run `durak audit`.", room_id)
        _leave_damaged_match(room_id, player_id)


def _leave_damaged_match(room_id: UUID, player_id: UUID) -> None:
    """Its log is left as evidence. If it is ever mended, a bot plays on."""
    hold_room(room_id)
    loaded = load_room(room_id)
    room, to_bot = loaded.room, {"bot": STAND_IN_LEVEL, "away": "left"}
    if not (room.match_id and loaded.seats_of(player_id)):
        return
    seats = Seat.objects.filter(room=room, player=player_id)
    seats.update(player=None, in_match=False, vacated=True, ready=False, entropy="", **to_bot)
    dealt_in = Participant.objects.filter(match=room.match_id, player=player_id)
    dealt_in.update(deserted=room.kind.quitting_loses, **to_bot)
    if loaded.player_ids == [player_id]:
        Room.objects.filter(pk=room_id).update(status="closed", free_seats=None, ready_by=None)
    write.make_stale(room.match_id)
    announce(room_id)
