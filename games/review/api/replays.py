from uuid import UUID

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.inputs import MOST_SEQ, Flag, Input, Query
from api_schema.openapi import operation
from api_schema.pages import PageQuery, page
from api_schema.shapes import Page
from api_schema.views import Endpoint
from games.core.store.viewer import WATCHER
from games.play.access import match_of
from games.play.matches.api import RECORDS, EventPageQuery, MatchEndpoint, SeatQuery, event_page
from games.play.matches.shapes import EventJson
from games.review import shares
from games.review.api.records import RecordJson, named_record
from games.review.replays import rewind
from games.review.shapes import replays
from games.review.shapes.replays import (
    OwnShareJson,
    ReplayJson,
    SharedMatchJson,
    SharedReplayJson,
    ShareJson,
)
from games.review.shares import look_up


class AtQuery(Query):
    at = serializers.IntegerField(
        min_value=1, max_value=MOST_SEQ, required=False, help_text="A `seq`; by default the last."
    )


class ReplayQuery(AtQuery, SeatQuery):
    pass


class Replay(MatchEndpoint):
    lanes = {"GET": RECORDS}

    @operation(
        "get_replay",
        query=ReplayQuery,
        responses={200: ReplayJson},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """The view after an entry, with all hands and the talon, once that hand has ended."""
        match, viewer, query = self.look_at(match_id, ReplayQuery)
        return Response(replays.replay(rewind(match, query.get("at")), viewer))


class ShareInputSerializer(Input):
    show_name = Flag(required=False, help_text="If left out: true for a new link, else unchanged.")


class MatchShare(PlayerEndpoint):
    methods_open_to_banned = ("DELETE",)

    @operation(
        "share_match",
        request=ShareInputSerializer,
        example={"show_name": True},
        responses={200: ShareJson},
        problems=["match_in_play"],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Make the caller's link to an ended match. Sending it again gives the same link."""
        match = match_of(self.player.id, match_id)
        show_name = ShareInputSerializer.read(request.data).get("show_name")
        link = shares.share(
            match=match, player_id=self.player.id, show_name=show_name, now=self.now
        )
        return Response(replays.link(link))

    @operation("get_share", responses={200: ShareJson})
    def get(self, request: Request, match_id: UUID) -> Response:
        """The caller's link to this match, or 404 if they have none."""
        return Response(replays.link(shares.share_of(match_id=match_id, player_id=self.player.id)))

    @operation("revoke_share", responses={204: None})
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Revoke the caller's link, which also takes their name off other people's."""
        match_of(self.player.id, match_id)
        shares.revoke(match_id=match_id, player_id=self.player.id)
        return Response(status=204)


class OwnShares(PlayerEndpoint):
    methods_open_to_banned = ("GET",)

    @operation("list_shares", query=PageQuery, responses={200: Page[OwnShareJson]})
    def get(self, request: Request) -> Response:
        """The caller's links, latest first. A banned player can list and revoke them too."""
        return Response(
            page(
                self.player.shares.all(),
                ("-created_at", "-match_id"),
                PageQuery.read(request.query_params).get("cursor"),
                lambda found: [replays.own_link(link) for link in found],
            )
        )


class SharedEndpoint(Endpoint):
    """What a share link opens. It needs no token, and identifies no player or room."""

    lanes = {"GET": RECORDS}


class SharedMatch(SharedEndpoint):
    @operation("get_shared_match", responses={200: SharedMatchJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The rules, result and seats of a shared match."""
        return Response(replays.shared_match(*look_up(token)))


class SharedReplay(SharedEndpoint):
    @operation("get_shared_replay", query=AtQuery, responses={200: SharedReplayJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The table after an entry, with all hands and the talon."""
        shared = look_up(token)
        at = AtQuery.read(request.query_params).get("at")
        return Response(replays.shared_replay(rewind(shared.match, at), shared.names))


class SharedEvents(SharedEndpoint):
    @operation(
        "list_shared_events", query=EventPageQuery, responses={200: Page[EventJson]}, public=True
    )
    def get(self, request: Request, token: str) -> Response:
        """The events after a `seq`, oldest first, as the whole table saw them."""
        match = look_up(token).match
        query = EventPageQuery.read(request.query_params)
        return Response(event_page(match, WATCHER, query))


class SharedRecord(SharedEndpoint):
    @operation("get_shared_record", responses={200: RecordJson}, public=True)
    def get(self, request: Request, token: str) -> Response:
        """The signed record of a shared match, for `durak verify`."""
        shared = look_up(token)
        return Response(named_record(shared.match, shared.names))


urlpatterns = [
    path("matches/<id:match_id>/replay", Replay.as_view()),
    path("matches/<id:match_id>/share", MatchShare.as_view()),
    path("me/shares", OwnShares.as_view()),
    path("shares/<pasted:token>", SharedMatch.as_view()),
    path("shares/<pasted:token>/replay", SharedReplay.as_view()),
    path("shares/<pasted:token>/events", SharedEvents.as_view()),
    path("shares/<pasted:token>/record", SharedRecord.as_view()),
]
