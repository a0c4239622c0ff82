"""Knowing when people could act, so that nobody pays for time in which they could not.

Silence proves nothing, so a deadline is enforced only once every web node has reported that it was
serving up to then. An outage, however short, starts every wait afresh.
"""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction

from accounts.prepared import Select
from games.core.maintenance.notices import read_notice
from games.core.models import Liveness, Node, Outage

MAINTENANCE = "maintenance"  # as the `part` of an outage, in which matches in play went on
LONG_AGO = datetime.fromtimestamp(0, UTC)
_REPORTS = Select(lambda: Node.objects.exclude(reported_at=None).values_list("reported_at"))
_PARTS = Select(lambda: Liveness.objects.values_list("part", "at", "resumed_at"))


class Uptime(NamedTuple):
    """The latest stretch of time in which everybody is known to have been able to act."""

    since: datetime
    until: datetime


def uptime(now: datetime) -> Uptime:
    # The nodes first: a report commits together with the end of the outage that it tells of.
    reported = min((at for [at] in _REPORTS.rows()), default=None)
    since, until = LONG_AGO, reported or now
    for part, at, resumed_at in _PARTS.rows():
        since = max(since, resumed_at or since)
        until = min(until, at if part == "web" else at + longest_silence())
    return Uptime(since, min(until, now))


def longest_silence() -> timedelta:
    """A part of the service that is silent for longer was down."""
    return timedelta(seconds=2 * settings.DURAK_SWEEP_SECONDS + 2)


def pauses(since: datetime, now: datetime) -> list[tuple[datetime, datetime]]:
    """When people could not play, in order and without overlaps. The last may not be over."""
    # These two first: a pause that ends meanwhile is then found twice, and not missed.
    known_until, maintenance_since = uptime(now).until, read_notice().maintenance_since
    found = list(Outage.objects.filter(until__gt=since).values_list("since", "until"))
    if now - known_until > longest_silence():
        found.append((known_until, now))
    if maintenance_since:
        found.append((maintenance_since, now))
    apart = []
    for start, end in sorted(found):
        if end > since:
            apart.append((max(start, since), end))
            since = end
    return apart


def spares_idle_rooms(now: datetime) -> bool:
    """For as long after an outage as it lasted, so that people have the time to come back."""
    return Liveness.objects.filter(spares_until__gt=now).exists() or (
        uptime(now).until < now - longest_silence()
    )


@transaction.atomic
def report_node(node_id: UUID, name: str, now: datetime, *, interrupted: bool) -> None:
    """A web node has been serving since its last report, or says that it was interrupted."""
    serving = Node.objects.filter(reported_at__gte=now - longest_silence())
    note_alive("web", now, resumed=interrupted or not serving.exists())
    Node.objects.bulk_create(
        [Node(id=node_id, name=name, seen_at=now, reported_at=now)],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["name", "seen_at", "reported_at"],
    )


@transaction.atomic(savepoint=False)
def note_alive(part: str, now: datetime, *, resumed: bool = False) -> None:
    """Note that a part works."""
    last, _new = Liveness.objects.select_for_update().get_or_create(part=part, defaults={"at": now})
    if (silence := now - last.at) > longest_silence():
        Node.objects.update(seen_at=now)  # they could not report either
        spared = min(silence, timedelta(seconds=settings.DURAK_ROOM_TTL_SECONDS))
        last.spares_until = max(now + spared, last.spares_until or now)
    if resumed or silence > longest_silence():
        last.resumed_at = max(now, last.resumed_at or now)
        if silence > timedelta(0):
            Outage.objects.create(part=part, since=last.at, until=now)
    last.at = max(now, last.at)
    last.save()


def note_outage(since: datetime, now: datetime) -> None:
    """One that ends now, and that no node will report."""
    Liveness.objects.filter(part="web").exclude(resumed_at__gt=now).update(resumed_at=now)
    Outage.objects.create(part="node", since=since, until=now)
