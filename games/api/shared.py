"""What a share link opens. None of it needs a token, and none of it identifies a player or room."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.openapi import operation
from api_schema.shapes import Page
from api_schema.views import Endpoint
from games.api.matches import EventPageQuery, event_page
from games.api.records import RecordJson, named_record
from games.api.replays import AtQuery
from games.present import shares as present
from games.present.events import EventJson
from games.present.shares import SharedMatchJson, SharedReplayJson
from games.services.replays import rewind
from games.services.shares import look_up
from games.store.viewer import WATCHER


class SharedMatch(Endpoint):
    @operation("get_shared_match", responses={200: SharedMatchJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The rules, result and seats of a shared match."""
        return Response(present.shared_match(*look_up(token)))


class SharedReplay(Endpoint):
    @operation("get_shared_replay", query=AtQuery, responses={200: SharedReplayJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The table after an entry, with all hands and the talon."""
        shared = look_up(token)
        at = AtQuery.read(request.query_params).get("at")
        return Response(present.shared_replay(rewind(shared.match, at), shared.names))


class SharedEvents(Endpoint):
    @operation(
        "list_shared_events", query=EventPageQuery, responses={200: Page[EventJson]}, public=True
    )
    def get(self, request: Request, token: str) -> Response:
        """The events after a `seq`, oldest first, as the whole table saw them."""
        match = look_up(token).match
        query = EventPageQuery.read(request.query_params)
        return Response(event_page(match, WATCHER, query))


class SharedRecord(Endpoint):
    @operation("get_shared_record", responses={200: RecordJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The signed record of a shared match, for `durak verify`."""
        shared = look_up(token)
        return Response(named_record(shared.match, shared.names))


urlpatterns = [
    path("shares/<pasted:token>", SharedMatch.as_view()),
    path("shares/<pasted:token>/replay", SharedReplay.as_view()),
    path("shares/<pasted:token>/events", SharedEvents.as_view()),
    path("shares/<pasted:token>/record", SharedRecord.as_view()),
]
