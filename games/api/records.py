from collections.abc import Sequence
from typing import Annotated, TypedDict
from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.openapi import operation
from api_schema.shapes import Page
from api_schema.views import Endpoint
from games.proof.shapes import NamelessRecordJson
from games.services.access import match_of
from games.services.replays import require_ended
from games.store.keys import public_keys
from games.store.loaded import LoadedMatch
from games.store.records import record_of


class RecordJson(NamelessRecordJson):
    players: Annotated[Sequence[str | None], "Names. They are not signed."]


class KeyJson(TypedDict):
    public_key: Annotated[str, "Ed25519, in hex."]
    retired: Annotated[bool, "It signs no new records."]


def named_record(match: LoadedMatch, names: Sequence[str | None]) -> RecordJson:
    return {**record_of(match), "players": names}


class Record(PlayerEndpoint):
    @operation("get_record", responses={200: RecordJson}, problems=["match_in_play"])
    def get(self, request: Request, match_id: UUID) -> Response:
        """The signed record of an ended match, for `durak verify`."""
        match = match_of(self.player.id, match_id)
        require_ended(match)
        return Response(named_record(match, [sitter.name for sitter in match.sitters]))


class Keys(Endpoint):
    @operation("list_keys", responses={200: Page[KeyJson]}, public=True)
    def get(self, request: Request) -> Response:
        """The key that signs records here, then those that did before."""
        keys = public_keys()
        results = [KeyJson(public_key=key, retired=key != keys[0]) for key in keys]
        return Response(Page(results=results, next_cursor=None))


urlpatterns = [
    path("matches/<id:match_id>/record", Record.as_view()),
    path("keys", Keys.as_view()),
]
