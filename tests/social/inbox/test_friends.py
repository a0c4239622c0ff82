"""No sweep runs here: whatever arrives was announced, and on PostgreSQL by another node."""

import pytest

from tests.support import backstage
from tests.support.lean import lean_service
from tests.support.processes import needs_postgresql
from tests.support.sockets import InboxSocket, Socket

pytestmark = pytest.mark.postgresql


def shown(person):
    me = person.get("/me")
    return {name: me[name] for name in ("id", "name", "avatar")}


def ask(person, other):
    person.put(f"/me/friends/{other.id}")


def friend_of(node, person):
    friend = node.guest()
    ask(friend, person)
    ask(person, friend)
    return friend


def test_a_request_is_shown_until_it_is_answered_or_its_sender_is_gone(node, inbox_of):
    vera = node.guest()
    inbox = inbox_of(vera)
    for end in [
        lambda asker: ask(vera, asker),
        lambda asker: vera.delete(f"/me/friends/{asker.id}"),
        lambda asker: asker.delete(f"/me/friends/{vera.id}"),
        lambda asker: vera.put(f"/me/blocks/{asker.id}"),
        lambda asker: node.backstage(backstage.ban, asker.id, None, "spam"),
        lambda asker: asker.delete("/me"),
    ]:
        asker = node.guest()
        ask(asker, vera)
        inbox.reach(friend_requests=[shown(asker)])
        asker.succeed("PATCH", "/me", {"name": "Oleg"})
        inbox.reach(friend_requests=[shown(asker)])
        end(asker)
        inbox.reach(friend_requests=[])


def test_a_friend_is_online_from_their_first_socket_of_any_kind_to_their_last(node, inbox_of):
    vera, oleg = node.guest(), node.guest()
    inbox, own = inbox_of(vera), inbox_of(oleg, on=node)
    ask(vera, oleg)
    own.reach(friend_requests=[shown(vera)], friends_online=[])
    ask(oleg, vera)
    inbox.reach(friends_online=[shown(oleg)])
    own.reach(friend_requests=[], friends_online=[shown(vera)])

    room = oleg.open_room()
    with Socket(node, room["id"]) as seated:
        seated.hello(oleg.token)
        own.connection.close()
        oleg.succeed("PATCH", "/me", {"avatar": oleg.get("/config")["avatars"][0]})
        inbox.reach(friends_online=[shown(oleg)])
    inbox.reach(friends_online=[])
    with Socket(node, room["id"]) as watching:
        watching.watch(oleg.token)
        inbox.reach(friends_online=[shown(oleg)])
    inbox.reach(friends_online=[])

    for end in [
        lambda friend: friend.put(f"/me/blocks/{vera.id}"),
        lambda friend: node.backstage(backstage.ban, friend.id, None, "spam"),
        lambda friend: friend.delete("/me"),
    ]:
        friend = friend_of(node, vera)
        inbox_of(friend, on=node)
        inbox.reach(friends_online=[shown(friend)])
        end(friend)
        inbox.reach(friends_online=[])


def test_invitations_follow_the_list_as_their_rooms_change(node, inbox_of):
    vera, nina = node.guest(), node.guest()
    oleg, inbox = friend_of(node, vera), inbox_of(vera)

    def expect(*rooms):
        listed = vera.get("/me/invitations")["results"]
        assert [each["room_id"] for each in listed] == [room["id"] for room in rooms]
        inbox.reach(invitations=listed)

    def invited(*earlier):
        room = oleg.open_room()
        oleg.post(f"/rooms/{room['id']}/invitations", {"player_id": vera.id})
        expect(room, *earlier)
        return room

    room = invited()
    oleg.succeed("PATCH", "/me", {"name": "Oleg"})
    expect(room)
    oleg.succeed("PATCH", f"/rooms/{room['id']}", {"rules": {"transfer": True}})
    expect(room)
    nina.join(room)
    expect()
    inbox = inbox_of(vera)  # which has never seen this invitation
    nina.delete(f"/rooms/{room['id']}/seats/1")
    expect(room)

    for end in [
        lambda other: vera.post(f"/rooms/{other['id']}/join"),
        lambda other: oleg.delete(f"/rooms/{other['id']}/seats/0"),
        lambda other: oleg.delete(f"/rooms/{other['id']}/seats/1?occupant={vera.id}&bar=true"),
        lambda other: vera.delete(f"/me/invitations/{other['id']}"),
    ]:
        end(invited(room))
        expect(room)
    oleg.delete("/me")
    expect()


@needs_postgresql
def test_the_friends_on_a_node_that_dies_go_offline(tmp_path):
    with lean_service(tmp_path) as (installation, node):
        doomed, vera = installation.serve(), node.guest()
        oleg = friend_of(node, vera)
        with InboxSocket(node) as inbox, InboxSocket(doomed) as other:
            other.hello(oleg.token)
            assert inbox.hello(vera.token).inbox["friends_online"] == [shown(oleg)]
            doomed.kill()
            node.backstage(backstage.give_up_on_other_nodes)
            inbox.reach(friends_online=[])
