from uuid import UUID

import pytest
from django.utils.timezone import now

from games.social.inbox import circles, reading
from tests.support.api import App
from tests.support.queues import offer_room

pytestmark = [pytest.mark.django_db, pytest.mark.postgresql]


def test_each_player_gets_their_own_latest_in_one_query_a_part(
    vera, oleg, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(reading, "MOST_SHOWN", 2)
    askers, host, rooms = [App().as_guest() for _ in range(3)], App().as_guest(), []
    for person in (vera, oleg):
        host.put(f"/me/friends/{person.id}")
        person.put(f"/me/friends/{host.id}")
    for asker in askers:
        rooms.append(host.open_room()["id"])
        for person in (vera, oleg):
            asker.put(f"/me/friends/{person.id}")
            host.post(f"/rooms/{rooms[-1]}/invitations", {"player_id": person.id})

    both = [UUID(vera.id), UUID(oleg.id)]
    with django_assert_num_queries(4):  # seats, who has what, invitations and their rooms
        inboxes, _ = reading.read_inboxes(both, now())
    for inbox in inboxes.values():
        assert [str(each["room_id"]) for each in inbox.parts["invitations"]] == [rooms[2], rooms[1]]
    with django_assert_num_queries(1):
        found = circles.read_circles(both, now())
    for circle in found.values():
        asking = [str(each["id"]) for each in circle.parts()["friend_requests"]]
        assert asking == [askers[2].id, askers[1].id]


def test_a_part_with_no_rows_is_not_read(vera, django_assert_num_queries):
    with django_assert_num_queries(2):
        inboxes, *_ = reading.read_inboxes([UUID(vera.id)], now())
    assert inboxes[UUID(vera.id)].parts.keys() == {*reading.PARTS, "rooms", "offers"}
    assert not any(inboxes[UUID(vera.id)].parts.values())


def test_a_change_in_a_room_costs_one_query_unless_it_settles_a_ticket(
    vera, oleg, django_assert_num_queries
):
    room, own = offer_room(vera, oleg), UUID(vera.id)
    offered, _ = reading.read_inboxes([own], now())
    vera.ready(room)
    with django_assert_num_queries(1):
        accepted, _ = reading.read_inboxes([own], now(), offered)
    assert str(accepted[own].parts["ticket"]["room_id"]) == room["id"]
    oleg.ready(room)
    assert reading.read_inboxes([own], now(), accepted)[0][own].parts["ticket"] is None
