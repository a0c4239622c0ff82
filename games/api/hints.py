from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.openapi import operation
from games.api.matches import MatchEndpoint, SeatQuery, one_seat
from games.present import advice as present
from games.present.advice import HintJson
from games.services.hints import hint_for


class MatchHint(MatchEndpoint):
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
        return Response(present.hint(match, seat, found))


urlpatterns = [path("matches/<id:match_id>/hint", MatchHint.as_view())]
