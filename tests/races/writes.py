"""Three players around one room, and the writes that they, a moderator or a worker can make."""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.utils import timezone

from accounts.avatars import AVATARS
from games.core.models import Room, Seat
from games.core.tasks import read_journal
from games.staff import sanctions
from games.staff.decisions import Decision, Kind, Subject, carry_out
from games.staff.models import Report
from games.staff.personal_data.offers import KEPT_FOR, forget_old_offers
from tests.staff.scenes import lobby, report
from tests.support.api import some_move, start_match
from tests.support.queues import offer_room, pair, quick_match

SCENES = {
    "private room": lambda *two: lobby(*two, rules={"seats": 3}),
    "listed table": lambda *two: lobby(*two, rules={"seats": 3}, listed=True),
    "match": start_match,
    "offer": offer_room,
    "rated match": lambda *two: quick_match(*two)[0],
}


def set_scene(name, people):
    """The first two sit together and have reported each other. All are friends."""
    one, other, third = people
    room = SCENES[name](one, other)
    for asker in people:
        for friend in people:
            if friend is not asker:
                asker.put(f"/me/friends/{friend.id}")
    report(one, other, room, note=f"{other.name} stalls")
    report(other, one, room, note=f"{one.name} stalls")
    one.call("POST", f"/rooms/{room['id']}/invitations", {"player_id": third.id})
    return room["id"]


def writes(me, you, room_id):
    """By name, each ready to be made. What they need to know is read beforehand, as an app does."""
    room, path = Room.objects.get(pk=room_id), f"/rooms/{room_id}"
    seats = Seat.objects.filter(room=room).values_list("player", "number")
    mine, yours = (dict(seats).get(UUID(person.id), 2) for person in (me, you))
    filed = Report.objects.filter(player=you.id).values_list("id", flat=True).first()
    subject = Subject(UUID(you.id), room.id, room.match_id, filed)
    now, call = timezone.now(), partial(partial, me.call)

    def decide(kind, until=None):
        decision = Decision(kind, "anna", f"See {me.name} and {you.name}", until)
        return partial(carry_out, decision=decision, subjects=[subject], now=now)

    def move(**body):
        view = me.call("GET", f"/matches/{room.match_id}") if room.match_id else None
        if not (view and view.status == 200 and (legal := body or some_move(view.body))):
            return view
        moves = f"/matches/{room.match_id}/moves"
        return me.call("POST", moves, {"after": view.body["seq"], **legal})

    complaint = {"player_id": you.id, "room_id": room_id, "reason": "other", "note": you.name}
    return {
        "open a room": call("POST", "/rooms", {"mode": "online", "listed": True}),
        "join by invite": call("POST", f"/invites/{room.invite_code or 'none'}/join"),
        "join": call("POST", f"{path}/join"),
        "leave": call("DELETE", f"{path}/seats/{mine}"),
        "bar": call("DELETE", f"{path}/seats/{yours}?occupant={you.id}&bar=true"),
        "seat a bot": call("PUT", f"{path}/seats/2", {"bot": "easy"}),
        "resize": call("PATCH", path, {"rules": {"seats": 2}}),
        "ready": call("POST", f"{path}/ready", {"commitment": room.next_commitment}),
        "move": move,
        "resign": partial(move, type="resign"),
        "take a ticket": call("PUT", "/me/ticket", {"queue": "duel"}),
        "cancel a ticket": call("DELETE", "/me/ticket"),
        "befriend": call("PUT", f"/me/friends/{you.id}"),
        "unfriend": call("DELETE", f"/me/friends/{you.id}"),
        "invite": call("POST", f"{path}/invitations", {"player_id": you.id}),
        "decline": call("DELETE", f"/me/invitations/{room_id}"),
        "block": call("PUT", f"/me/blocks/{you.id}"),
        "unblock": call("DELETE", f"/me/blocks/{you.id}"),
        "report": call("POST", "/reports", complaint),
        "change avatar": call("PATCH", "/me", {"avatar": AVATARS[0]}),
        "add a device": call("PUT", "/me/devices/phone", {"platform": "ios", "token": "shared"}),
        "delete the account": call("DELETE", "/me"),
        "ban": decide(Kind.BAN, now + timedelta(hours=1)),
        "lift a ban": decide(Kind.LIFT_BAN),
        "remove": decide(Kind.REMOVE_PLAYER),
        "erase": decide(Kind.ERASE),
        "unrank": decide(Kind.UNRANK),
        "close the room": decide(Kind.CLOSE_ROOM),
        "abandon": decide(Kind.ABANDON_MATCH),
        "pair": pair,
        "read the journal": read_journal,
        "end bans": partial(sanctions.end_spent_bans, now + timedelta(hours=2)),
        "forget offers": partial(forget_old_offers, now + 2 * KEPT_FOR),
    }
