"""Raising a flag, or bringing an open one up to date."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from games.lobby.ratings.models import Rating
from games.staff.fair_play.models import Flag

_EVER = datetime(2000, 1, 1, tzinfo=UTC)


class Finding(NamedTuple):
    evidence: Mapping[str, object]
    match_ids: Sequence[UUID]
    other_id: UUID | None = None


Detector = Callable[[Rating, datetime], Finding | None]  # in the matches that ended since then


def judge(rating: Rating, kind: Flag.Kind, detect: Detector, now: datetime) -> None:
    """What a moderator has decided on counts no more, so a flag comes back only on new matches."""
    whose = {"player_id": rating.player_id, "queue_id": rating.queue_id, "kind": kind}
    earlier = dict(Flag.objects.filter(**whose).values_list("id", "closed_by__at"))
    if not (found := detect(rating, max(filter(None, earlier.values()), default=_EVER))):
        return
    columns = {
        "evidence": found.evidence,
        "match_ids": list(map(str, found.match_ids)),
        "other_id": found.other_id,
    }
    if still_open := [key for key, closed_at in earlier.items() if not closed_at]:
        Flag.objects.filter(pk__in=still_open, closed_by=None).update(**columns)
    else:
        Flag.objects.bulk_create([Flag(**whose, **columns, raised_at=now)], ignore_conflicts=True)
