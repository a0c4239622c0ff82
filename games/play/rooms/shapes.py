from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.conf import settings

from accounts.shapes import person
from games.core.models.kinds import Mode
from games.core.models.rooms import RoomStatus
from games.core.store.rooms import LoadedRoom
from games.engine.rules import Rules
from games.play.matches.shapes import OccupantJson
from games.proof.shapes import RulesJson


class InviteLinkJson(TypedDict):
    code: str
    url: str


class RoomSeatJson(OccupantJson):
    ready: Annotated[bool, "This person has asked for the next match."]
    online: Annotated[bool, "This person has a socket open on the room."]
    duraks: Annotated[int, "Hands that its holder has lost in this room, over all its matches."]
    rating: Annotated[int | None, "Its holder's, in the `queue` that made this room."]


class RoomJson(TypedDict):
    id: UUID
    version: Annotated[int, "Grows with each change: keep the copy with the highest."]
    mode: Mode
    status: RoomStatus
    rules: RulesJson
    turn_seconds: Annotated[int, "0 is no clock."]
    pass_seconds: Annotated[int, "The time to throw in or say `done`. 0 is `turn_seconds`."]
    host: Annotated[int, "The host's seat."]
    your_seats: Sequence[int]
    invite: Annotated[InviteLinkJson | None, "In `online` rooms."]
    seats: Sequence[RoomSeatJson]
    match_id: Annotated[UUID | None, "The latest match, if the caller is in it or watching it."]
    in_play: Annotated[bool, "Its latest match is unfinished."]
    next_commitment: Annotated[str, "Binds the server to the next match's deals."]
    expires_at: datetime
    listed: Annotated[bool, "Anyone may find it, sit down and watch."]
    queue: Annotated[str | None, "The queue that made or rates it. It has no host or invite."]
    tournament: Annotated[UUID | None, "In which its match earns points. Quitting loses."]
    plays_once: Annotated[bool, "There is no rematch: it is arranged, gated or a tournament's."]
    rated: Annotated[bool, "Its first match is rated, and no second has begun."]
    ready_by: Annotated[datetime | None, "When those who are not ready lose their seats."]
    arranged: Annotated[bool, "The operator chose its players. It has no host, and one match."]
    reference: Annotated[str | None, "The operator's label for a room that it arranged."]


class RoomRowJson(RoomJson):
    your_turn: bool


class InviteJson(TypedDict):
    room_id: Annotated[UUID, "To watch it, with the code as `invite`."]
    rules: RulesJson
    turn_seconds: int
    pass_seconds: int
    host_name: str
    free_seats: int


def room(loaded: LoadedRoom, player_id: UUID) -> RoomJson:
    return _room(loaded, loaded.viewer(player_id).seats)


def watched_room(loaded: LoadedRoom, match_id: UUID | None) -> RoomJson:
    """`match_id` is the match that the watcher is shown."""
    return {**_room(loaded, ()), "match_id": match_id}


def _room(loaded: LoadedRoom, own: Sequence[int]) -> RoomJson:
    row = loaded.room
    return {
        "id": row.id,
        "version": row.version,
        "mode": row.mode,
        "status": row.status,
        "rules": Rules(**row.rules)._asdict(),
        "turn_seconds": row.turn_seconds,
        "pass_seconds": row.pass_seconds,
        "host": row.host,
        "your_seats": own,
        "invite": _invite_link(row.invite_code) if row.invite_code and own else None,
        "seats": seats_of(loaded),
        "match_id": row.match_id if any(loaded.seats[number].in_match for number in own) else None,
        "in_play": row.in_play,
        "next_commitment": row.next_commitment,
        "expires_at": row.expires_at,
        "listed": row.listed,
        "queue": row.queue_id,
        "tournament": row.tournament_id,
        "plays_once": row.plays_once,
        "rated": row.rated,
        "ready_by": row.ready_by,
        "arranged": row.kind.is_arranged,
        "reference": row.reference or None,
    }


def seats_of(loaded: LoadedRoom) -> list[RoomSeatJson]:
    return [
        {
            "seat": seat.number,
            "player": person(seat.player) if seat.player else None,
            "bot": seat.bot,
            "away": seat.away if seat.bot and loaded.room.in_play else None,
            "ready": seat.ready,
            "online": seat.player_id in loaded.online,
            "duraks": seat.duraks,
            "rating": seat.rating if seat.player_id else None,
        }
        for seat in loaded.seats
    ]


def room_row(loaded: LoadedRoom, player_id: UUID) -> RoomRowJson:
    shown, match = room(loaded, player_id), loaded.room.match
    playing = [number for number in shown["your_seats"] if not loaded.seats[number].bot]
    return {**shown, "your_turn": bool(match and set(match.waiting).intersection(playing))}


def invite(loaded: LoadedRoom) -> InviteJson:
    host = loaded.seats[loaded.room.host].player
    return {
        "room_id": loaded.room.id,
        "rules": Rules(**loaded.room.rules)._asdict(),
        "turn_seconds": loaded.room.turn_seconds,
        "pass_seconds": loaded.room.pass_seconds,
        "host_name": host.name if host else "",
        "free_seats": len(loaded.open_seats),
    }


def _invite_link(code: str) -> InviteLinkJson:
    return {"code": code, "url": f"{settings.DURAK_PUBLIC_URL}/i/{code}"}
