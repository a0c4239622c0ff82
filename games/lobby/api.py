from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.inputs import Id, Input, Query, Text, Whole
from api_schema.openapi import operation
from api_schema.pages import CursorField, page
from api_schema.problems import invalid
from api_schema.shapes import Page
from api_schema.views import Endpoint
from games.core.models import Queue
from games.lobby import shapes, tickets
from games.lobby.shapes import MatchmakingJson, PublicTableJson, QueueJson, TicketJson
from games.lobby.tables import public_tables
from games.play.rooms.inputs import option_filters

_FULLEST_FIRST = ("free_seats", "created_at", "id")
_SHOWN = ("rules", "turn_seconds", "pass_seconds", "free_seats", "queue", "created_at")


class TableQuery(Query):
    in_play = serializers.BooleanField(default=False, help_text="List those to watch instead.")
    cursor = CursorField(int, datetime, UUID)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | option_filters()


class Tables(PlayerEndpoint):
    @operation("list_tables", query=TableQuery, responses={200: Page[PublicTableJson]})
    def get(self, request: Request) -> Response:
        """Listed rooms with a free seat: the fullest first, then the longest waiting.

        Any rule option is a filter. Tables where nobody is about are left out, as are those from
        which a block or a bar keeps the caller.
        """
        rules = TableQuery.read(request.query_params)
        in_play, cursor = rules.pop("in_play"), rules.pop("cursor", None)
        rooms = public_tables(player_id=self.player.id, in_play=in_play, rules=rules, now=self.now)
        present = partial(shapes.tables, in_play=in_play)
        return Response(page(rooms.only(*_SHOWN), _FULLEST_FIRST, cursor, present))


class TicketInputSerializer(Input):
    queue = Text(max_length=32, required=False, help_text="The `name` of one of the queues.")
    tournament = Id(required=False, help_text="In place of `queue`: join it, for its next match.")
    bots_after = Whole(
        min_value=0,
        max_value=tickets.MOST_SECONDS_BEFORE_BOTS,
        required=False,
        help_text="Seconds from `since` after which bots fill the table, for an unrated match.",
    )
    partner_id = Id(
        required=False, help_text="With teams: a friend, whose ticket must name the caller."
    )

    def validate_queue(self, name: str) -> str:
        return name.lower()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"queue", "tournament"}:
            raise invalid("queue", "required", _("Name a queue or a tournament."))
        return attrs


class Queues(Endpoint):
    @operation("list_queues", responses={200: Page[QueueJson]}, public=True)
    def get(self, request: Request) -> Response:
        """The games for which quick match finds opponents."""
        waiting, queues = tickets.count_waiting(self.now), Queue.objects.filter(retired=False)
        shown = [shapes.queue(queue, waiting.get(queue.name, 0)) for queue in queues]
        return Response({"results": shown, "next_cursor": None})


class MyTicket(PlayerEndpoint):
    @operation("get_ticket", responses={200: TicketJson})
    def get(self, request: Request) -> Response:
        """The caller's ticket. Reading it keeps it for 30 s, as an open `/ws/v1/me` does."""
        return Response(shapes.ticket(tickets.read_ticket(player_id=self.player.id, now=self.now)))

    @operation(
        "take_ticket",
        request=TicketInputSerializer,
        example={"queue": "duel"},
        responses={200: TicketJson},
        problems=[
            "pass_required",
            "match_in_play",
            "tournament_over",
            "disqualified",
            "cooling_down",
            "too_many_rooms",
            "maintenance",
        ],
    )
    def put(self, request: Request) -> Response:
        """Wait for opponents. A repeat keeps the place; any other wish replaces it."""
        fields = TicketInputSerializer.read(request.data)
        ticket = tickets.take_ticket(player_id=self.player.id, now=self.now, **fields)
        return Response(shapes.ticket(ticket))

    @operation("cancel_ticket", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop waiting. If the ticket has just been matched, this declines the room."""
        tickets.cancel_ticket(player_id=self.player.id, now=self.now)
        return Response(status=204)


class Matchmaking(PlayerEndpoint):
    @operation("get_matchmaking", responses={200: MatchmakingJson})
    def get(self, request: Request) -> Response:
        """What holds the caller back in quick match, or is about to."""
        return Response(shapes.matchmaking(self.player.id, self.now))


urlpatterns = [
    path("tables", Tables.as_view()),
    path("queues", Queues.as_view()),
    path("me/ticket", MyTicket.as_view()),
    path("me/matchmaking", Matchmaking.as_view()),
]
