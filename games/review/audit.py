"""Replaying stored matches to see that nothing in them has changed."""

import logging
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from games.core.models import Match
from games.core.store import archive, audits
from games.core.store.archive import StoredMatch
from games.core.store.checks import WrongColumns, fault_of
from games.core.store.keys import public_keys
from games.core.store.rooms import hold_room
from games.proof.faults import Fault

logger = logging.getLogger(__name__)

MOST_PER_TURN = 2000


class Outcome(NamedTuple):
    match_id: UUID
    fault: Fault | None
    repaired: bool = False


def played_since(since: datetime | None) -> QuerySet[Match]:
    if since is None:
        return Match.objects.all()
    return Match.objects.filter(Q(created_at__gte=since) | Q(moved_at__gte=since))


def audit(
    matches: QuerySet[Match],
    *,
    keys: Collection[str] | None = None,
    repair: bool = False,
    clock: Callable[[], datetime],
) -> Iterator[Outcome]:
    """Check each match and record how it fared. `keys` are by default all that have signed here."""
    for batch in archive.in_batches(matches):
        signers = keys or public_keys()
        passed, suspects = [], []
        for stored in batch:
            if fault_of(stored, signers):
                suspects.append(stored)
            else:
                passed.append(stored)
        audits.record_passes(passed, clock())
        yield from (Outcome(stored.id, None) for stored in passed)
        for stored in suspects:
            yield _look_again(stored, keys, repair=repair, now=clock())


def audit_one(match_id: UUID, clock: Callable[[], datetime]) -> None:
    _audit_and_log(Match.objects.filter(pk=match_id), clock)


def audit_newly_ended(clock: Callable[[], datetime]) -> None:
    waiting = Match.objects.filter(audited_at=None, ended_at__isnull=False).order_by("ended_at")
    oldest = list(waiting.values_list("id", flat=True)[:MOST_PER_TURN])
    for start in range(0, len(oldest), archive.MATCHES_PER_BATCH):
        batch = Match.objects.filter(pk__in=oldest[start : start + archive.MATCHES_PER_BATCH])
        _audit_and_log(batch, clock)


def _audit_and_log(matches: QuerySet[Match], clock: Callable[[], datetime]) -> None:
    for match_id, fault, _ in audit(matches, clock=clock):
        if fault:
            logger.error("Match %s failed its audit: %s", match_id, fault.message)


@transaction.atomic
def _look_again(
    suspect: StoredMatch, keys: Collection[str] | None, *, repair: bool, now: datetime
) -> Outcome:
    """Under lock, since a move made between reading the row and the log looks like a fault."""
    hold_room(suspect.row["room_id"])
    stored = archive.held_still(suspect.id)
    fault = fault_of(stored, keys or public_keys())
    repaired = repair and isinstance(fault, WrongColumns) and _rebuild(stored.id, fault, now)
    if fault and not repaired:
        audits.record_fault(stored.id, fault, now)
    else:
        audits.record_passes([stored], now)
    return Outcome(stored.id, fault, repaired)


def _rebuild(match_id: UUID, wrong: WrongColumns, now: datetime) -> bool:
    try:
        with transaction.atomic():
            audits.rebuild(match_id, wrong, now)
    except IntegrityError:  # it would be in play again, in a room that has moved on to another
        return False
    return True
