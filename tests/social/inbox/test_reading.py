from uuid import UUID

import pytest
from django.utils.timezone import now

from games.social.inbox import reading
from tests.support.api import App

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

    with django_assert_num_queries(3 + 4):  # parts; seats, who has what, invited to, notice
        inboxes, *_ = reading.read_inboxes([UUID(vera.id), UUID(oleg.id)], now())
    for parts, _ in inboxes.values():
        assert [str(each["id"]) for each in parts["friend_requests"]] == [
            askers[2].id,
            askers[1].id,
        ]
        assert [str(each["room_id"]) for each in parts["invitations"]] == [rooms[2], rooms[1]]


def test_a_part_with_no_rows_is_not_read(vera, django_assert_num_queries):
    with django_assert_num_queries(3):
        inboxes, *_ = reading.read_inboxes([UUID(vera.id)], now())
    assert inboxes[UUID(vera.id)].parts.keys() == {*reading.PARTS, "rooms"}
    assert not any(inboxes[UUID(vera.id)].parts.values())
