from datetime import timedelta
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from accounts.models import Token
from games.core import outages
from games.play import presence

pytestmark = pytest.mark.postgresql


def connect(person, room, node_id, now):
    socket_id, token = uuid4(), Token.objects.get(player_id=person.id)
    presence.arrive(
        socket_id=socket_id, node_id=node_id, room_id=UUID(room["id"]), token=token, now=now
    )
    return socket_id


def online(room):
    return [seat["online"] for seat in room["seats"]]


def test_a_person_is_online_until_their_last_socket_on_any_node_closes(vera):
    room, now = vera.open_room(), timezone.now()
    first, second = (connect(vera, room, uuid4(), now) for _ in range(2))
    presence.depart([first])
    assert online(vera.room(room)) == [True, False]
    presence.depart([second])
    assert online(vera.room(room)) == [False, False]
    assert vera.room(room)["version"] == room["version"] + 2


def test_the_sockets_of_a_node_that_falls_silent_go_offline_within_half_a_minute(vera, oleg):
    room, start, living = vera.open_room(), timezone.now(), uuid4()
    oleg.join(room)
    outages.report_node(living, "", start, interrupted=False)
    connect(vera, room, living, start)
    connect(oleg, room, uuid4(), start)
    seen = []
    for seconds in range(5, 26, 5):
        now = start + timedelta(seconds=seconds)
        outages.report_node(living, "", now, interrupted=False)
        presence.forget_silent_nodes(now)
        seen.append(online(vera.room(room)))
    assert (seen[0], seen[-1]) == ([True, True], [True, False])
