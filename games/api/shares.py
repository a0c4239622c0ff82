"""Making and revoking a link to a match."""

from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.inputs import Flag, Input
from api_schema.openapi import operation
from api_schema.pages import PageQuery, page
from api_schema.shapes import Page
from games.present import shares as present
from games.present.shares import OwnShareJson, ShareJson
from games.services import shares
from games.services.access import match_of


class ShareInputSerializer(Input):
    show_name = Flag(required=False, help_text="If left out: true for a new link, else unchanged.")


class MatchShare(PlayerEndpoint):
    methods_open_to_banned = ("DELETE",)

    @operation(
        "share_match",
        request=ShareInputSerializer,
        example={"show_name": True},
        responses={200: ShareJson},
        problems=["match_in_play"],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Make the caller's link to an ended match. Sending it again gives the same link."""
        match = match_of(self.player.id, match_id)
        show_name = ShareInputSerializer.read(request.data).get("show_name")
        link = shares.share(
            match=match, player_id=self.player.id, show_name=show_name, now=self.now
        )
        return Response(present.link(link))

    @operation("get_share", responses={200: ShareJson})
    def get(self, request: Request, match_id: UUID) -> Response:
        """The caller's link to this match, or 404 if they have none."""
        return Response(present.link(shares.share_of(match_id=match_id, player_id=self.player.id)))

    @operation("revoke_share", responses={204: None})
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Revoke the caller's link, which also takes their name off other people's."""
        match_of(self.player.id, match_id)
        shares.revoke(match_id=match_id, player_id=self.player.id)
        return Response(status=204)


class OwnShares(PlayerEndpoint):
    methods_open_to_banned = ("GET",)

    @operation("list_shares", query=PageQuery, responses={200: Page[OwnShareJson]})
    def get(self, request: Request) -> Response:
        """The caller's links, latest first. A banned player can list and revoke them too."""
        return Response(
            page(
                self.player.shares.all(),
                newest_by="created_at",
                then_by="match_id",
                cursor=PageQuery.read(request.query_params).get("cursor"),
                present=lambda found: [present.own_link(link) for link in found],
            )
        )


urlpatterns = [
    path("matches/<id:match_id>/share", MatchShare.as_view()),
    path("me/shares", OwnShares.as_view()),
]
