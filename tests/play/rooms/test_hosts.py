"""A private table's host: when the role passes on, and the bars that come with it."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.core.tasks import read_journal
from games.play.rooms import attendance
from games.staff import sanctions
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql


def host_after_sweep(room, *there):
    for person in there:
        person.room(room)
    attendance.replace_absent_hosts(timezone.now())
    return there[0].room(room)["host"]


def join(person, room):
    return person.call("POST", f"/invites/{room['invite']['code']}/join")


def keep_out(host, room, person):
    host.delete(f"/rooms/{room['id']}/seats/1?occupant={person.id}&bar=true")


def test_the_role_passes_after_a_minute_to_somebody_who_is_there(vera, oleg, guest, later):
    room, anna = vera.open_room(rules={"seats": 3}), guest()
    later(minutes=5)  # she is sending the link
    oleg.join(room), anna.join(room)
    later(seconds=59)
    assert host_after_sweep(room, anna) == 0
    later(seconds=2)
    assert host_after_sweep(room, anna) == 2
    anna.delete(f"/rooms/{room['id']}/seats/0?occupant={vera.id}")


def test_it_stays_with_a_host_who_is_there_or_playing(vera, oleg, later):
    room = start_match(vera, oleg)
    later(minutes=2)
    assert host_after_sweep(room, oleg) == 0
    vera.resign(room["match_id"])
    later(minutes=2)
    assert host_after_sweep(room, oleg, vera) == 0
    later(minutes=2)
    assert host_after_sweep(room, oleg) == 1


def test_only_the_host_sees_and_lifts_a_bar(vera, oleg, guest):
    room, anna = oleg.join(vera.open_room(rules={"seats": 3})), guest()
    bars = f"/rooms/{room['id']}/bars"
    anna.join(room)
    keep_out(vera, room, oleg)
    assert [bar["player"]["id"] for bar in vera.get(bars)["results"]] == [oleg.id]
    assert anna.call("GET", bars).problem == (403, "host_only")
    assert anna.call("DELETE", f"{bars}/{oleg.id}").problem == (403, "host_only")
    assert oleg.call("DELETE", f"{bars}/{oleg.id}").problem == (404, "not_found")
    assert join(oleg, room).problem == (409, "barred")
    for _ in range(2):
        vera.delete(f"{bars}/{oleg.id}")
    assert join(oleg, room).status == 200


@pytest.mark.parametrize("is_host_first", [True, False])
def test_no_host_lifts_a_moderators_bar(vera, oleg, is_host_first):
    room = oleg.join(vera.open_room())
    read_journal()
    if is_host_first:
        keep_out(vera, room, oleg)
    assert sanctions.remove_player(
        room_id=UUID(room["id"]), player_id=UUID(oleg.id), now=timezone.now()
    )
    keep_out(vera, room, oleg)
    vera.delete(f"/rooms/{room['id']}/bars/{oleg.id}")
    assert join(oleg, vera.room(room)).problem == (409, "barred")
