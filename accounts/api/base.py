"""What the views for players share."""

import os
from typing import Any, cast
from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from accounts.models import Player, Token
from accounts.tokens import authenticate, refuse_if_banned
from api_schema.lanes import Lane
from api_schema.problems import Problem
from api_schema.views import Endpoint

_HALF_THE_CORES = max(1, (os.cpu_count() or 1) // 2)

PASSWORDS = Lane("passwords", places=min(_HALF_THE_CORES, 4), per_caller=1, length=400)
IDENTITIES = Lane("identities", places=8, per_caller=2, length=400)


def bearer_of(request: HttpRequest) -> str:
    match str(request.META.get("HTTP_AUTHORIZATION", "")).split():
        case [scheme, secret] if scheme.lower() == "bearer":
            return secret
    raise Problem("unauthenticated")


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token]:
        token = authenticate(secret=bearer_of(request), now=timezone.now())
        return token.player, token


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class VisitorEndpoint(Endpoint):
    """A view that needs no token, and has more to say to a player who shows one."""

    authentication_classes = (BearerAuthentication,)
    permission_classes = (AllowAny,)  # which tells the schema that the token is optional

    player_id: UUID | None = None

    def perform_authentication(self, request: Request) -> None:
        if "HTTP_AUTHORIZATION" in request.META:
            player = cast(Token, request.auth).player
            refuse_if_banned(player, self.now)
            self.player_id = player.id


class PlayerEndpoint(Endpoint):
    """A view for a signed-in player."""

    authentication_classes = (BearerAuthentication,)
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
