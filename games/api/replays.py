from uuid import UUID

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import MOST_SEQ, Query
from api_schema.openapi import operation
from games.api.matches import MatchEndpoint, SeatQuery
from games.present import replays as present
from games.present.replays import ReplayJson
from games.services.replays import rewind


class AtQuery(Query):
    at = serializers.IntegerField(
        min_value=1, max_value=MOST_SEQ, required=False, help_text="A `seq`; by default the last."
    )


class ReplayQuery(AtQuery, SeatQuery):
    pass


class Replay(MatchEndpoint):
    @operation(
        "get_replay",
        query=ReplayQuery,
        responses={200: ReplayJson},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """The view after an entry, with all hands and the talon, once that hand has ended."""
        match, viewer, query = self.look_at(match_id, ReplayQuery)
        return Response(present.replay(rewind(match, query.get("at")), viewer))


urlpatterns = [path("matches/<id:match_id>/replay", Replay.as_view())]
