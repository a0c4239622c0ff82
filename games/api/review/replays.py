from uuid import UUID

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import MOST_SEQ, Query
from api_schema.openapi import Output, operation
from games.api.base import PlayerEndpoint
from games.api.matches import SeatQuery
from games.api.shapes.common import texts
from games.api.shapes.matches import MatchSerializer
from games.present import replays as present
from games.services.access import match_of
from games.services.replays import rewind


class AtQuery(Query):
    at = serializers.IntegerField(
        min_value=1, max_value=MOST_SEQ, required=False, help_text="A `seq`; by default the last."
    )


class ReplayQuery(AtQuery, SeatQuery):
    pass


class FaceUpShape(Output):
    hands = serializers.ListField(child=texts(), help_text="The cards of each seat.")
    talon = texts("In drawing order.")


class ReplaySerializer(MatchSerializer, FaceUpShape):
    """A match as it stood after one entry, with every card shown."""


class Replay(PlayerEndpoint):
    @operation(
        "get_replay",
        query=ReplayQuery,
        responses={200: ReplaySerializer},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """The view after an entry, with all hands and the talon, once that hand has ended."""
        match = match_of(self.player.id, match_id)
        seat = SeatQuery.viewer(request, match, self.player.id)
        query = ReplayQuery.read(request.query_params)
        return Response(present.replay(rewind(match, query.get("at")), seat))


urlpatterns = [path("matches/<id:match_id>/replay", Replay.as_view())]
