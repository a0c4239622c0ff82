from collections.abc import Sequence
from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import Flag, Input, Moment, Text, Whole
from api_schema.openapi import operation
from api_schema.problems import Problem
from api_schema.shapes import Page
from games.core.models import Queue
from games.integration.api.base import ServiceEndpoint
from games.lobby.standings.ranking import BoardPageQuery
from games.lobby.titles import Titles
from games.lobby.tournaments import listing, shapes
from games.lobby.tournaments.listing import TournamentQuery
from games.lobby.tournaments.models import Tournament
from games.lobby.tournaments.scheduling import MOST_MINUTES, Terms
from games.lobby.tournaments.shapes import TournamentJson, TournamentStandingJson
from games.staff import tournaments
from games.staff.decisions import Kind, Subject


class TournamentInputSerializer(Input):
    title = Titles()
    queue = Text(max_length=32, help_text="Whose rules, clocks and ratings it has.")
    starts_at = Moment(help_text="At most a year ahead.")
    minutes = Whole(min_value=1, max_value=MOST_MINUTES)
    gated = Flag(required=False, help_text="It takes a pass. If absent, as its queue does.")
    reference = Text(required=False, max_length=255, help_text="Yours, for the feed.")

    def validate(self, attrs: dict[str, Any]) -> Terms:
        queue = attrs.pop("queue").lower()
        attrs.setdefault("gated", Queue.objects.filter(name=queue, gated=True).exists())
        return Terms(attrs.pop("title"), queue, **attrs)


class ServiceTournamentJson(TournamentJson):
    reference: str | None


class TournamentView(ServiceEndpoint):
    def shown(self, rows: Sequence[Tournament]) -> list[ServiceTournamentJson]:
        both = zip(rows, shapes.tournaments(rows, None, self.now), strict=True)
        return [{**each, "reference": row.reference} for row, each in both]


class Tournaments(TournamentView):
    @operation(
        "fetch_tournaments", query=TournamentQuery, responses={200: Page[ServiceTournamentJson]}
    )
    def get(self, request: Request) -> Response:
        """Yours and those that staff scheduled, in the order that players see."""
        query = TournamentQuery.read(request.query_params)
        return Response(listing.tournament_page(query, self.shown, self.now))

    @operation(
        "schedule_tournament",
        request=TournamentInputSerializer,
        example={
            "title": {"en": "Friday arena"},
            "queue": "duel",
            "starts_at": "2027-01-29T19:00+02:00",
            "minutes": 60,
        },
        responses={201: ServiceTournamentJson},
        problems=["reference_reused"],
    )
    def post(self, request: Request) -> Response:
        """The same terms again give the same tournament, unless it has been cancelled."""
        terms = TournamentInputSerializer.read(request.data)
        made = tournaments.schedule(terms=terms, moderator=self.signature, now=self.now)
        return Response(self.shown([made])[0], status=201)


class OneTournament(TournamentView):
    @operation("look_up_tournament", responses={200: ServiceTournamentJson})
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Any tournament, whoever scheduled it."""
        return Response(self.shown([listing.find(tournament_id)])[0])

    @operation("cancel_tournament", responses={204: None}, problems=["tournament_over"])
    def delete(self, request: Request, tournament_id: UUID) -> Response:
        """No more matches start, and nobody wins it. One that has finished stands."""
        self.decide(Kind.CANCEL, Subject(tournament_id=tournament_id))
        if listing.find(tournament_id).state == "finished":
            raise Problem("tournament_over")
        return Response(status=204)


class Standings(ServiceEndpoint):
    @operation(
        "fetch_standings", query=BoardPageQuery, responses={200: Page[TournamentStandingJson]}
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Those who have joined, best first."""
        query = BoardPageQuery.read(request.query_params)
        return Response(listing.standings_page(tournament_id, query, None))
