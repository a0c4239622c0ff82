from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    IntegerField,
    ListField,
    UUIDField,
)

from ai.levels import LEVELS
from api_schema.inputs import one_of
from api_schema.openapi import Output
from games.engine.rules import OPTIONS


def texts(help_text: str = "") -> ListField:
    return ListField(child=CharField(), help_text=help_text)


def numbers(help_text: str = "") -> ListField:
    return ListField(child=IntegerField(), help_text=help_text)


def word(choices: Any, *, allow_null: bool = False) -> CharField:
    return CharField(help_text=one_of(choices), allow_null=allow_null)


class PersonSerializer(Output):
    id = UUIDField()
    name = CharField()


class PlayerSerializer(PersonSerializer):
    is_guest = BooleanField()


class SessionSerializer(Output):
    token = CharField(help_text="Shown only once. It lasts until it is revoked.")
    player = PlayerSerializer()


class RulesSerializer(Output):
    seats = IntegerField()
    deck = IntegerField(help_text="36 or 52.")
    transfer = BooleanField()
    throw_in = word(OPTIONS["throw_in"])
    refill = word(OPTIONS["refill"])
    penalty_limit = IntegerField(help_text="0 is a single hand.")


class SeatShape(Output):
    seat = IntegerField()
    player = PersonSerializer(allow_null=True)
    bot = CharField(
        allow_null=True, help_text=f"{one_of(LEVELS)} Beside a `player`, it is playing for them."
    )
