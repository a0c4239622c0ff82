"""Telling a person of something in a room, on each of their devices. It holds no cards or names."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import fcm, limits
from accounts.models import Device
from api_schema.problems import Problem
from games.realtime import notify
from games.store.rooms import LoadedRoom, load_room

TEXTS = {
    "joined": _("Someone has joined your table."),
    "new_round": _("Your table is asking for a new round."),
    "your_turn": _("It is your turn."),
}
RETRY_AFTER = (timedelta(minutes=1), timedelta(minutes=5))


def send(
    *,
    kind: str,
    room_id: UUID,
    player_id: UUID,
    device_id: int | None = None,
    attempt: int = 0,
    now: datetime,
) -> None:
    """A retry names the one device that was missed, and is dropped if the news is stale by then."""
    devices = Device.objects.filter(player_id=player_id).order_by("pk")
    if device_id:
        devices = devices.filter(pk=device_id)
    if not settings.DURAK_FCM_CREDENTIALS or not devices:
        return
    loaded = load_room(room_id)
    if not _is_news(kind, loaded, player_id, now):
        return
    if not attempt and _is_pestering(kind, room_id, player_id):
        return
    for device in devices:
        outcome = fcm.send(device.push_token, _notification(kind, loaded, device.locale))
        if outcome is fcm.Outcome.DEAD_TOKEN:
            Device.objects.filter(push_digest=device.push_digest).delete()
        elif outcome is fcm.Outcome.TRY_LATER and attempt < len(RETRY_AFTER):
            again = kind, str(room_id), str(player_id), device.pk, attempt + 1
            notify.queue_task("push", *again, eta=now + RETRY_AFTER[attempt])


def _is_news(kind: str, loaded: LoadedRoom, player_id: UUID, now: datetime) -> bool:
    seat = next(iter(loaded.seats_of(player_id)), None)
    if loaded.room.status != "open" or not seat or not seat.player or seat.player.is_banned(now):
        return False
    if kind == "your_turn":
        match = loaded.room.match
        waiting = match is not None and match.turn == seat.number and not seat.bot
        return waiting and player_id not in loaded.online
    if kind == "new_round":
        return not seat.ready and any(other.ready for other in loaded.people)
    return True


def _is_pestering(kind: str, room_id: UUID, player_id: UUID) -> bool:
    """Someone could join and leave, or ask and take it back, all day."""
    try:
        if kind != "your_turn":
            limits.spend("notifications", f"{room_id}:{player_id}")
    except Problem:
        return True
    return False


def _notification(kind: str, loaded: LoadedRoom, locale: str) -> fcm.Notification:
    room, match = loaded.room, loaded.room.match
    data = {  # Firebase carries only strings
        "kind": kind,
        "room_id": str(room.id),
        "match_id": str(match.id) if match else "",
        "seq": str(match.seq) if match else "",
    }
    with translation.override(locale):
        return fcm.Notification(str(TEXTS[kind]), data, thread=str(room.id))
