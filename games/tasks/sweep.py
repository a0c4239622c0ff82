from django.conf import settings
from django.utils import timezone

from games.realtime.queue import app, every
from games.services import clocks, due, expiry, presence
from games.services.failures import carrying_on

DUTIES = (due.claim_overdue, presence.forget_silent_nodes, expiry.expire_idle_rooms)


@app.task(name="sweep")
def sweep() -> None:
    """Find in the database whatever a queue has lost or never held."""
    clocks.pulse("sweep", timezone.now())
    for duty in DUTIES:
        with carrying_on(duty.__name__):
            duty(timezone.now())


every(settings.DURAK_SWEEP_SECONDS, "sweep")
