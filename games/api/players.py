from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.guests import create_guest
from accounts.names import clean_name
from api_schema.inputs import Input, Text
from api_schema.openapi import operation
from games.api.base import Endpoint, PlayerEndpoint
from games.api.shapes.common import PlayerSerializer, SessionSerializer
from games.present.players import account
from games.services.erasure import erase
from games.services.players import rename


class NameInputSerializer(Input):
    name = Text(required=False, help_text="1 to 32 characters of any script.")


class Guests(Endpoint):
    @operation(
        "create_guest",
        request=NameInputSerializer,
        example={"name": "Vera"},
        responses={201: SessionSerializer},
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Make a player and their token: all that is needed to play."""
        name = NameInputSerializer.read(request.data).get("name")
        limits.spend("guests", self.address)
        player, token = create_guest(name=name, now=self.now)
        return Response({"token": token, "player": account(player)}, status=201)


class Me(PlayerEndpoint):
    methods_open_to_banned = ("DELETE",)

    @operation("get_me", responses={200: PlayerSerializer})
    def get(self, request: Request) -> Response:
        """The caller."""
        return Response(account(self.player))

    @operation(
        "rename_me",
        request=NameInputSerializer,
        example={"name": "Vera"},
        responses={200: PlayerSerializer},
    )
    def patch(self, request: Request) -> Response:
        """Change the caller's name, in their rooms and matches too."""
        if name := NameInputSerializer.read(request.data).get("name"):
            rename(player=self.player, name=clean_name(name))
        return Response(account(self.player))

    @operation("delete_me", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Leave every room, and erase the caller's name and credentials. It cannot be undone."""
        erase(player_id=self.player.id, now=self.now)
        return Response(status=204)


urlpatterns = [path("guests", Guests.as_view()), path("me", Me.as_view())]
