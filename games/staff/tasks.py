from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import HOUSEKEEPING, task
from games.staff import erasure, sanctions
from games.staff.personal_data import offers


@task(every=settings.DURAK_SWEEP_SECONDS)
def end_spent_bans() -> None:
    sanctions.end_spent_bans(timezone.now())


@task(every=3600, lane=HOUSEKEEPING)
def forget_old_offers() -> None:
    offers.forget_old_offers(timezone.now())


@task(every=3600, lane=HOUSEKEEPING)
def forget_idle_guests() -> None:
    erasure.forget_idle_guests(timezone.now())
