from datetime import datetime, timedelta
from uuid import UUID

from django.db import connection

from games.journal.facts import Fact
from games.journal.reading import READERS
from games.models import JournalEntry
from games.realtime import notify
from games.store.sql import insert

_CLOCK_SKEW = timedelta(hours=1)


def record(fact: Fact, now: datetime) -> None:
    assert connection.in_atomic_block, "a fact commits with the change that makes it true"
    expires_at = now + fact.kept_for
    insert(JournalEntry(type=fact.type, at=now, expires_at=expires_at, data=fact.as_json()))
    if any(reader.prompt and type(fact) in reader.facts for reader in READERS.values()):
        notify.queue_task("read_journal")


def forget_player(player_id: UUID, now: datetime) -> None:
    """Take an erased player out of the facts that are still waiting to be read."""
    erased, passing = str(player_id), JournalEntry.objects.filter(expires_at__lte=now + _CLOCK_SKEW)
    for entry_id, data in passing.filter(data__icontains=erased).values_list("id", "data"):
        entry = JournalEntry.objects.filter(pk=entry_id)
        if erased in data.values():  # it is about them
            entry.delete()
        else:
            entry.update(data={name: _without(erased, value) for name, value in data.items()})


def _without(erased: str, value: object) -> object:
    return [one for one in value if one != erased] if isinstance(value, list) else value
