from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.tokens import label_field
from accounts.guests import create_guest
from accounts.shapes import SessionJson, session
from api_schema.inputs import Input, Text
from api_schema.openapi import operation
from api_schema.views import Endpoint


class NameInputSerializer(Input):
    name = Text(required=False, help_text="1 to 32 characters of any script.")
    device_name = label_field()


class Guests(Endpoint):
    @operation(
        "create_guest",
        request=NameInputSerializer,
        example={"name": "Vera"},
        responses={201: SessionJson},
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Make a player and their token: all that is needed to play."""
        fields = NameInputSerializer.read(request.data)
        limits.spend("guests", self.address)
        name, label = fields.get("name"), fields.get("device_name", "")
        return Response(session(*create_guest(name=name, label=label, now=self.now)), status=201)


urlpatterns = [path("guests", Guests.as_view())]
