from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.openapi import operation
from games.api.base import Endpoint, PlayerEndpoint
from games.api.shapes.matches import KEY_PAGE, RecordSerializer
from games.services.access import match_of
from games.services.replays import require_ended
from games.store.keys import public_keys
from games.store.records import record_of


class Record(PlayerEndpoint):
    @operation("get_record", responses={200: RecordSerializer}, problems=["match_in_play"])
    def get(self, request: Request, match_id: UUID) -> Response:
        """The signed record of an ended match, for `durak verify`."""
        match = match_of(self.player.id, match_id)
        require_ended(match)
        return Response(record_of(match) | {"players": [sitter.name for sitter in match.sitters]})


class Keys(Endpoint):
    @operation("list_keys", responses={200: KEY_PAGE}, public=True)
    def get(self, request: Request) -> Response:
        """The key that signs records here, then those that did before."""
        keys = public_keys()
        results = [{"public_key": key, "retired": key != keys[0]} for key in keys]
        return Response({"results": results, "next_cursor": None})


urlpatterns = [
    path("matches/<id:match_id>/record", Record.as_view()),
    path("keys", Keys.as_view()),
]
