from uuid import UUID

from django.db import transaction
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from accounts.models import Block
from accounts.shapes import person
from api_schema.inputs import Id, Input
from api_schema.openapi import ROOM_GONE, operation
from api_schema.pages import NEWEST_FIRST, PageQuery, page
from api_schema.shapes import Page
from games.play.access import require_seat
from games.social import blocks, friendships, invitations, shapes
from games.social.recent import recent_encounters
from games.social.shapes import BlockJson, EncounterJson, FriendJson, InvitationJson


class InvitationInputSerializer(Input):
    player_id = Id(help_text="A friend of the caller's.")


class Friends(PlayerEndpoint):
    @operation("list_friends", query=PageQuery, responses={200: Page[FriendJson]})
    def get(self, request: Request) -> Response:
        """The caller's friends, and the requests made by and to them, latest first."""
        return Response(
            page(
                friendships.friendships_of(self.player.id, self.now),
                ("-since", "-pk"),
                PageQuery.read(request.query_params).get("cursor"),
                lambda rows: [shapes.friend(row) for row in rows],
            )
        )


class OneFriend(PlayerEndpoint):
    @operation("befriend", responses={200: FriendJson}, problems=["blocked", "too_many_friends"])
    def put(self, request: Request, player_id: UUID) -> Response:
        """Ask to be friends, or accept if they have asked."""
        with transaction.atomic():  # so that the row is still there to be shown
            made = friendships.befriend(player_id=self.player.id, other_id=player_id, now=self.now)
            row = friendships.friendships_of(self.player.id, self.now).get(pk=made.pk)
        return Response(shapes.friend(row))

    @operation("unfriend", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Withdraw a request, decline one, or end a friendship."""
        friendships.part(player_id=self.player.id, other_id=player_id, now=self.now)
        return Response(status=204)


class Recent(PlayerEndpoint):
    @operation("list_recent_players", responses={200: Page[EncounterJson]})
    def get(self, request: Request) -> Response:
        """The people of the caller's last 20 online matches, latest first."""
        shown = [shapes.encounter(each) for each in recent_encounters(self.player.id)]
        return Response(Page(results=shown, next_cursor=None))


class RoomInvitations(PlayerEndpoint):
    @operation(
        "invite_friend",
        request=InvitationInputSerializer,
        example={"player_id": "0b0e1c1e-6f0a-4c57-9d5c-3f1f6f2f8a11"},
        responses={201: InvitationJson},
        problems=ROOM_GONE,
    )
    def post(self, request: Request, room_id: UUID) -> Response:
        """Invite a friend, who may then take a seat with no code."""
        require_seat(self.player.id, room_id)
        guest_id = InvitationInputSerializer.read(request.data)["player_id"]
        loaded = invitations.invite(
            room_id=room_id, sender_id=self.player.id, guest_id=guest_id, now=self.now
        )
        return Response(shapes.invitation(loaded.room, self.player), status=201)


class Invitations(PlayerEndpoint):
    @operation("list_invitations", query=PageQuery, responses={200: Page[InvitationJson]})
    def get(self, request: Request) -> Response:
        """The caller's invitations to tables that have a seat for them, latest first."""
        return Response(
            page(
                invitations.good_invitations([self.player.id], self.now),
                NEWEST_FIRST,
                PageQuery.read(request.query_params).get("cursor"),
                lambda rows: [shapes.invitation(row.room, row.sender) for row in rows],
            )
        )


class OneInvitation(PlayerEndpoint):
    @operation("decline_invitation", responses={204: None})
    def delete(self, request: Request, room_id: UUID) -> Response:
        """Decline. For an hour, no other invitation from its sender arrives."""
        invitations.decline(room_id=room_id, guest_id=self.player.id, now=self.now)
        return Response(status=204)


class Blocks(PlayerEndpoint):
    @operation("list_blocks", query=PageQuery, responses={200: Page[BlockJson]})
    def get(self, request: Request) -> Response:
        """The players whom the caller has blocked, latest first."""
        query = PageQuery.read(request.query_params)
        return Response(
            page(
                Block.objects.filter(blocker=self.player).select_related("blocked"),
                NEWEST_FIRST,
                query.get("cursor"),
                lambda found: [
                    BlockJson(player=person(block.blocked), created_at=block.created_at)
                    for block in found
                ],
            )
        )


class OneBlock(PlayerEndpoint):
    @operation("block_player", responses={204: None})
    def put(self, request: Request, player_id: UUID) -> Response:
        """From now on, neither of the two can join a room in which the other sits.

        Where they already sit together they play on, and the caller gets none of that player's
        reactions, nor notifications of their requests.
        """
        blocks.block(blocker_id=self.player.id, player_id=player_id, now=self.now)
        return Response(status=204)

    @operation("unblock_player", responses={204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Take the caller's block away, if there is one."""
        blocks.unblock(blocker_id=self.player.id, player_id=player_id)
        return Response(status=204)


urlpatterns = [
    path("me/friends", Friends.as_view()),
    path("me/friends/<id:player_id>", OneFriend.as_view()),
    path("me/recent", Recent.as_view()),
    path("rooms/<id:room_id>/invitations", RoomInvitations.as_view()),
    path("me/invitations", Invitations.as_view()),
    path("me/invitations/<id:room_id>", OneInvitation.as_view()),
    path("me/blocks", Blocks.as_view()),
    path("me/blocks/<id:player_id>", OneBlock.as_view()),
]
