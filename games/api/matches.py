from uuid import UUID

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import MOST_SEQ, Query
from api_schema.openapi import ROOM_GONE, operation
from api_schema.problems import BY_STATUS
from games.api.base import PlayerEndpoint
from games.api.shapes.matches import EVENT_PAGE, MatchSerializer, PlayedSerializer
from games.present.matches import events, match_view
from games.present.moves import MoveInputSerializer, read_move
from games.services import pace
from games.services.access import match_of
from games.services.play import play
from games.store import read
from games.store.loaded import LoadedMatch

EVENTS_PER_PAGE = 2000


class SeatQuery(Query):
    seat = serializers.IntegerField(
        required=False, help_text="In `same_device` rooms, the seat whose cards to show."
    )

    @staticmethod
    def viewer(request: Request, match: LoadedMatch, player_id: UUID) -> int | None:
        """Read this first: another's seat is a 404, which comes before other parameters' faults."""
        asked = SeatQuery.read({"seat": request.query_params.get("seat")}).get("seat")
        return match.viewing_seat(player_id, asked)


class EventsQuery(SeatQuery):
    after = serializers.IntegerField(min_value=0, max_value=MOST_SEQ, default=0)
    cursor = serializers.RegexField("^[0-9]{1,9}$", required=False)


class OneMatch(PlayerEndpoint):
    @operation("get_match", query=SeatQuery, responses={200: MatchSerializer})
    def get(self, request: Request, match_id: UUID) -> Response:
        """The match as the caller sees it."""
        match = match_of(self.player.id, match_id)
        seat = match.viewing_seat(self.player.id, SeatQuery.read(request.query_params).get("seat"))
        return Response(match_view(match, seat))


class Moves(PlayerEndpoint):
    @operation(
        "make_move",
        request=MoveInputSerializer,
        example={"after": 2, "type": "beat", "cards": ["9C"], "target": "7C"},
        responses={200: PlayedSerializer},
        problems=["host_only", "stale", "bot_in_seat", *ROOM_GONE, *BY_STATUS[422]],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Make a move. Sending the same one again is safe, and answers with the events since."""
        match = match_of(self.player.id, match_id)
        move, after, seat = read_move(request.data, match, self.player.id)
        pace.spend("moves", self.player.id)
        match, steps = play(
            match=match, player_id=self.player.id, move=move, after=after, now=self.now
        )
        return Response({"events": events(steps, seat), "match": match_view(match, seat)})


class Events(PlayerEndpoint):
    @operation("list_events", query=EventsQuery, responses={200: EVENT_PAGE})
    def get(self, request: Request, match_id: UUID) -> Response:
        """The events after a `seq`, oldest first."""
        match = match_of(self.player.id, match_id)
        seat = SeatQuery.viewer(request, match, self.player.id)
        query = EventsQuery.read(request.query_params)
        after = int(query.get("cursor", query["after"]))
        upto = after + EVENTS_PER_PAGE
        results = events(read.steps(match, after=after, upto=upto), seat)
        return Response(
            {"results": results, "next_cursor": str(upto) if upto < match.seq else None}
        )


urlpatterns = [
    path("matches/<id:match_id>", OneMatch.as_view()),
    path("matches/<id:match_id>/moves", Moves.as_view()),
    path("matches/<id:match_id>/events", Events.as_view()),
]
