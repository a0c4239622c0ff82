from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import task
from games.lobby.ratings import listing, results


@task(every=settings.DURAK_SWEEP_SECONDS)
def tend_ratings() -> None:
    results.show_overlooked()
    listing.review_due(timezone.now())
