from contextlib import ExitStack
from unittest.mock import ANY

import pytest

from tests.support import backstage
from tests.support.api import play_out, some_move, start_match
from tests.support.lean import LeanInstallation
from tests.support.processes import wait_until
from tests.support.secrecy import HOUSE_RULES, assert_kept, hidden_from, rarest_move
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql


@pytest.fixture
def node(unswept_node):
    return unswept_node


@pytest.fixture
def connect(far_node):
    with ExitStack() as sockets:
        yield lambda room: sockets.enter_context(Socket(far_node, room["id"]))


@pytest.fixture
def people(node):
    return [node.guest() for _ in range(3)]


def watched(person, room, query=""):
    return person.get(f"/rooms/{room['id']}/watch{query}")


def watchers_of(room, person):
    tables = person.get("/tables?in_play=true")["results"]
    return next(table["watchers"] for table in tables if table["id"] == room["id"])


def change(host, room, **settings):
    host.succeed("PATCH", f"/rooms/{room['id']}", settings)


def test_a_watcher_follows_matches_from_the_first_deal_until_the_room_closes(connect, people):
    vera, oleg, nina = people
    room = vera.open_room(listed=True)
    socket = connect(room).watch(nina.token)
    oleg.join(room)
    match_id = [person.ready(room) for person in (vera, oleg)][-1]["match_id"]
    for _ in range(3):
        mover = people[vera.view(match_id)["hand"]["turn"]]
        mover.move(mover.view(match_id))
    socket.reach(4)
    unannounced = {"expires_at": ANY}  # which every move puts off
    assert watched(nina, room) == {"room": socket.room | unannounced, "match": socket.match}
    resumed = connect(room).watch(nina.token, match_id=match_id, after=2)
    assert resumed.events == socket.events[2:]

    vera.post(f"/rooms/{room['id']}/reactions", {"code": "oops"})
    assert socket.until(lambda frame: frame["reaction"])["reaction"] == {"seat": 0, "code": "oops"}
    oleg.resign(match_id)
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.delete(f"/rooms/{room['id']}/seats/0")
    assert socket.close_code() == 4410
    assert (socket.match["status"], socket.room["status"]) == ("finished", "closed")


def test_no_frame_to_a_watcher_names_a_hidden_card_or_secret_though_they_hold_a_seat(node, connect):
    people = [node.guest() for _ in range(4)]
    room = start_match(*people, rules=HOUSE_RULES)
    match_id, socket = room["match_id"], connect(room)
    socket.last_seq[match_id] = 0
    socket.send(type="hello", token=people[0].token, watch=True, match_id=match_id, after=0)
    while (frame := socket.receive())["match"]["status"] != "finished":
        assert_kept(node.backstage(hidden_from, None, match_id), frame)
        assert (socket.match["you"], any(socket.match["legal"].values())) == (None, False)
        mover = people[socket.match["hand"]["waiting"][0]]
        mover.post(f"/matches/{match_id}/moves", rarest_move(mover.view(match_id)))


def test_watching_changes_no_room_and_lets_not_even_a_seated_person_act(far_node, connect, people):
    room = start_match(*people[:2], listed=True)
    mover = people[people[0].view(room["match_id"])["hand"]["turn"]]
    view = mover.view(room["match_id"])
    sockets = [connect(room).watch(person.token) for person in (mover, people[2], people[2])]
    for socket in sockets:
        assert (socket.match["you"], socket.room["your_seats"]) == (None, [])
        assert socket.move(some_move(view))["problem"]["code"] == "not_found"
        socket.send(type="react", code="oops")
        assert socket.receive()["problem"]["code"] == "not_found"
    assert watchers_of(room, people[2]) == 2
    assert people[0].room(room) == room

    for socket in sockets:
        socket.connection.close()
    names = [room["id"], mover.id, people[2].id]
    wait_until(lambda: not far_node.backstage(backstage.traces_of_sockets, names))
    assert watchers_of(room, people[2]) == 0
    assert people[0].room(room) == room
    assert mover.view(room["match_id"]) == view


def test_a_watcher_who_sits_down_is_online_only_by_a_seats_socket(connect, people):
    vera, nina, _ = people
    room = vera.open_room(listed=True)
    watching = connect(room).watch(nina.token)
    nina.post(f"/rooms/{room['id']}/join")
    assert not watching.receive()["room"]["seats"][1]["online"]
    seated = connect(room).hello(nina.token)
    assert watching.receive()["room"]["seats"][1]["online"]
    seated.connection.close()
    assert not watching.receive()["room"]["seats"][1]["online"]

    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={nina.id}")
    assert watching.receive()["room"]["seats"][1]["player"] is None


def sit_with_a_block(node, room, host, watcher):
    enemy = node.guest()
    enemy.put(f"/me/blocks/{watcher.id}")
    enemy.join(room)


SHUTTING_OUT = {
    "bar": lambda node, room, host, watcher: host.delete(
        f"/rooms/{room['id']}/seats/1?occupant={watcher.id}&bar=true"
    ),
    "blocked": lambda node, room, host, watcher: host.put(f"/me/blocks/{watcher.id}"),
    "blocking": lambda node, room, host, watcher: watcher.put(f"/me/blocks/{host.id}"),
    "newcomer": sit_with_a_block,
    "new invite": lambda node, room, host, watcher: host.post(f"/rooms/{room['id']}/invite"),
    "unlisted": lambda node, room, host, watcher: change(host, room, listed=False),
}


@pytest.mark.parametrize("way", SHUTTING_OUT)
def test_a_watcher_who_is_shut_out_is_told_nothing_more_and_others_stay(node, connect, people, way):
    host, watcher, other = people
    room = host.open_room(listed=True)
    code = room["invite"]["code"]
    invite, others_invite = (code, None) if way == "new invite" else (None, code)
    socket = connect(room).watch(watcher.token, invite)
    staying = connect(room).watch(other.token, others_invite)
    before = socket.room

    SHUTTING_OUT[way](node, room, host, watcher)
    assert (socket.close_code(), socket.room) == (4404, before)
    assert watcher.call("GET", f"/rooms/{room['id']}/watch?invite={invite or ''}").status == 404
    again = connect(room)
    again.send(type="hello", token=watcher.token, watch=True, invite=invite)
    assert again.close_code() == 4404
    host.ready(room)
    staying.until(lambda frame: frame["room"]["seats"][0]["ready"])


def test_a_person_turned_out_of_a_private_room_can_watch_it_only_by_its_invite(connect, people):
    vera, oleg, _ = people
    room = vera.open_room()
    oleg.join(room)
    socket = connect(room).watch(oleg.token)
    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}")
    assert socket.close_code() == 4404
    assert connect(room).watch(oleg.token, f" {room['invite']['url']}. ").room["invite"] is None


def test_listing_a_room_shows_strangers_only_the_matches_that_follow(node, connect, people):
    vera, oleg, nina = people
    room = start_match(vera, oleg)
    oleg.resign(room["match_id"])
    resume, code = {"match_id": room["match_id"], "after": 0}, room["invite"]["code"]
    assert len(connect(room).watch(nina.token, code, **resume).events) == 2
    change(vera, room, listed=True)
    for invite in (code, None):  # whoever sits down at a listed table is told the code
        stranger = connect(room).watch(nina.token, invite, **resume)
        assert (stranger.room["match_id"], stranger.match, stranger.events) == (None, None, [])
    assert watched(nina, room, f"?invite={code}")["match"] is None
    player = connect(room).watch(oleg.token)

    vera.ready(room)
    assert stranger.receive()["room"]["match_id"] is None
    assert player.receive()["room"]["match_id"] == room["match_id"]
    next_id = oleg.ready(room)["match_id"]
    assert stranger.reach(1)["id"] == stranger.room["match_id"] == next_id


def test_lost_messages_cost_no_event_and_show_no_private_match(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.play.sockets.lossy_settings"}
    with LeanInstallation(tmp_path, **settings) as installation:
        node = installation.serve()
        vera, oleg, nina = (node.guest() for _ in range(3))
        room = start_match(vera, oleg, listed=True, turn_seconds=120)
        with Socket(node, room["id"]) as socket:
            socket.watch(nina.token, match_id=room["match_id"], after=0)
            last = play_out(room["match_id"], vera, oleg)
            socket.reach(last["seq"])
            assert len(socket.events) == last["seq"]

            node.backstage(backstage.play_in_private, room)
            vera.ready(room)
            public_id = oleg.ready(room)["match_id"]
            socket.until(lambda frame: frame["match"] and frame["match"]["id"] == public_id)
            assert socket.last_seq.keys() == {room["match_id"], public_id}

            node.backstage(backstage.block_unannounced, vera.id, nina.id)
            assert socket.close_code() == 4404
