from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, limits, transfers
from accounts.api.base import PASSWORDS, PlayerEndpoint
from accounts.credentials import MOST_PASSWORD_LENGTH, MOST_USERNAME_LENGTH
from accounts.models import Credentials
from accounts.shapes import PlayerJson, account
from api_schema.inputs import Input, Text
from api_schema.openapi import operation
from api_schema.problems import Problem

EXAMPLE = {"username": "vera", "password": "six of trumps leads"}


def password_field(**options: Any) -> Text:
    return Text(max_length=MOST_PASSWORD_LENGTH, trim_whitespace=False, **options)


class CredentialsInputSerializer(Input):
    username = Text(max_length=MOST_USERNAME_LENGTH, help_text="Its case does not matter.")
    password = password_field()


class PasswordInputSerializer(Input):
    current_password = password_field(
        required=False,
        help_text="Not needed for 15 minutes after signing in by a recovery code or an identity.",
    )
    new_password = password_field()


class UsernameJson(TypedDict):
    username: str


class TransferCodeJson(TypedDict):
    code: Annotated[str, "20 digits, in groups. Whoever has it can become this player."]
    expires_at: datetime


class OwnCredentials(PlayerEndpoint):
    lanes = {"POST": PASSWORDS}

    @operation("get_username", responses={200: UsernameJson}, problems=["guest_account"])
    def get(self, request: Request) -> Response:
        """The username that the caller signs in with. Nobody else is ever shown it."""
        if not (own := Credentials.objects.filter(pk=self.player.id).first()):
            raise Problem("guest_account")
        return Response(UsernameJson(username=own.username))

    @operation(
        "register",
        request=CredentialsInputSerializer,
        example=EXAMPLE,
        responses={200: PlayerJson},
        problems=["username_taken", "already_registered"],
    )
    def post(self, request: Request) -> Response:
        """Make a guest permanent, with the same id, token, rooms and history.

        A username is 3 to 64 letters, digits and `. _ - @ +`. A password has at least 8
        characters, and is not common, all digits or much like the username.
        """
        fields = CredentialsInputSerializer.read(request.data)
        limits.spend("passwords", self.address)
        with limits.counting_failures("failed_sign_ins", self.address, "already_registered"):
            credentials.register(token=self.token, **fields)
        return Response(account(self.player))


class Password(PlayerEndpoint):
    lanes = {"PUT": PASSWORDS}

    @operation(
        "change_password",
        request=PasswordInputSerializer,
        example={"current_password": EXAMPLE["password"], "new_password": "never pick up an ace"},
        responses={204: None},
        problems=["wrong_password", "guest_account"],
    )
    def put(self, request: Request) -> Response:
        """Change the caller's password, and sign out their other devices."""
        fields = PasswordInputSerializer.read(request.data)
        new = fields["new_password"]
        limits.spend("passwords", self.address)
        with limits.counting_failures("failed_sign_ins", self.address, "wrong_password"):
            if current := fields.get("current_password"):
                credentials.change_password(token=self.token, current=current, new=new)
            else:
                credentials.reset_password(token=self.token, new=new, now=self.now)
        return Response(status=204)


class OwnTransferCode(PlayerEndpoint):
    @operation("create_transfer_code", responses={201: TransferCodeJson})
    def post(self, request: Request) -> Response:
        """Get a code that signs a new phone in, once. It replaces any earlier one."""
        code, expires_at = transfers.offer(token=self.token, now=self.now)
        return Response(TransferCodeJson(code=code, expires_at=expires_at), status=201)


urlpatterns = [
    path("me/credentials", OwnCredentials.as_view()),
    path("me/password", Password.as_view()),
    path("me/transfer-code", OwnTransferCode.as_view()),
]
