"""Changes to the queues of quick match. Each writes to the trail only if it changed something."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q

from games.core.models import Queue
from games.core.realtime import notify
from games.engine.rules import HAND_OPTIONS, Rules, written
from games.lobby.ratings.models import RatedSeat, Result
from games.lobby.titles import LANGUAGES
from games.lobby.tournaments.models import UNFINISHED, Tournament
from games.staff.decisions import Decision, Kind, Subject, add_to_trail

# A queue's match is always a single hand.
OPTIONS = tuple(name for name in HAND_OPTIONS if name != "next_leader")

_SETTINGS = ("turn_seconds", "pass_seconds", "position", "bots_after", "gated")
_COLUMNS = (*_SETTINGS, "titles", "rules", "retired")


def rules_are_fixed(name: str) -> bool:
    """From the moment that a rated match is on offer, since ratings are of one game, or that
    a tournament has been announced."""
    begun_or_offered = Q(room__match__isnull=False) | Q(room__status="open")
    at_stake = RatedSeat.objects.filter(begun_or_offered, rating__queue=name)
    announced = Tournament.objects.filter(queue=name, state__in=UNFINISHED)
    return Result.objects.filter(queue=name).exists() or at_stake.exists() or announced.exists()


def blank(name: str = "") -> Queue:
    """What a new one begins as."""
    last = Queue.objects.count() + 1
    return Queue(name, rules=written(Rules()), turn_seconds=30, pass_seconds=10, position=last)


def hold(name: str) -> Queue | None:
    """Keep the matcher away until this transaction ends."""
    return Queue.objects.select_for_update(no_key=True).filter(pk=name).first()


@transaction.atomic
def add(*, queue: Queue, moderator: str, now: datetime) -> None:
    columns = {name: getattr(queue, name) for name in _COLUMNS}
    if Queue.objects.get_or_create(name=queue.name, defaults=columns)[1]:
        given = (each for each in _settings(queue).items() if each[1] is not None)
        settings = ", ".join(f"{name} {value}" for name, value in given)
        _note(Kind.ADD_QUEUE, moderator, f"{queue.name}: {settings}", now)


@transaction.atomic
def change(*, queue: Queue, moderator: str, now: datetime) -> None:
    """The matcher ends the tickets that can no longer be used."""
    was = hold(queue.name)
    assert was, "a queue is never deleted"
    queue.save(update_fields=_COLUMNS)
    notify.queue_task("pair_tickets")
    old, new = _settings(was), _settings(queue)
    if changes := [f"{name} {old[name]} → {new[name]}" for name in new if old[name] != new[name]]:
        _note(Kind.CHANGE_QUEUE, moderator, f"{queue.name}: {', '.join(changes)}", now)
    if queue.retired != was.retired:
        kind = Kind.RETIRE_QUEUE if queue.retired else Kind.RESTORE_QUEUE
        _note(kind, moderator, queue.name, now)


def _settings(queue: Queue) -> dict[str, object]:
    titles = {f"title in {code}": queue.titles.get(code) for code in LANGUAGES}
    own = {name: getattr(queue, name) for name in _SETTINGS}
    return Rules(**queue.rules)._asdict() | own | titles


def _note(kind: Kind, moderator: str, remark: str, now: datetime) -> None:
    add_to_trail(decision=Decision(kind, moderator, remark), subject=Subject(), now=now)
