from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from accounts.models import Player
from api_schema.openapi import operation
from api_schema.problems import Problem
from api_schema.shapes import Page
from games.lobby.ratings.shapes import RankedPlayerJson
from games.lobby.standings import leaderboards, shapes
from games.lobby.standings.leaderboards import LeaderboardQuery
from games.lobby.standings.shapes import ProfileJson


class Profile(PlayerEndpoint):
    @operation("get_profile", responses={200: ProfileJson})
    def get(self, request: Request, player_id: UUID) -> Response:
        """What anyone may know of a player."""
        if not (player := Player.objects.filter(pk=player_id).first()):
            raise Problem("not_found")
        return Response(shapes.profile(player))


class Leaderboard(PlayerEndpoint):
    @operation("list_leaderboard", query=LeaderboardQuery, responses={200: Page[RankedPlayerJson]})
    def get(self, request: Request, queue: str) -> Response:
        """A queue's players, best first: by rating, or by a `season`'s points.

        `get_standing` says what a player needs to be ranked by rating.
        """
        asked = request.query_params
        return Response(leaderboards.page_of(queue.lower(), asked, self.player.id, self.now))


urlpatterns = [
    path("players/<id:player_id>", Profile.as_view()),
    path("leaderboards/<slug:queue>", Leaderboard.as_view()),
]
