from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import task
from games.lobby.standings import seasons


@task(every=settings.DURAK_SWEEP_SECONDS)
def close_seasons() -> None:
    seasons.close_due(timezone.now())
