import pytest
from django.utils import timezone

from games.social import invitations
from games.social.models import Invitation
from tests.support.queues import offer_room


def invite(sender, guest, room):
    return sender.call("POST", f"/rooms/{room['id']}/invitations", {"player_id": guest.id})


def invited_to(person):
    return [each["room_id"] for each in person.get("/me/invitations")["results"]]


def join(person, room):
    return person.call("POST", f"/rooms/{room['id']}/join")


def test_an_invitation_lets_a_friend_into_a_private_room_once(friends):
    vera, oleg = friends
    room = vera.open_room(rules={"transfer": True})
    assert join(oleg, room).status == 404
    sent = [invite(vera, oleg, room).body for _ in range(2)]
    assert oleg.get("/me/invitations")["results"] == sent[:1]
    assert (sent[0]["from"]["name"], sent[0]["rules"]) == ("Vera", room["rules"])
    assert [join(oleg, room).body["your_seats"] for _ in range(2)] == [[1], [1]]
    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}")
    assert (invited_to(oleg), join(oleg, room).status) == ([], 404)


def test_coming_in_by_the_link_spends_it_too(friends):
    vera, oleg = friends
    room = vera.open_room()
    invite(vera, oleg, room)
    oleg.join(room)
    assert invited_to(oleg) == []
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    assert invited_to(oleg) == []


def test_only_a_friend_is_invited_and_only_to_a_room_that_takes_guests(friends, guest):
    vera, oleg = friends
    assert invite(vera, guest(), vera.open_room()).status == 404
    assert invite(oleg, vera, guest().open_room()).status == 404
    for room in (vera.open_room("computer"), offer_room(vera, guest())):
        assert invite(vera, oleg, room).status == 404


def test_it_is_good_only_while_there_is_a_seat_and_its_sender_is_there(friends, guest):
    vera, oleg = friends
    host = guest()
    room = host.open_room(rules={"seats": 3})
    vera.join(room)
    invite(vera, oleg, room)
    host.put(f"/rooms/{room['id']}/seats/2", {"bot": "easy"})
    assert (invited_to(oleg), join(oleg, room).problem) == ([], (409, "room_full"))
    host.delete(f"/rooms/{room['id']}/seats/2?occupant=bot")
    invitations.forget_old(timezone.now())
    assert invited_to(oleg) == [room["id"]]
    vera.delete(f"/rooms/{room['id']}/seats/1")
    assert (invited_to(oleg), join(oleg, room).status) == ([], 404)
    invitations.forget_old(timezone.now())
    assert not Invitation.objects.exists()


def test_it_does_not_lift_a_bar(friends):
    vera, oleg = friends
    room = vera.open_room()
    oleg.join(room)
    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}&bar=true")
    invite(vera, oleg, room)
    assert (invited_to(oleg), join(oleg, room).problem) == ([], (409, "barred"))


def test_after_declining_none_arrives_for_an_hour(friends, later):
    vera, oleg = friends
    first, second = vera.open_room(), vera.open_room()
    invite(vera, oleg, first)
    for _ in range(2):
        oleg.delete(f"/me/invitations/{first['id']}")
    assert (invite(vera, oleg, second).status, invited_to(oleg)) == (201, [])
    later(hours=1)
    invite(vera, oleg, second)
    assert invited_to(oleg) == [second["id"]]


def test_a_block_takes_it_back_and_then_looks_like_any_stranger(friends, guest):
    vera, oleg = friends
    room = vera.open_room()
    invite(vera, oleg, room)
    oleg.put(f"/me/blocks/{vera.id}")
    refused = invite(vera, oleg, room)
    assert (refused.status, refused.body) == (404, invite(vera, guest(), room).body)
    assert invited_to(oleg) == []


@pytest.mark.parametrize("guest_blocks", [True, False])
def test_it_is_off_the_list_while_a_block_keeps_its_guest_from_the_table(
    friends, guest, guest_blocks
):
    vera, oleg = friends
    room, third = vera.open_room(rules={"seats": 3}), guest()
    third.join(room)
    invite(vera, oleg, room)
    blocker, blocked = (oleg, third) if guest_blocks else (third, oleg)
    blocker.put(f"/me/blocks/{blocked.id}")
    assert invited_to(oleg) == []
    blocker.delete(f"/me/blocks/{blocked.id}")
    assert invited_to(oleg) == [room["id"]]
