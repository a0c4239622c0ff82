from datetime import datetime
from uuid import UUID

from django.db import transaction

from api_schema.problems import Problem
from games.core.realtime import notify
from games.core.store import read, write
from games.core.store.loaded import LoadedMatch
from games.play.access import require_open


@transaction.atomic
def skip_ahead(*, match_id: UUID, seat: int, now: datetime) -> LoadedMatch:
    """For a person who is out: have the bots that are left finish the hand with no delay."""
    match = read.lock(match_id)
    require_open(match.room_status)
    if match.may_skip(seat):
        match = write.skip_hand(match, now)
        notify.work_due(match, now)
    elif match.skipped_hand != len(match.position.checkpoints):  # else it is a repeat
        raise Problem("move_not_available")
    return match
