from datetime import datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.identities import guest_token_field
from accounts.lasting_bans import bans_of
from accounts.models import Player
from accounts.shapes import PersonJson, SessionJson, person, session
from api_schema.inputs import Input, Moment, Text
from api_schema.openapi import operation
from api_schema.problems import Problem, invalid
from games.integration import players
from games.integration.api.base import ServiceEndpoint
from games.lobby.standings.shapes import HonoursJson, honours
from games.staff.decisions import Kind, Subject
from games.staff.models import MOST_NOTE_LENGTH


class AnyText(Text):
    """Even a blank, or one with a null character."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_blank=True, **options)
        self.validators = []


class ExternalPlayerInputSerializer(Input):
    external_id = Text(max_length=255, help_text="Their id in your own system. Case matters.")
    name = AnyText(
        required=False, help_text="For a new player, who gets a default one if it is not allowed."
    )
    guest_token = guest_token_field()


class BanInputSerializer(Input):
    until = Moment(required=False, help_text="For good, if absent.")
    reason = Text(
        required=False,
        allow_blank=True,
        max_length=MOST_NOTE_LENGTH,
        help_text="They are shown it.",
    )


class BanJson(TypedDict):
    until: Annotated[datetime | None, "Null is for good."]
    reason: str


class ServicePlayerJson(PersonJson, HonoursJson):
    external_id: str | None
    is_guest: bool
    created_at: datetime
    ban: BanJson | None


class Players(ServiceEndpoint):
    @operation(
        "sign_in_player",
        request=ExternalPlayerInputSerializer,
        example={"external_id": "user-1042", "name": "Vera"},
        responses={200: SessionJson},
        problems=["banned"],
    )
    def post(self, request: Request) -> Response:
        """A token for a player of your own account system, who is made if they are new."""
        fields = ExternalPlayerInputSerializer.read(request.data)
        return Response(session(*players.sign_in(now=self.now, **fields)))


class PlayerView(ServiceEndpoint):
    def find(self, player_id: UUID) -> Player:
        if player := Player.objects.filter(pk=player_id).first():
            return player
        raise Problem("not_found")

    def shown(self, player_id: UUID) -> Response:
        player = self.find(player_id)
        ban = BanJson(until=player.banned_until, reason=player.ban_reason)
        shown: ServicePlayerJson = {
            **person(player),
            **honours(player),
            "external_id": players.external_id_of(player),
            "is_guest": player.is_guest,
            "created_at": player.created_at,
            "ban": ban if player.is_banned(self.now) else None,
        }
        return Response(shown)


class OnePlayer(PlayerView):
    @operation("look_up_player", responses={200: ServicePlayerJson})
    def get(self, request: Request, player_id: UUID) -> Response:
        """Any player, whoever made them."""
        return self.shown(player_id)

    @operation("erase_player", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Erase a player, just as if they had deleted their account. Sent again, it is 404."""
        self.decide(Kind.ERASE, Subject(player_id=self.find(player_id).id))
        return Response(status=204)


class PlayerBan(PlayerView):
    @operation(
        "ban_player",
        request=BanInputSerializer,
        example={"until": "2030-01-31T09:00Z", "reason": "Chargeback"},
        responses={200: ServicePlayerJson},
    )
    def put(self, request: Request, player_id: UUID) -> Response:
        """Ban a player, in place of any earlier ban, and take them from their online tables."""
        player, fields = self.find(player_id), BanInputSerializer.read(request.data)
        until, reason = fields.get("until"), fields.get("reason", "")
        if until and until <= self.now:
            raise invalid("until", "past", _("That time has passed."))
        same_terms = (player.banned_until, player.ban_reason) == (until, reason)
        if not (player.is_banned(self.now) and same_terms):
            self.decide(Kind.BAN, Subject(player_id=player.id), reason, until)
        return self.shown(player_id)

    @operation("lift_ban", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Lift the player's ban, if they have one, even after they have been erased."""
        if not bans_of(player_id).exists():
            self.find(player_id)
        self.decide(Kind.LIFT_BAN, Subject(player_id=player_id))
        return Response(status=204)
