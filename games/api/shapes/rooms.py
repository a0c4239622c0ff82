from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateTimeField,
    IntegerField,
    UUIDField,
)

from api_schema.openapi import Output, page_of
from games.api.shapes.common import RulesSerializer, SeatShape, numbers, word
from games.models.rooms import MODES, ROOM_STATUSES


class InviteLinkSerializer(Output):
    code = CharField()
    url = CharField()


class RoomSeatSerializer(SeatShape):
    ready = BooleanField(help_text="This person has asked for the next match.")
    online = BooleanField(help_text="This person has a socket open on the room.")


class RoomSerializer(Output):
    id = UUIDField()
    version = IntegerField(help_text="Grows with each change: keep the copy with the highest.")
    mode = word(MODES)
    status = word(ROOM_STATUSES)
    rules = RulesSerializer()
    turn_seconds = IntegerField(help_text="0 is no clock.")
    host = IntegerField(help_text="The host's seat.")
    your_seats = numbers()
    invite = InviteLinkSerializer(allow_null=True, help_text="In `online` rooms.")
    seats = RoomSeatSerializer(many=True)
    match_id = UUIDField(allow_null=True, help_text="The latest match, if the caller is in it.")
    next_commitment = CharField(help_text="Binds the server to the next match's deals.")
    expires_at = DateTimeField()


class RoomRowSerializer(RoomSerializer):
    your_turn = BooleanField()


class InviteSerializer(Output):
    rules = RulesSerializer()
    turn_seconds = IntegerField()
    host_name = CharField()
    free_seats = IntegerField()


ROOM_PAGE = page_of(RoomRowSerializer)
