from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.realtime.queue import app, every
from games.services import nudges
from games.services.push import send, send_due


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


@app.task(name="send_pushes")
def send_pushes() -> None:
    send_due(timezone.now)


@app.task(name="nudge")
def nudge() -> None:
    nudges.claim_due(timezone.now())


if settings.DURAK_FCM_CREDENTIALS:
    every(settings.DURAK_SWEEP_SECONDS, "nudge")
    every(settings.DURAK_SWEEP_SECONDS, "send_pushes")
