from django.urls import path
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, IntegerField, RegexField

from accounts import limits
from api_schema.inputs import Query
from api_schema.openapi import Output, operation
from games.api.base import Endpoint
from games.api.shapes.common import texts
from games.api.shapes.matches import ResultSerializer
from games.present.verdicts import verdict
from games.services.verification import verify_file


class VerifyQuery(Query):
    head = RegexField("^[0-9a-f]{64}$", required=False, help_text="A hash that an entry must have.")


class EstablishedSerializer(Output):
    match = CharField()
    commitment = CharField()
    entropy = texts()
    entries = IntegerField()
    head = CharField()
    result = ResultSerializer()
    signer = CharField(help_text="The public key that signed the record.")


class VerdictSerializer(Output):
    valid = BooleanField(help_text="Anybody can make a valid record: see `signed_here`.")
    signed_here = BooleanField(help_text="It is valid, and signed by a key listed at `/keys`.")
    status = IntegerField(help_text="0 it holds; 1 it is false; 2 it cannot be read.")
    code = CharField(allow_null=True, help_text="The first fault, as `durak verify` names it.")
    seq = IntegerField(allow_null=True, help_text="The entry at fault, if it is an entry.")
    message = CharField(help_text="One line, in English.")
    established = EstablishedSerializer(allow_null=True)


class Verify(Endpoint):
    @operation(
        "verify_record",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        query=VerifyQuery,
        responses={200: VerdictSerializer},
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Check a record file of up to 4 MiB, sent as it is. A false record is a 200 too."""
        head = VerifyQuery.read(request.query_params).get("head")
        limits.spend("verifications", self.address)
        return Response(verdict(verify_file(request.read(), head=head)))


urlpatterns = [path("verify", Verify.as_view())]
