"""Push notifications and account upkeep."""

from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.queue import app, every
from games.services import erasure, nudges
from games.services.push import send


@app.task(name="push")
def push(
    kind: str, room_id: str, player_id: str, device_id: int | None = None, attempt: int = 0
) -> None:
    send(
        kind=kind,
        room_id=UUID(room_id),
        player_id=UUID(player_id),
        device_id=device_id,
        attempt=attempt,
        now=timezone.now(),
    )


@app.task(name="nudge")
def nudge() -> None:
    nudges.claim_due(timezone.now())


@app.task(name="forget_idle_guests")
def forget_idle_guests() -> None:
    erasure.forget_idle_guests(timezone.now())
    nudges.forget_old_reminders(timezone.now())


every(3600, "forget_idle_guests")
if settings.DURAK_FCM_CREDENTIALS:
    every(settings.DURAK_SWEEP_SECONDS, "nudge")
