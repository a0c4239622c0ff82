"""Making a restored backup safe to play on.

Since the backup was taken, its unfinished hands may have ended and its rooms' next secrets been
used. Either way the secrets were revealed, and whoever kept them could read every card.
"""

from collections import Counter
from datetime import datetime
from uuid import UUID

from api_schema.pages import batches
from games.core.failures import skip_on_error
from games.core.models import Room
from games.play.rooms.table import changing

_BATCH = 1000
_VERSIONS_LOST = 100_000  # at most


def retire_secrets(*, now: datetime) -> Counter[str]:
    """Count the `rooms` that are open, those `renewed`, and the matches `abandoned`."""
    counts: Counter[str] = Counter()
    for batch in batches(Room.objects.filter(status="open").only("id"), _BATCH):
        for room in batch:
            counts["rooms"] += 1
            with skip_on_error(f"renewing room {room.id}"):
                counts["abandoned"] += _renew(room.id, now)
                counts["renewed"] += 1
    return counts


def _renew(room_id: UUID, now: datetime) -> bool:
    with changing(room_id, now=now) as table:
        was_in_play = table.match is not None
        table.abandon("restored", by="system")
        table.renew_secret()
        table.room.version += _VERSIONS_LOST  # apps keep the highest that they have seen
        if table.room.awaits_acceptance:  # it may have been played since, and its people gone
            table.call_off([], "timed_out")
    return was_in_play
