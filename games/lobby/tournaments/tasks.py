from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import task
from games.lobby.tournaments import running, scheduling


@task(every=settings.DURAK_SWEEP_SECONDS)  # and at a tournament's end, and after its last matches
def tend_tournaments() -> None:
    running.tend(timezone.now())
    scheduling.continue_series(timezone.now())
