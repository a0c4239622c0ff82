"""Reading the body of a move, which REST and the socket share."""

from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from api_schema.inputs import MOST_SEQ, QuickInput, Text, Whole, Word
from api_schema.problems import Problem, invalid
from games.core.store.loaded import LoadedMatch
from games.core.store.viewer import Viewer
from games.engine.cards import read_card
from games.engine.moves import SEAT_MOVES, Malformed, Move, check_shape

_SHAPE_FAULTS = {
    "required": _("This move needs this field."),
    "not_for_this_move": _("This move does not take this field."),
    "repeated_card": _("A card is named twice."),
    "one_card_only": _("This move plays exactly one card."),
}


class CardField(Text):
    default_error_messages = {"unknown_card": _("This is not a card. Write rank then suit: TS.")}

    def to_internal_value(self, data: Any) -> str:
        return read_card(super().to_internal_value(data)) or self.fail("unknown_card")


class MoveInputSerializer(QuickInput):
    after = Whole(min_value=0, max_value=MOST_SEQ, help_text="The `seq` of the view acted on.")
    type = Word((*SEAT_MOVES, "deal"))
    cards = serializers.ListField(child=CardField(), max_length=52, required=False)
    target = CardField(required=False, help_text="The attack card that a `beat` covers.")
    seat = Whole(required=False, help_text="Needed in `same_device` rooms, except to deal.")


class MoveRequest(NamedTuple):
    player_id: UUID
    move: Move
    after: int
    viewer: Viewer


def read_move(body: object, match: LoadedMatch, player_id: UUID) -> MoveRequest:
    # Another's seat is "not found", which comes before any other fault of the body.
    asked = body.get("seat") if isinstance(body, dict) else None
    viewer = match.viewer(player_id).naming(asked if type(asked) is int else None)
    if not viewer.seats:
        raise Problem("not_found")

    fields = MoveInputSerializer.read(body)
    viewer = viewer.naming(fields.get("seat"))
    seat = None if fields["type"] == "deal" else viewer.seat
    return MoveRequest(player_id, move_from(fields, seat), fields["after"], viewer)


def move_from(fields: dict[str, Any], seat: int | None, path: str = "") -> Move:
    move = Move(fields["type"], seat, tuple(fields.get("cards", ())), fields.get("target"))
    try:
        check_shape(move)
    except Malformed as fault:
        raise invalid(path + fault.field, fault.code, _SHAPE_FAULTS[fault.code]) from None
    return move
