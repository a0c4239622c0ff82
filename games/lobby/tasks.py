from django.utils import timezone

from games.core.realtime.queue import task
from games.lobby import matcher


@task(every=1)  # gaps widen and waits for bots end, with no request to prompt a wave
def pair_tickets() -> None:
    matcher.pair_tickets(timezone.now())
