import logging
from datetime import datetime
from typing import Any, cast

from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.api.base import bearer_of
from api_schema.problems import Problem
from api_schema.views import Endpoint
from games.integration import keys
from games.integration.models import ServiceKey
from games.staff.decisions import Decision, Kind, Subject, carry_out

logger = logging.getLogger(__name__)


class KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, ServiceKey]:
        return None, keys.authenticate(secret=bearer_of(request), now=timezone.now())


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = KeyAuthentication
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class ServiceEndpoint(Endpoint):
    """A view for the operator's own backend."""

    authentication_classes = (KeyAuthentication,)

    @property
    def signature(self) -> str:
        """The key's name, for the trail."""
        return keys.signature_of(cast(ServiceKey, self.request.auth))

    def decide(
        self, kind: Kind, subject: Subject, reason: str = "", until: datetime | None = None
    ) -> None:
        """Act as a moderator would."""
        decision = Decision(kind, self.signature, reason, until)
        if carry_out(decision=decision, subjects=[subject], now=self.now)["broken"]:
            logger.error("A damaged log stopped a service call (%s). Run `durak audit`.", kind)
            raise Problem("server_error")
