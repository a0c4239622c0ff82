import re
from typing import Any
from uuid import UUID

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from accounts.models import Player
from api_schema.inputs import Query, Word
from api_schema.openapi import operation
from api_schema.problems import Problem
from api_schema.shapes import Page
from games.lobby.ratings import leaderboards, results, shapes
from games.lobby.ratings.leaderboards import Spot
from games.lobby.ratings.models import earned_by
from games.lobby.ratings.shapes import ProfileJson, RankedPlayerJson, RatingChangeJson


class SpotCursor(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        if not (found := re.fullmatch("(-?[0-9]{1,9})_([0-9]{1,18})", data)):
            self.fail("invalid")
        return Spot(*map(int, found.groups()))


class LeaderboardQuery(Query):
    around = Word(
        ["me"],
        required=False,
        help_text="Begin 25 places above the caller. It is empty if they are not on the board.",
    )
    cursor = SpotCursor(required=False, help_text="The `next_cursor` of the page before.")


class Profile(PlayerEndpoint):
    @operation("get_profile", responses={200: ProfileJson})
    def get(self, request: Request, player_id: UUID) -> Response:
        """What anyone may know of a player."""
        if not (player := Player.objects.filter(pk=player_id).first()):
            raise Problem("not_found")
        return Response(shapes.profile(player, earned_by(player)))


class Leaderboard(PlayerEndpoint):
    @operation("list_leaderboard", query=LeaderboardQuery, responses={200: Page[RankedPlayerJson]})
    def get(self, request: Request, queue: str) -> Response:
        """A queue's players, best first.

        It has those who have played in it in 30 days, and are not provisional, guests or banned.
        """
        query, queue = LeaderboardQuery.read(request.query_params), queue.lower()
        if "around" in query and "cursor" not in query:
            page = leaderboards.page_around(queue=queue, player_id=self.player.id, now=self.now)
        else:
            page = leaderboards.page_from(queue=queue, start=query.get("cursor"), now=self.now)
        next_cursor = page.next and f"{page.next.value}_{page.next.id}"
        return Response({"results": shapes.ranked(page), "next_cursor": next_cursor})


class MatchRatings(PlayerEndpoint):
    @operation("list_rating_changes", responses={200: Page[RatingChangeJson]})
    def get(self, request: Request, match_id: UUID) -> Response:
        """What a rated match did to each seat's rating. It is there as soon as the match ends."""
        seats = results.changes_for(player_id=self.player.id, match_id=match_id, now=self.now)
        quitters = results.quitters_of([match_id])[match_id]
        shown = [shapes.change(seat, quitters) for seat in seats]
        return Response({"results": shown, "next_cursor": None})


urlpatterns = [
    path("players/<id:player_id>", Profile.as_view()),
    path("leaderboards/<slug:queue>", Leaderboard.as_view()),
    path("matches/<id:match_id>/ratings", MatchRatings.as_view()),
]
