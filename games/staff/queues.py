"""Changes to the queues of quick match. Each writes to the trail only if it changed something."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q

from games.core.models import Queue
from games.engine.rules import Rules
from games.lobby.ratings.models import RatedSeat, Result
from games.staff.decisions import Decision, Kind, Subject, add_to_trail

_NUMBERS = ("turn_seconds", "pass_seconds", "position")
_COLUMNS = (*_NUMBERS, "rules", "retired")


def rules_are_fixed(name: str) -> bool:
    """From the moment that a rated match is on offer, since ratings are of one game."""
    begun_or_offered = Q(room__match__isnull=False) | Q(room__status="open")
    at_stake = RatedSeat.objects.filter(begun_or_offered, rating__queue=name)
    return Result.objects.filter(queue=name).exists() or at_stake.exists()


def hold(name: str) -> Queue | None:
    """Keep the matcher away until this transaction ends."""
    return Queue.objects.select_for_update(no_key=True).filter(pk=name).first()


@transaction.atomic
def add(*, queue: Queue, moderator: str, now: datetime) -> None:
    columns = {name: getattr(queue, name) for name in _COLUMNS}
    if Queue.objects.get_or_create(name=queue.name, defaults=columns)[1]:
        settings = ", ".join(f"{name} {value}" for name, value in _settings(queue).items())
        _note(Kind.ADD_QUEUE, moderator, f"{queue.name}: {settings}", now)


@transaction.atomic
def change(*, queue: Queue, moderator: str, now: datetime) -> None:
    """The tickets of a queue that is retired go at the matcher's next wave."""
    was = hold(queue.name)
    assert was, "a queue is never deleted"
    queue.save(update_fields=_COLUMNS)
    old, new = _settings(was), _settings(queue)
    if changes := [f"{name} {old[name]} → {new[name]}" for name in new if old[name] != new[name]]:
        _note(Kind.CHANGE_QUEUE, moderator, f"{queue.name}: {', '.join(changes)}", now)
    if queue.retired != was.retired:
        kind = Kind.RETIRE_QUEUE if queue.retired else Kind.RESTORE_QUEUE
        _note(kind, moderator, queue.name, now)


def _settings(queue: Queue) -> dict[str, object]:
    return Rules(**queue.rules)._asdict() | {name: getattr(queue, name) for name in _NUMBERS}


def _note(kind: Kind, moderator: str, remark: str, now: datetime) -> None:
    add_to_trail(decision=Decision(kind, moderator, remark), subject=Subject(), now=now)
