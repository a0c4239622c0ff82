from django.conf import settings
from django.utils import timezone

from games.journal import reading
from games.realtime.queue import app, every
from games.services.failures import carrying_on


@app.task(name="read_journal")
def read_journal() -> None:
    reading.number_new_facts()
    for reader in reading.READERS.values():
        with carrying_on(f"reading the journal for {reader.name}"):
            reading.catch_up(reader, timezone.now())
    reading.forget_old_facts(timezone.now())


every(settings.DURAK_SWEEP_SECONDS, "read_journal")
