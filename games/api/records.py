from uuid import UUID

from django.conf import settings
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.openapi import operation
from api_schema.problems import Problem
from games.api.base import Endpoint, PlayerEndpoint
from games.api.shapes.matches import KEY_PAGE, RecordSerializer
from games.models import SigningKey
from games.proof.signing import public_key_of
from games.services.access import match_of
from games.store.records import record_of


class Record(PlayerEndpoint):
    @operation("get_record", responses={200: RecordSerializer}, problems=["match_in_play"])
    def get(self, request: Request, match_id: UUID) -> Response:
        """The signed record of an ended match, for `durak verify`."""
        match = match_of(self.player.id, match_id)
        if not match.state.ended:
            raise Problem("match_in_play")
        return Response(record_of(match) | {"players": [sitter.name for sitter in match.sitters]})


class Keys(Endpoint):
    @operation("list_keys", responses={200: KEY_PAGE}, public=True)
    def get(self, request: Request) -> Response:
        """The key that signs records here, then those that did before."""
        current = public_key_of(settings.DURAK_SIGNING_KEY)
        retired = SigningKey.objects.exclude(pk=current).order_by("-first_used_at")
        keys = [current, *retired.values_list("public_key", flat=True)]
        results = [{"public_key": key, "retired": key != current} for key in keys]
        return Response({"results": results, "next_cursor": None})


urlpatterns = [
    path("matches/<id:match_id>/record", Record.as_view()),
    path("keys", Keys.as_view()),
]
