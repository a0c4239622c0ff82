from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from accounts.limits import counting_failures
from api_schema.openapi import ROOM_GONE, operation
from api_schema.views import Endpoint
from games.present import rooms as present
from games.present.rooms import InviteJson, RoomJson
from games.services import invites


class Invite(Endpoint):
    @operation("get_invite", responses={200: InviteJson}, problems=ROOM_GONE, public=True)
    def get(self, request: Request, code: str) -> Response:
        """What an invite is to. The code may be as it was pasted, or its whole link."""
        with counting_failures("failed_invites", self.address, "not_found"):
            return Response(present.invite(invites.look_up(code)))


class Join(PlayerEndpoint):
    @operation(
        "join_room",
        responses={200: RoomJson},
        problems=["room_full", "barred", "blocked", "too_many_rooms", *ROOM_GONE],
    )
    def post(self, request: Request, code: str) -> Response:
        """Take the caller's own seat again, from a bot if need be, or else the lowest free one."""
        with counting_failures("failed_invites", self.address, "not_found"):
            loaded = invites.join(code=code, player=self.player, now=self.now)
        return Response(present.room(loaded, self.player.id))


class RoomInvite(PlayerEndpoint):
    @operation("replace_invite", responses={200: RoomJson}, problems=["host_only", *ROOM_GONE])
    def post(self, request: Request, room_id: UUID) -> Response:
        """As host, give the room a new invite code. The old one stops working."""
        loaded = invites.replace_invite(room_id=room_id, player_id=self.player.id, now=self.now)
        return Response(present.room(loaded, self.player.id))


urlpatterns = [
    path("invites/<pasted:code>", Invite.as_view()),
    path("invites/<pasted:code>/join", Join.as_view()),
    path("rooms/<id:room_id>/invite", RoomInvite.as_view()),
]
