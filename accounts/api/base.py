import os
from typing import cast

from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import Player, Token
from accounts.tokens import refuse_if_banned
from api_schema.lanes import Lane
from api_schema.views import Endpoint

_HALF_THE_CORES = max(1, (os.cpu_count() or 1) // 2)

PASSWORDS = Lane("passwords", places=min(_HALF_THE_CORES, 4), per_caller=1, length=400)
IDENTITIES = Lane("identities", places=8, per_caller=2, length=400)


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
