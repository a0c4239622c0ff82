from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from accounts.models import Player
from accounts.shapes import PersonJson, person
from games.core.models import Friendship, Room
from games.core.models.friendships import Standing
from games.engine.rules import Rules
from games.proof.shapes import RulesJson
from games.social.recent import Encounter


class FriendJson(TypedDict):
    player: PersonJson
    status: Annotated[Standing, "`asked` by the caller, or `asking` the caller."]
    online: Annotated[bool | None, "Whether they have a socket open. Null unless a `friend`."]


class EncounterJson(TypedDict):
    player: PersonJson
    room_id: UUID
    played_at: datetime


class BlockJson(TypedDict):
    player: PersonJson
    created_at: datetime


InvitationJson = TypedDict(
    "InvitationJson", {"room_id": UUID, "from": PersonJson, "rules": RulesJson}
)


def friend(row: Friendship) -> FriendJson:
    """`row` is from `friendships_of`."""
    online = vars(row)["online"] if row.status == "friend" else None
    return {"player": person(row.other), "status": row.status, "online": online}


def encounter(met: Encounter) -> EncounterJson:
    return {"player": person(met.player), "room_id": met.room_id, "played_at": met.played_at}


def invitation(room: Room, sender: Player) -> InvitationJson:
    return {"room_id": room.id, "from": person(sender), "rules": Rules(**room.rules)._asdict()}
