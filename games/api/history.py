from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.inputs import Id, Moment, Word
from api_schema.openapi import operation
from api_schema.pages import PageQuery, page
from api_schema.shapes import Page
from games.models import Match, Participant
from games.models.matches import MATCH_STATUSES
from games.models.rooms import MODES
from games.present.history import MatchSummaryJson, summary

_LOOKUPS = {
    "status": "status",
    "mode": "room__mode",
    "room": "room_id",
    "since": "created_at__gte",
    "until": "created_at__lt",
}


class MatchesQuery(PageQuery):
    status = Word(MATCH_STATUSES, required=False)
    mode = Word(MODES, required=False)
    room = Id(required=False, help_text="A room's id.")
    since = Moment(
        required=False, help_text="Begun at or after this time. A bare date is its midnight in UTC."
    )
    until = Moment(required=False, help_text="Begun before this time.")


class Matches(PlayerEndpoint):
    @operation("list_matches", query=MatchesQuery, responses={200: Page[MatchSummaryJson]})
    def get(self, request: Request) -> Response:
        """The caller's matches, newest first. They outlive their rooms."""
        query = MatchesQuery.read(request.query_params)
        wanted = {lookup: query[name] for name, lookup in _LOOKUPS.items() if name in query}
        played = Participant.objects.filter(player=self.player).values("match_id")
        matches = Match.objects.filter(pk__in=played, **wanted).select_related("room")
        return Response(
            page(
                matches.prefetch_related("participants__player"),
                newest_by="created_at",
                cursor=query.get("cursor"),
                present=lambda found: [summary(match, self.player.id) for match in found],
            )
        )


urlpatterns = [path("matches", Matches.as_view())]
