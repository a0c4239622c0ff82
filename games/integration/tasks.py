from django.conf import settings
from django.utils import timezone

from games.core.realtime.queue import task
from games.integration import webhooks


@task(every=1 if settings.DURAK_WEBHOOK_URL else None)
def deliver_webhooks() -> None:
    if settings.DURAK_WEBHOOK_URL:
        webhooks.deliver(timezone.now)
