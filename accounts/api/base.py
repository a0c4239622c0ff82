from typing import cast

from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import Player, Token
from accounts.tokens import refuse_if_banned
from api_schema.views import Endpoint


class PlayerEndpoint(Endpoint):
    """A view for a signed-in player."""

    authentication_classes = APIView.authentication_classes
    methods_open_to_banned: tuple[str, ...] = ()

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    @property
    def player(self) -> Player:
        return self.token.player

    def check_permissions(self, request: Request) -> None:
        if request.method not in self.methods_open_to_banned:
            refuse_if_banned(self.player, self.now)
