from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import Id, Text, Whole
from api_schema.openapi import operation
from api_schema.problems import Problem, invalid
from games.core.models import Queue
from games.core.models.rooms import RoomStatus
from games.core.store.rooms import LoadedRoom, load_room
from games.engine.rules import OPTIONS, Rules
from games.integration.api.base import ServiceEndpoint
from games.integration.arranging import TURN_SECONDS, Fixture, arrange
from games.play.matches.results import absentees
from games.play.rooms.api import IDEMPOTENCY_KEY
from games.play.rooms.inputs import MOST_TURN_SECONDS, GameInputSerializer, revised
from games.play.rooms.opening import RoomPlan
from games.play.rooms.shapes import RoomSeatJson, seats_of
from games.proof.shapes import RulesJson
from games.staff.decisions import Kind, Subject

MOST_READY_SECONDS = 86_400


class FixtureInputSerializer(GameInputSerializer):
    players = serializers.ListField(
        child=Id(),
        min_length=int(OPTIONS["seats"][0]),
        max_length=int(OPTIONS["seats"][-1]),
        help_text="One for each seat, in order.",
    )
    turn_seconds = Whole(
        min_value=0,
        max_value=MOST_TURN_SECONDS,
        required=False,
        help_text=f"0 for no clock, or at least 5. If absent, {TURN_SECONDS} or the queue's.",
    )
    reference = Text(
        required=False,
        max_length=255,
        help_text="A label, for the feed and the players.",
    )
    rated_in = Text(
        required=False, max_length=64, help_text="Rate the match in this queue, by its rules."
    )
    ready_seconds = Whole(
        min_value=1,
        max_value=MOST_READY_SECONDS,
        required=False,
        help_text="Close the room unless all are ready in this time.",
    )

    def validate_rated_in(self, name: str) -> Queue:
        if queue := Queue.objects.filter(name=name, retired=False).first():
            return queue
        raise invalid("rated_in", "invalid_choice", _("There is no such queue."))

    def validate(self, attrs: dict[str, Any]) -> Fixture:
        players, reference = tuple(attrs.pop("players")), attrs.pop("reference", "")
        queue, ready_seconds = attrs.pop("rated_in", None), attrs.pop("ready_seconds", None)
        usual = Rules(**queue.rules) if queue else Rules(seats=len(players))
        plan = revised(RoomPlan("online", usual), attrs)
        if queue and plan.rules != usual:
            raise invalid("rated_in", "other_rules", _("That queue has other rules."))
        if not len(set(players)) == len(players) == plan.rules.seats:
            raise invalid(
                "players", "one_for_each_seat", _("Name a different player for each seat.")
            )
        clocks = attrs.get("turn_seconds"), attrs.get("pass_seconds")
        return Fixture(players, plan.rules, *clocks, reference, queue, ready_seconds)


class ArrangedRoomJson(TypedDict):
    id: UUID
    status: RoomStatus
    reference: str | None
    rules: RulesJson
    turn_seconds: int
    pass_seconds: int
    seats: Sequence[RoomSeatJson]
    rated_in: str | None
    ready_by: Annotated[datetime | None, "It closes then, unless all are ready."]
    absent: Annotated[Sequence[UUID], "As in `room.closed`, but for those since erased."]
    match_id: UUID | None
    in_play: bool


class Rooms(ServiceEndpoint):
    @operation(
        "arrange_room",
        request=FixtureInputSerializer,
        example={
            "players": [
                "0b0e1c1e-6f0a-4c57-9d5c-3f1f6f2f8a11",
                "7d3f5a52-2c1b-4e0e-8a44-91c6b7e0d2f3",
            ],
            "turn_seconds": 30,
            "reference": "spring-cup/final",
        },
        parameters=[IDEMPOTENCY_KEY],
        responses={201: ArrangedRoomJson},
        problems=["idempotency_key_reused"],
    )
    def post(self, request: Request) -> Response:
        """Seat these players in a private room, for one match. Each must still say `ready`."""
        fixture = FixtureInputSerializer.read(request.data)
        key = request.headers.get(IDEMPOTENCY_KEY.name, "")
        return Response(_shown(arrange(fixture, idempotency_key=key, now=self.now)), status=201)


class OneRoom(ServiceEndpoint):
    @operation("look_up_room", responses={200: ArrangedRoomJson})
    def get(self, request: Request, room_id: UUID) -> Response:
        """A room that was arranged here: who is still in it, and who is ready."""
        return Response(_shown(_arranged(room_id)))

    @operation("close_room", responses={204: None}, problems=["server_error"])
    def delete(self, request: Request, room_id: UUID) -> Response:
        """Close a room that was arranged here, abandoning any match in it."""
        self.decide(Kind.CLOSE_ROOM, Subject(room_id=_arranged(room_id).room.id))
        return Response(status=204)


def _arranged(room_id: UUID) -> LoadedRoom:
    loaded = load_room(room_id)
    if loaded.room.reference is None:
        raise Problem("not_found")
    return loaded


def _shown(loaded: LoadedRoom) -> ArrangedRoomJson:
    room = loaded.room
    return {
        "id": room.id,
        "status": room.status,
        "reference": room.reference or None,
        "rules": Rules(**room.rules)._asdict(),
        "turn_seconds": room.turn_seconds,
        "pass_seconds": room.pass_seconds,
        "seats": seats_of(loaded),
        "rated_in": room.queue_id,
        "ready_by": room.ready_by,
        "absent": [] if room.match_id else list(absentees(loaded)),
        "match_id": room.match_id,
        "in_play": room.in_play,
    }
