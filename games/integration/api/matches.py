from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import Input, Text
from api_schema.openapi import operation
from games.core.journal.facts import SeatResultJson
from games.core.models import Match
from games.core.store import read
from games.integration.api.base import ServiceEndpoint
from games.lobby.ratings.models import Void
from games.lobby.ratings.results import quitters_of
from games.play.matches.api import RECORDS
from games.play.matches.results import seat_results
from games.proof.record import result_of
from games.proof.shapes import ResultJson, RulesJson
from games.review.api.records import RecordJson, named_record
from games.review.replays import require_ended
from games.staff.decisions import Kind, Subject
from games.staff.models import MOST_NOTE_LENGTH


class MatchReportJson(ResultJson):
    id: UUID
    room_id: UUID
    queue: str | None
    tournament: UUID | None
    reference: str | None
    rated: bool
    voided: bool
    rules: RulesJson
    seats: Sequence[SeatResultJson]
    created_at: datetime
    ended_at: datetime | None


class OneMatch(ServiceEndpoint):
    @operation("look_up_match", responses={200: MatchReportJson})
    def get(self, request: Request, match_id: UUID) -> Response:
        """Who is playing any match, and how it stands. It shows no cards."""
        return Response(_report(match_id))


class VoidInputSerializer(Input):
    reason = Text(max_length=MOST_NOTE_LENGTH, help_text="For the trail and `match.voided`.")


class Voiding(ServiceEndpoint):
    @operation(
        "void_match",
        request=VoidInputSerializer,
        example={"reason": "Played by a program"},
        responses={200: MatchReportJson},
        problems=["match_in_play"],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Give back the points lost in a match that has ended, and take back those won. Once."""
        match, reason = read.load(match_id), VoidInputSerializer.read(request.data)["reason"]
        require_ended(match)
        self.decide(Kind.VOID, Subject(room_id=match.room_id, match_id=match_id), reason)
        return Response(_report(match_id))


class Record(ServiceEndpoint):
    lanes = {"GET": RECORDS}

    @operation("fetch_record", responses={200: RecordJson}, problems=["match_in_play"])
    def get(self, request: Request, match_id: UUID) -> Response:
        """The signed record of any match that has ended."""
        match = read.load(match_id)
        require_ended(match)
        return Response(named_record(match, [occupant.name for occupant in match.occupants]))


def _report(match_id: UUID) -> MatchReportJson:
    match = read.load(match_id)
    row = Match.objects.only("created_at", "ended_at").get(pk=match_id)
    quitters = quitters_of([match_id])[match_id]
    shown: MatchReportJson = {
        "id": match.id,
        "room_id": match.room_id,
        "queue": match.queue_id,
        "tournament": match.tournament_id,
        "reference": match.reference or None,
        "rated": match.rated and match.state.status != "abandoned",
        "voided": Void.objects.filter(match=match_id).exists(),
        "rules": match.state.rules._asdict(),
        "seats": seat_results(match, quitters),
        "created_at": row.created_at,
        "ended_at": row.ended_at if match.state.ended else None,
        **result_of(match.state),
    }
    shown["winners"] = [seat for seat in shown["winners"] if seat not in quitters]
    return shown
