from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField

from api_schema.lanes import Lane
from api_schema.openapi import operation
from games.engine.rules import MOST_HANDS
from games.play.matches.api import MatchEndpoint, SeatQuery, one_seat
from games.review import analysis
from games.review.hints import hint_for
from games.review.shapes import advice
from games.review.shapes.advice import AnalysisJson, HintJson


class MatchHint(MatchEndpoint):
    lanes = {"GET": Lane("hints", places=1, per_caller=1, length=400)}

    @operation(
        "get_hint",
        query=SeatQuery,
        responses={200: HintJson},
        problems=["hint_not_available", "match_over", "no_hand_in_play", "not_your_turn"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """A move for the caller's turn, from their view alone. Not in `online` rooms."""
        match, viewer, _ = self.look_at(match_id, SeatQuery)
        seat = one_seat(viewer)
        found = hint_for(match=match, player_id=self.player.id, seat=seat)
        return Response(advice.hint(match, seat, found))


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
        shown = advice.analysis(match, row)
        return Response(shown) if shown["ready"] else Response(shown, 202, headers=_ASK_AGAIN)


urlpatterns = [
    path("matches/<id:match_id>/hint", MatchHint.as_view()),
    path("matches/<id:match_id>/analysis", HandAnalysis.as_view()),
]
