from django.conf import settings
from django.utils import timezone

from games.realtime.queue import app, every
from games.services import tallies
from games.services.audit import audit_newly_ended


@app.task(name="audit")
def audit() -> None:
    audit_newly_ended(timezone.now)
    tallies.count_overlooked()


every(min(6 * settings.DURAK_SWEEP_SECONDS, 600), "audit")
