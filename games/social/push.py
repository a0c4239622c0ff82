"""Telling a person of a room or a tournament on each of their devices, with no cards or names.

Facts in the journal become `Push` rows, and a row stays until its notification has been sent. So
none is lost, and one is sent twice only if a worker dies in between; the second replaces the first.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import fcm, limits
from accounts.blocks import blockers_of
from accounts.claims import Backoff, claim
from accounts.models import Block, Device, Player
from api_schema.problems import Problem
from games.core.failures import skip_on_error
from games.core.journal.facts import (
    Fact,
    Invited,
    PlayerSeated,
    RoundRequested,
    StoodIn,
    TournamentDue,
    TurnOverdue,
)
from games.core.journal.reading import Reader
from games.core.models import Presence, Push, Seat
from games.core.realtime import notify
from games.core.store.rooms import LoadedRoom, load_room
from games.lobby.tournaments.entries import entries_of
from games.social.invitations import is_invited

TEXTS = {
    "invitation": _("A friend has invited you to a table."),
    "joined": _("Someone has joined your table."),
    "new_round": _("Your table is asking for a new round."),
    "stand_in": _("A bot is playing for you. Come back to take your seat."),
    "tournament": _("Your tournament is about to start."),
    "your_turn": _("It is your turn."),
}
BACKOFF = Backoff(timedelta(minutes=1), timedelta(minutes=5), factor=5)
MOST_ATTEMPTS = 3


def owe_pushes(facts: Sequence[Fact], now: datetime) -> None:
    for fact in facts if settings.DURAK_FCM_CREDENTIALS else ():
        if isinstance(fact, TournamentDue):
            _owe_entrants(fact, now)
            continue
        kind, room_id, players = _news_in(fact)
        for player_id in players:
            _owe(kind, room_id, player_id, now)


READER = Reader(
    "push",
    (Invited, PlayerSeated, RoundRequested, StoodIn, TournamentDue, TurnOverdue),
    owe_pushes,
    prompt=bool(settings.DURAK_FCM_CREDENTIALS),
)


def send_due(clock: Callable[[], datetime]) -> None:
    """Several threads may do this at once: each takes a row by moving its time on."""
    while push := Push.objects.filter(due_at__lte=clock()).order_by("due_at", "id").first():
        if claim(push, BACKOFF, clock()):
            with skip_on_error("sending a notification"):
                if push.attempts > MOST_ATTEMPTS or _attempt(push, clock()):
                    push.delete()


def _news_in(fact: Fact) -> tuple[str, UUID, Sequence[UUID]]:
    match fact:
        case PlayerSeated():
            return "joined", fact.room_id, fact.others
        case RoundRequested():
            blockers = blockers_of(fact.player_id, among=fact.others)
            return "new_round", fact.room_id, [one for one in fact.others if one not in blockers]
        case Invited():
            return "invitation", fact.room_id, [fact.player_id]
        case StoodIn():
            return "stand_in", fact.room_id, [fact.player_id]
        case TurnOverdue():
            return "your_turn", fact.room_id, [fact.player_id]
    raise TypeError(fact.type)


def _owe(kind: str, room_id: UUID, player_id: UUID, now: datetime) -> None:
    devices = Device.objects.filter(player_id=player_id).order_by("pk").values_list("pk", flat=True)
    if devices and not _is_pestering(kind, room_id, player_id):
        Push.objects.bulk_create(
            Push(kind=kind, room_id=room_id, device_id=device, due_at=now) for device in devices
        )
        notify.queue_task("send_pushes")


def _owe_entrants(fact: TournamentDue, now: datetime) -> None:
    devices = Device.objects.filter(player__in=fact.player_ids).values_list("pk", flat=True)
    Push.objects.bulk_create(
        Push(kind="tournament", tournament_id=fact.tournament, device_id=device, due_at=now)
        for device in devices
    )
    notify.queue_task("send_pushes")


def _attempt(push: Push, now: datetime) -> bool:
    """Whether that is the end of it: sent, refused for good, or no longer true."""
    if not (device := Device.objects.filter(pk=push.device_id).first()):
        return True
    with translation.override(device.locale):
        notification = _as_of_now(push, device.player_id, now)
    if not notification:
        return True
    outcome = fcm.send(device.push_token, notification)
    if outcome is fcm.Outcome.DEAD_TOKEN:
        Device.objects.filter(push_digest=device.push_digest).delete()
    return outcome is not fcm.Outcome.TRY_LATER or push.attempts == MOST_ATTEMPTS


def _as_of_now(push: Push, player_id: UUID, now: datetime) -> fcm.Notification | None:
    if push.tournament_id:
        return (
            _of_tournament(push.tournament_id) if _is_due(push.tournament_id, player_id) else None
        )
    assert push.room_id
    loaded = load_room(push.room_id)
    return _of_room(push.kind, loaded) if _is_news(push.kind, loaded, player_id, now) else None


def _is_due(tournament_id: UUID, player_id: UUID) -> bool:
    """They are still in it, and have yet to play."""
    entry = entries_of(tournament_id).filter(player=player_id, disqualified=False, matches=0)
    return entry.filter(board__tournament__state="open", player__banned_at=None).exists()


def _is_news(kind: str, loaded: LoadedRoom, player_id: UUID, now: datetime) -> bool:
    seat = next(iter(loaded.seats_of(player_id)), None)
    if kind == "invitation":
        return is_invited(loaded.room.id, player_id, now) and _would_miss_invitation(player_id, now)
    if loaded.room.status != "open" or not seat or not seat.player or seat.player.is_banned(now):
        return False
    if kind == "your_turn":
        match = loaded.room.match
        waiting = match is not None and seat.number in match.waiting and not seat.bot
        return waiting and player_id not in loaded.online
    if kind == "stand_in":
        return seat.bot is not None and player_id not in loaded.online
    if kind == "joined":  # in a queue's room, they were all seated at once
        return not loaded.room.queue_id and bool(_company_of(player_id, loaded))
    if kind == "new_round":
        return not seat.ready and any(other.ready for other in _company_of(player_id, loaded))
    return True


def _company_of(player_id: UUID, loaded: LoadedRoom) -> list[Seat]:
    """The other people at the table, but for those whom this player has blocked."""
    blocks = Block.objects.filter(blocker=player_id, blocked__in=loaded.player_ids)
    unheard = {player_id, *blocks.values_list("blocked_id", flat=True)}
    return [seat for seat in loaded.people if seat.player_id not in unheard]


def _would_miss_invitation(player_id: UUID, now: datetime) -> bool:
    """Only the player's own socket tells of one. A room's does not."""
    if Presence.objects.filter(player=player_id, room=None).exists():
        return False
    player = Player.objects.filter(pk=player_id).first()
    return player is not None and not player.is_banned(now)


def _is_pestering(kind: str, room_id: UUID, player_id: UUID) -> bool:
    """Someone could join and leave, or ask and take it back, all day."""
    try:
        if kind in ("joined", "new_round"):
            limits.spend("notifications", f"{room_id}:{player_id}")
    except Problem:
        return True
    return False


def _of_tournament(tournament_id: UUID) -> fcm.Notification:
    key, no_room = str(tournament_id), dict.fromkeys(("room_id", "match_id", "seq"), "")
    data = {"kind": "tournament", "tournament": key, **no_room}
    return fcm.Notification(str(TEXTS["tournament"]), data, thread=key, page=f"/tournaments/{key}")


def _of_room(kind: str, loaded: LoadedRoom) -> fcm.Notification:
    room, match = loaded.room, loaded.room.match
    data = {  # Firebase carries only strings
        "kind": kind,
        "room_id": str(room.id),
        "match_id": str(match.id) if match else "",
        "seq": str(match.seq) if match else "",
    }
    page = "/friends" if kind == "invitation" else f"/play/{room.id}"  # the invited have no seat
    return fcm.Notification(str(TEXTS[kind]), data, thread=str(room.id), page=page)
