from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from accounts.shapes import PlayerJson, account
from accounts.terms import accept_terms
from api_schema.inputs import Input, Text
from api_schema.openapi import operation


class TermsInputSerializer(Input):
    version = Text(max_length=64, help_text="The one that the player was shown.")


class Terms(PlayerEndpoint):
    @operation(
        "accept_terms",
        request=TermsInputSerializer,
        example={"version": "2026-01"},
        responses={200: PlayerJson},
    )
    def put(self, request: Request) -> Response:
        """Record that the caller has accepted the terms of use."""
        fields = TermsInputSerializer.read(request.data)
        accept_terms(player=self.player, version=fields["version"], now=self.now)
        return Response(account(self.player))


urlpatterns = [path("me/terms", Terms.as_view())]
