"""Posting each event to the operator's receiver, in order and at least once.

One sender at a time has the row, by moving its `due_at` on. The position moves only after a
success, so a sender that dies repeats one event at most.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.claims import Backoff, update_claimed
from accounts.tokens import digest_of
from games.core.models import JournalEntry
from games.integration import posting
from games.integration.events import FACTS, ServiceEventJson, events_after
from games.integration.models import Webhook
from games.staff.decisions import Decision, Kind, Subject, add_to_trail

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=posting.DEADLINE_SECONDS + 10)
BACKOFF = Backoff(timedelta(seconds=1), timedelta(minutes=5))
BATCH = 100
TURN = timedelta(seconds=2)  # a worker that is stopping waits for it; the next task goes on


def deliver(clock: Callable[[], datetime]) -> None:
    hook = state(clock())
    if is_gone(hook) or hook.due_at > clock() or not backlog(hook).exists():
        return
    stop_at = clock() + TURN
    with posting.connection() as post, suppress(posting.Interrupted):
        for event in _undelivered(hook):
            if not update_claimed(hook, due_at=clock() + LEASE, gone_digest=""):
                return
            if failure := post(event, clock()):
                _note_failure(hook, failure, clock())
                return
            update_claimed(hook, position=_position_of(event), failures=0, delivered_at=clock())
            if clock() >= stop_at:
                break
    update_claimed(hook, due_at=clock())


def state(now: datetime) -> Webhook:
    return Webhook.objects.get_or_create(pk=1, defaults={"due_at": now})[0]


def is_gone(hook: Webhook) -> bool:
    """Whether this receiver has asked, with a 410, to be sent no more."""
    return hook.gone_digest == digest_of(settings.DURAK_WEBHOOK_URL)


def backlog(hook: Webhook) -> QuerySet[JournalEntry]:
    undelivered = Q(position=None) | Q(position__gt=hook.position)
    return JournalEntry.objects.filter(undelivered, type__in=FACTS)


def next_event(hook: Webhook) -> ServiceEventJson | None:
    return next(iter(events_after(hook.position, 1)), None)


def retry_now(now: datetime) -> None:
    Webhook.objects.filter(failures__gt=0).update(due_at=now, gone_digest="")


def skip(*, event_id: str, by: str, now: datetime) -> bool:
    """Go on to the event after this one, if this one is still the next."""
    hook = state(now)
    event = next_event(hook)
    if not event or event["id"] != event_id:
        return False
    with transaction.atomic():
        waiting = Webhook.objects.filter(position=hook.position)
        if not waiting.update(position=_position_of(event), due_at=now, failures=0, gone_digest=""):
            return False
        decision = Decision(Kind.SKIP_EVENT, by, reason=f"{event['type']} {event_id}")
        add_to_trail(decision=decision, subject=Subject(), now=now)
    return True


def _position_of(event: ServiceEventJson) -> int:
    return int(event["cursor"])


def _undelivered(hook: Webhook) -> Iterator[ServiceEventJson]:
    while events := events_after(hook.position, BATCH):
        yield from events


def _note_failure(hook: Webhook, failure: posting.Failure, now: datetime) -> None:
    wait = max(BACKOFF.after(hook.failures), failure.retry_after)
    if failure.gone:
        logger.error("The webhook's receiver answered 410. Staff can start it again in the admin.")
    else:
        logger.warning("A webhook failed, and will be sent again in %s. %s", wait, failure.error)
    update_claimed(
        hook,
        failures=hook.failures + 1,
        last_error=failure.error,
        failed_at=now,
        due_at=now + wait,
        gone_digest=digest_of(settings.DURAK_WEBHOOK_URL) if failure.gone else "",
    )
