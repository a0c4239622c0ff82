from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import task
from games.lobby import matcher


@task(every=settings.DURAK_SWEEP_SECONDS)  # and for each new ticket, and when it asks
def pair_tickets() -> None:
    matcher.pair_tickets(timezone.now())
