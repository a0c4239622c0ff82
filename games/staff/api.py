from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.inputs import Id, Input, Text, Word
from api_schema.openapi import operation
from api_schema.shapes import one_of
from games.staff.models import MOST_NOTE_LENGTH, Report
from games.staff.reports import file_report


class ReportInputSerializer(Input):
    player_id = Id()
    room_id = Id(
        required=False,
        help_text="A room that the caller shares, or once shared, with them. A `name` needs none.",
    )
    reason = Word(Report.Reason.values)
    note = Text(required=False, allow_blank=True, max_length=MOST_NOTE_LENGTH)


class ReportJson(TypedDict):
    id: UUID
    player_id: UUID
    room_id: UUID | None
    name: Annotated[str, "The player's name when they were first reported."]
    reason: Annotated[str, one_of(Report.Reason.values)]
    created_at: datetime


class Reports(PlayerEndpoint):
    @operation(
        "report_player",
        request=ReportInputSerializer,
        example={
            "player_id": "0b0e1c1e-6f0a-4c57-9d5c-3f1f6f2f8a11",
            "room_id": "7d3f5a52-2c1b-4e0e-8a44-91c6b7e0d2f3",
            "reason": "stalling",
            "note": "Stops playing whenever they are losing.",
        },
        responses={201: ReportJson},
    )
    def post(self, request: Request) -> Response:
        """Tell the moderators about someone. A repeat merges into the report that is open."""
        fields = {"note": "", "room_id": None} | ReportInputSerializer.read(request.data)
        report = file_report(reporter_id=self.player.id, now=self.now, **fields)
        shown = ReportJson(
            id=report.id,
            player_id=fields["player_id"],
            room_id=report.room_id,
            name=report.name,
            reason=report.reason,
            created_at=report.created_at,
        )
        return Response(shown, status=201)


urlpatterns = [
    path("reports", Reports.as_view()),
]
