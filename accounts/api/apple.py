"""The address that Apple posts its notices to. No app calls it, so it is outside `/api/v1`."""

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import apple_notices
from accounts.api.base import IDENTITIES
from accounts.oidc.providers import APPLE, configured
from api_schema.inputs import Text
from api_schema.problems import Problem
from api_schema.views import Endpoint


class NoticeSerializer(serializers.Serializer[None]):
    """Unlike an `Input`, it lets Apple add fields."""

    payload = Text(max_length=16_384)


class AppleNotices(Endpoint):
    lanes = {"POST": IDENTITIES}

    def post(self, request: Request) -> Response:
        if not (apple := configured().get(APPLE)):
            raise Problem("not_found")
        payload = NoticeSerializer().run_validation(request.data)["payload"]
        apple_notices.heed(apple_notices.verify(apple, payload), self.now)
        return Response({})


urlpatterns = [path("apple/notices", AppleNotices.as_view())]
