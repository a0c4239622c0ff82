"""What a share link opens. None of it needs a token, and none of it identifies a player or room."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, IntegerField, RegexField, UUIDField

from api_schema.inputs import MOST_SEQ, Query
from api_schema.openapi import Output, operation
from games.api.base import Endpoint
from games.api.matches import EVENTS_PER_PAGE
from games.api.review.replays import AtQuery, FaceUpShape
from games.api.shapes.common import RulesSerializer, numbers, texts
from games.api.shapes.matches import EVENT_PAGE, HandSerializer, RecordSerializer, ResultSerializer
from games.present import replays as present
from games.present.matches import events
from games.services.replays import rewind
from games.services.shares import look_up
from games.store import read
from games.store.records import record_of


class SharedEventsQuery(Query):
    after = IntegerField(min_value=0, max_value=MOST_SEQ, default=0)
    cursor = RegexField("^[0-9]{1,9}$", required=False)


class SharedSeatSerializer(Output):
    seat = IntegerField()
    name = CharField(allow_null=True, help_text="Null unless this person chose to show it.")
    bot = CharField(allow_null=True, help_text="The level it began at. Null for a person.")
    penalties = IntegerField()


class SharedReplaySeatSerializer(SharedSeatSerializer):
    count = IntegerField()
    known = texts("Held cards that everybody had seen.")
    out = BooleanField()


class SharedShape(ResultSerializer):
    id = UUIDField()
    rules = RulesSerializer()


class SharedMatchSerializer(SharedShape):
    seq = IntegerField(help_text="The last entry.")
    seats = SharedSeatSerializer(many=True)
    shared_by = numbers("The seats of the person who made this link.")


class SharedReplaySerializer(SharedShape, FaceUpShape):
    seq = IntegerField()
    head = CharField()
    commitment = CharField()
    entropy = texts()
    secrets = texts()
    hand = HandSerializer()
    seats = SharedReplaySeatSerializer(many=True)


class SharedMatch(Endpoint):
    @operation("get_shared_match", responses={200: SharedMatchSerializer}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The rules, result and seats of a shared match."""
        return Response(present.shared_match(*look_up(token)))


class SharedReplay(Endpoint):
    @operation(
        "get_shared_replay", query=AtQuery, responses={200: SharedReplaySerializer}, public=True
    )
    def get(self, request: Request, token: str) -> Response:
        """The table after an entry, with all hands and the talon."""
        shared = look_up(token)
        at = AtQuery.read(request.query_params).get("at")
        return Response(present.shared_replay(rewind(shared.match, at), shared.names))


class SharedEvents(Endpoint):
    @operation(
        "list_shared_events", query=SharedEventsQuery, responses={200: EVENT_PAGE}, public=True
    )
    def get(self, request: Request, token: str) -> Response:
        """The events after a `seq`, oldest first, as the whole table saw them."""
        match = look_up(token).match
        query = SharedEventsQuery.read(request.query_params)
        after = int(query.get("cursor", query["after"]))
        upto = after + EVENTS_PER_PAGE
        results = events(read.steps(match, after=after, upto=upto), None)
        return Response(
            {"results": results, "next_cursor": str(upto) if upto < match.seq else None}
        )


class SharedRecord(Endpoint):
    @operation("get_shared_record", responses={200: RecordSerializer}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The signed record of a shared match, for `durak verify`."""
        shared = look_up(token)
        return Response(record_of(shared.match) | {"players": shared.names})


urlpatterns = [
    path("shares/<str:token>", SharedMatch.as_view()),
    path("shares/<str:token>/replay", SharedReplay.as_view()),
    path("shares/<str:token>/events", SharedEvents.as_view()),
    path("shares/<str:token>/record", SharedRecord.as_view()),
]
