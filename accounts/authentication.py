from typing import Any

from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Player, Token
from accounts.tokens import authenticate
from api_schema.problems import Problem


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token]:
        match request.headers.get("Authorization", "").split():
            case [scheme, secret] if scheme.lower() == "bearer":
                token = authenticate(secret=secret, now=timezone.now())
                return token.player, token
        raise Problem("unauthenticated")


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
