from datetime import datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import Id, Input, Text
from api_schema.openapi import operation
from api_schema.problems import Problem, invalid
from games.integration.api.base import ServiceEndpoint
from games.lobby import passes
from games.lobby.models import Pass, PassStatus


class PassInputSerializer(Input):
    player_id = Id()
    queue = Text(required=False, max_length=32, help_text="A gated queue, for one match.")
    tournament = Id(required=False, help_text="Or a gated tournament, for all of it.")
    reference = Text(max_length=255, help_text="Yours. It names this one pass, for good.")

    def validate_queue(self, name: str) -> str:
        return name.lower()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("queue" in attrs) == ("tournament" in attrs):
            raise invalid("queue", "one_of", _("Name a queue or a tournament."))
        return attrs


class PassJson(TypedDict):
    id: UUID
    status: PassStatus
    reference: str
    player_id: Annotated[UUID | None, "Null if they have been erased."]
    queue: str | None
    tournament: UUID | None
    match_id: Annotated[UUID | None, "The match that spent it."]
    created_at: datetime


class Passes(ServiceEndpoint):
    @operation(
        "issue_pass",
        request=PassInputSerializer,
        example={
            "player_id": "0b0e1c1e-6f0a-4c57-9d5c-3f1f6f2f8a11",
            "queue": "stakes",
            "reference": "stake-1042",
        },
        responses={201: PassJson},
        problems=["reference_reused", "tournament_over"],
    )
    def post(self, request: Request) -> Response:
        """Let a player through a gate. A repeat gives the same pass, as it now stands."""
        issued = passes.issue(now=self.now, **PassInputSerializer.read(request.data))
        return Response(_shown(issued), status=201)


class OnePass(ServiceEndpoint):
    @operation("look_up_pass", responses={200: PassJson})
    def get(self, request: Request, pass_id: UUID) -> Response:
        """It is `spent` if and only if its match has started."""
        if not (found := Pass.objects.filter(pk=pass_id).first()):
            raise Problem("not_found")
        return Response(_shown(found))

    @operation("revoke_pass", responses={204: None}, problems=["pass_spent"])
    def delete(self, request: Request, pass_id: UUID) -> Response:
        """After a 204 it can never be spent, so it is safe to refund."""
        passes.revoke(pass_id=pass_id, now=self.now)
        return Response(status=204)


def _shown(row: Pass) -> PassJson:
    return {
        "id": row.id,
        "status": row.status,
        "reference": row.reference,
        "player_id": row.player_id,
        "queue": row.queue_id,
        "tournament": row.tournament_id,
        "match_id": row.room.match_id if row.room else None,
        "created_at": row.created_at,
    }
