"""What Master would do: a hint during play, and an analysis afterwards."""

from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, FloatField, IntegerField

from ai.hints import REASONS
from api_schema.openapi import Output, operation
from api_schema.problems import invalid
from games.api.base import PlayerEndpoint
from games.api.matches import SeatQuery
from games.api.shapes.common import texts, word
from games.engine.moves import SEAT_MOVES
from games.engine.rules import MOST_HANDS
from games.present import advice as present
from games.services import analysis
from games.services.access import match_of
from games.services.hints import hint_for
from games.store.loaded import LoadedMatch


class AnalysisQuery(SeatQuery):
    hand = IntegerField(min_value=1, max_value=MOST_HANDS, default=1)


class ChoiceSerializer(Output):
    type = word(SEAT_MOVES)
    cards = texts()
    target = CharField(allow_null=True)


class HintedMoveSerializer(ChoiceSerializer):
    """A body for `make_move`, as it is."""

    after = IntegerField()
    seat = IntegerField()


class HintSerializer(Output):
    move = HintedMoveSerializer()
    reason = word(REASONS)


class DecisionSerializer(Output):
    """Chances are of not being the durak, from 0 to 1, given what the seat could know."""

    seq = IntegerField(help_text="The entry that the seat made.")
    played = ChoiceSerializer()
    played_chance = FloatField()
    preferred = ChoiceSerializer()
    preferred_chance = FloatField()
    solved = BooleanField(help_text="The chances are exact, for best play on both sides.")
    threw = BooleanField(help_text="Solved: the hand could be saved before this move, not after.")


class AnalysisSerializer(Output):
    hand = IntegerField()
    seat = IntegerField()
    ready = BooleanField(help_text="False in a 202, which has no decisions yet.")
    decisions = DecisionSerializer(many=True)
    omitted = IntegerField(
        help_text=f"Earlier decisions left out: the last {analysis.MOST_DECISIONS} are judged."
    )
    thrown_at = IntegerField(
        allow_null=True, help_text="If the seat lost, the `seq` of its last move that `threw`."
    )


class MatchHint(PlayerEndpoint):
    @operation(
        "get_hint",
        query=SeatQuery,
        responses={200: HintSerializer},
        problems=["hint_not_available", "match_over", "no_hand_in_play", "not_your_turn"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """A move for the caller's turn, from their view alone. Not in `online` rooms."""
        match = match_of(self.player.id, match_id)
        seat = _one_seat(match, self.player.id, SeatQuery.read(request.query_params).get("seat"))
        found = hint_for(match=match, player_id=self.player.id, seat=seat)
        return Response(present.hint(match, found))


class HandAnalysis(PlayerEndpoint):
    @operation(
        "get_analysis",
        query=AnalysisQuery,
        responses={200: AnalysisSerializer, 202: AnalysisSerializer},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Master's opinion of the caller's moves in an ended hand. After a 202, ask again."""
        match = match_of(self.player.id, match_id)
        query = AnalysisQuery.read(request.query_params)
        seat = _one_seat(match, self.player.id, query.get("seat"))
        row = analysis.request(
            match=match, player_id=self.player.id, seat=seat, hand=query["hand"], now=self.now
        )
        shown = present.analysis(match, row)
        return Response(shown) if shown["ready"] else Response(shown, 202, headers=_ASK_AGAIN)


_ASK_AGAIN = {"Retry-After": "1"}


def _one_seat(match: LoadedMatch, player_id: UUID, asked: int | None) -> int:
    seat = match.viewing_seat(player_id, asked)
    if seat is None:
        raise invalid("seat", "required", IntegerField().error_messages["required"])
    return seat


urlpatterns = [
    path("matches/<id:match_id>/hint", MatchHint.as_view()),
    path("matches/<id:match_id>/analysis", HandAnalysis.as_view()),
]
