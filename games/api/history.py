from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.openapi import operation
from api_schema.pages import PageQuery, page
from games.api.base import PlayerEndpoint
from games.api.shapes.matches import MATCH_PAGE
from games.models import Match, Participant
from games.present.matches import summary


class Matches(PlayerEndpoint):
    @operation("list_matches", query=PageQuery, responses={200: MATCH_PAGE})
    def get(self, request: Request) -> Response:
        """The caller's matches, newest first. They outlive their rooms."""
        query = PageQuery.read(request.query_params)
        played = Participant.objects.filter(player=self.player).values("match_id")
        matches = Match.objects.filter(pk__in=played).select_related("room")
        return Response(
            page(
                matches.prefetch_related("participants__player"),
                newest_by="created_at",
                cursor=query.get("cursor"),
                present=lambda found: [summary(match, self.player.id) for match in found],
            )
        )


urlpatterns = [path("matches", Matches.as_view())]
