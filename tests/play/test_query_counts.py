"""What the common calls cost in trips to the database. A change in these should be a decision."""

from contextlib import contextmanager
from uuid import UUID, uuid4

import pytest
from django.db import connection
from django.utils.timezone import now

from accounts.tokens import authenticate
from games.core.realtime import notify
from games.play import presence
from games.play.access import require_seat
from games.play.sockets import feed
from tests.support.api import start_match
from tests.support.processes import needs_postgresql

pytestmark = [needs_postgresql, pytest.mark.django_db(transaction=True)]


@contextmanager
def taking(count):
    queries = []

    def note(execute, sql, *rest):
        queries.append(" ".join(sql.split())[:150])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield
    assert len(queries) == count, "\n".join(queries)


def test_making_a_room_starting_its_match_and_playing_it(vera, oleg):
    oleg.resign(start_match(vera, oleg)["match_id"])  # the first of each does more
    with taking(5):
        room = vera.open_room()
    oleg.join(room)
    ready = f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
    with taking(8):
        oleg.post(*ready)
    with taking(13):
        match_id = vera.post(*ready)["match_id"]
    with taking(2):
        vera.room(room)
    with taking(2):
        view = vera.view(match_id)
    mover = (vera, oleg)[view["hand"]["turn"]]
    view = mover.view(match_id)
    with taking(2):
        view = mover.move(view)
    with taking(9):
        mover.move(view, type="resign")


def test_a_hello_and_a_goodbye_tell_only_friends_nodes_and_only_of_a_real_change(
    vera, oleg, guest, monkeypatch
):
    room_id = UUID(start_match(vera, oleg)["id"])
    vera.put(f"/me/friends/{oleg.id}"), oleg.put(f"/me/friends/{vera.id}")
    own, friends, strangers = uuid4(), uuid4(), uuid4()
    for person, node_id in ((oleg, friends), (guest(), strangers)):
        token = authenticate(secret=person.token, now=now())
        presence.look_in(socket_id=uuid4(), node_id=node_id, token=token, now=now())
    told, inbox, seat = [], uuid4(), uuid4()
    monkeypatch.setattr(notify, "post", lambda group, _message: told.append(group))

    token = authenticate(secret=vera.token, now=now())
    presence.look_in(socket_id=inbox, node_id=own, token=token, now=now())
    with taking(11):
        token = authenticate(secret=vera.token, now=now())
        require_seat(token.player_id, room_id)
        presence.arrive(socket_id=seat, node_id=own, room_id=room_id, token=token, now=now())
        feed._changes(room_id, True, None)
    with taking(10):
        presence.depart([seat])
    assert told == [notify.group_of_node(friends)]
    presence.depart([inbox])
    assert told == [notify.group_of_node(friends)] * 2
