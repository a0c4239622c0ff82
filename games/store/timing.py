"""When the server next acts in a match. The database holds that time; queues only hurry it."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models.kinds import DEAL_AFTER as DEAL_AFTER
from games.store.loaded import LoadedMatch

NUDGE_AFTER = timedelta(seconds=20)
GRACE = timedelta(seconds=2)  # work this far past its time is late, and the sweep steps in


def due_at(match: LoadedMatch, now: datetime) -> datetime | None:
    status = match.state.status
    if status == "between_hands" and match.kind.deal_after:
        return now + match.kind.deal_after
    if match.bot_to_move:
        return now + timedelta(milliseconds=settings.DURAK_BOT_DELAY_MS)
    if status == "playing" and match.turn_seconds:
        return now + timedelta(seconds=match.turn_seconds)
    return None


def horizon() -> timedelta:
    """Work due this soon is queued with a countdown; the rest waits for a later sweep."""
    return timedelta(seconds=min(2 * settings.DURAK_SWEEP_SECONDS, 600)) + GRACE


def is_near(due: datetime, now: datetime) -> bool:
    return due - now <= horizon()


def sweep_at(due: datetime | None, now: datetime) -> datetime | None:
    if due is None:
        return None
    return due + GRACE if is_near(due, now) else due - horizon()


def schedule_columns(match: LoadedMatch, now: datetime) -> dict[str, datetime | None]:
    waits_for_person = match.state.turn is not None and not match.bot_to_move
    nudges = settings.DURAK_FCM_CREDENTIALS and match.kind.reminds and waits_for_person
    return {
        "due_at": match.due_at,
        "sweep_at": sweep_at(match.due_at, now),
        "nudge_at": now + NUDGE_AFTER if nudges else None,
    }
