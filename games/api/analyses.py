from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField

from api_schema.openapi import operation
from games.api.matches import MatchEndpoint, SeatQuery, one_seat
from games.engine.rules import MOST_HANDS
from games.present import advice as present
from games.present.advice import AnalysisJson
from games.services import analysis

_ASK_AGAIN = {"Retry-After": "1"}


class AnalysisQuery(SeatQuery):
    hand = IntegerField(min_value=1, max_value=MOST_HANDS, default=1)


class HandAnalysis(MatchEndpoint):
    @operation(
        "get_analysis",
        query=AnalysisQuery,
        responses={200: AnalysisJson, 202: AnalysisJson},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Master's opinion of the caller's moves in an ended hand. After a 202, ask again."""
        match, viewer, query = self.look_at(match_id, AnalysisQuery)
        seat = one_seat(viewer)
        row = analysis.request(
            match=match, player_id=self.player.id, seat=seat, hand=query["hand"], now=self.now
        )
        shown = present.analysis(match, row)
        return Response(shown) if shown["ready"] else Response(shown, 202, headers=_ASK_AGAIN)


urlpatterns = [path("matches/<id:match_id>/analysis", HandAnalysis.as_view())]
