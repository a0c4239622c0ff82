from datetime import datetime
from typing import Annotated, TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits, recovery
from accounts.api.base import PASSWORDS, PlayerEndpoint
from accounts.api.credentials import EXAMPLE, password_field
from accounts.api.tokens import IDEMPOTENCY_KEY, TransferInputSerializer
from accounts.models import RecoveryCode
from accounts.shapes import SessionJson, session
from api_schema.inputs import Input
from api_schema.openapi import operation
from api_schema.views import Endpoint


class RecoveryCodeInputSerializer(Input):
    password = password_field(required=False, help_text="Needed if the caller has one.")


class RecoveryInputSerializer(TransferInputSerializer):
    new_password = password_field(required=False, help_text="For a player who has a username.")


class RecoveryCodeJson(TypedDict):
    code: Annotated[str, "30 digits, in groups, shown once. Whoever has it can take the account."]


class RecoveryStatusJson(TypedDict):
    created_at: Annotated[datetime | None, "Null if the caller has no unused code."]
    used_at: Annotated[
        datetime | None,
        "When their code last signed somebody in, if it still can. Show it: that may be a thief.",
    ]


class OwnRecoveryCode(PlayerEndpoint):
    lanes = {"POST": PASSWORDS}

    @operation("get_recovery_status", responses={200: RecoveryStatusJson})
    def get(self, request: Request) -> Response:
        """When the caller's recovery code was made, or that it has been used."""
        code = RecoveryCode.objects.filter(pk=self.player.id, token=None).first()
        return Response(
            RecoveryStatusJson(
                created_at=code.created_at if code and not code.used_at else None,
                used_at=code.used_at if code else None,
            )
        )

    @operation(
        "create_recovery_code",
        request=RecoveryCodeInputSerializer,
        example={"password": EXAMPLE["password"]},
        responses={201: RecoveryCodeJson},
        problems=["wrong_password"],
    )
    def post(self, request: Request) -> Response:
        """Get a code to write down. It does not expire, and replaces the last."""
        password = RecoveryCodeInputSerializer.read(request.data).get("password")
        limits.spend("passwords", self.address)
        with limits.counting_failures("failed_sign_ins", self.address, "wrong_password"):
            code = recovery.offer(token=self.token, password=password, now=self.now)
        return Response(RecoveryCodeJson(code=code), status=201)


class Recovery(Endpoint):
    lanes = {"POST": PASSWORDS}

    @operation(
        "redeem_recovery_code",
        request=RecoveryInputSerializer,
        example={"code": "48210-93755-61204-87713-30592-66418", "device_name": "iPhone 17"},
        parameters=[IDEMPOTENCY_KEY],
        responses={201: SessionJson},
        problems=["wrong_code", "banned", "guest_account", "idempotency_key_reused"],
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Trade a recovery code for a token, and sign out every other device.

        For a player who has a password, the code stays good and their devices stay signed in
        until they choose a new one: here, or by `PUT /me/password`, which for 15 minutes does not
        ask for the old one.
        """
        fields = RecoveryInputSerializer.read(request.data)
        limits.spend("passwords", self.address)
        with limits.counting_failures("failed_sign_ins", self.address, "wrong_code"):
            player, token = recovery.redeem(
                code=fields["code"],
                new_password=fields.get("new_password"),
                label=fields.get("device_name", ""),
                idempotency_key=request.headers.get(IDEMPOTENCY_KEY.name, ""),
                now=self.now,
            )
        return Response(session(player, token), status=201)


urlpatterns = [
    path("me/recovery-code", OwnRecoveryCode.as_view()),
    path("tokens/recovery", Recovery.as_view()),
]
