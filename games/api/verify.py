from django.urls import path
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import RegexField

from accounts import limits
from api_schema.inputs import Query
from api_schema.openapi import operation
from api_schema.views import Endpoint
from games.present.verdicts import VerdictJson, verdict
from games.services.verification import verify_file


class VerifyQuery(Query):
    head = RegexField("^[0-9a-f]{64}$", required=False, help_text="A hash that an entry must have.")


class Verify(Endpoint):
    @operation(
        "verify_record",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        query=VerifyQuery,
        responses={200: VerdictJson},
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Check a record file of up to 16 MiB, sent as it is. A false record is a 200 too."""
        head = VerifyQuery.read(request.query_params).get("head")
        limits.spend("verifications", self.address)
        return Response(verdict(verify_file(request.read(), head=head)))


urlpatterns = [path("verify", Verify.as_view())]
