from contextlib import ExitStack
from datetime import timedelta
from uuid import uuid4

import pytest

from games.play.sockets.socket import HELLO_SECONDS
from tests.support import backstage
from tests.support.api import some_move, start_match
from tests.support.lean import lean_after, lean_service
from tests.support.processes import wait_until
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql


@pytest.fixture
def connect(node):
    with ExitStack() as sockets:
        yield lambda room, to=node: sockets.enter_context(Socket(to, room["id"]))


@pytest.fixture
def duel(node):
    """A room, its first leader and its first defender."""
    people = [node.guest(), node.guest()]
    room = start_match(*people)
    turn = people[0].view(room["match_id"])["hand"]["turn"]
    return room, people[turn], people[1 - turn]


def test_a_move_reaches_both_sockets_each_with_its_own_view(connect, duel):
    room, leader, defender = duel
    moving, waiting = connect(room).hello(leader.token), connect(room).hello(defender.token)
    reply = moving.move(some_move(moving.match), id="first")
    update = waiting.until(lambda frame: frame["type"] == "update")
    assert [event["seq"] for event in reply["events"]] == [2]
    assert update["reply_to"] is None
    assert reply["match"] == leader.view(room["match_id"])
    assert update["match"] == defender.view(room["match_id"])


def test_the_first_snapshot_shows_no_hand_but_ones_own(connect, duel):
    room, leader, defender = duel
    socket = connect(room).hello(leader.token, match_id=room["match_id"], after=0)
    shown = str([socket.room, socket.match, socket.events])
    assert all(f"'{card}'" in shown for card in socket.match["cards"])
    assert not any(f"'{card}'" in shown for card in defender.view(room["match_id"])["cards"])


def test_a_resent_move_is_answered_without_its_events_again(connect, duel):
    room, leader, _ = duel
    socket = connect(room).hello(leader.token)
    lead = some_move(socket.match)
    socket.move(lead)
    again = socket.move(lead)
    assert (again["type"], again["events"], again["match"]["seq"]) == ("update", [], 2)


def test_a_hello_resumes_after_the_seq_it_names(connect, duel):
    room, leader, defender = duel
    leader.move(leader.view(room["match_id"]))
    defender.move(defender.view(room["match_id"]))
    resumed = connect(room).hello(leader.token, match_id=room["match_id"], after=1)
    assert [event["seq"] for event in resumed.events] == [2, 3]
    assert connect(room).hello(leader.token, match_id=str(uuid4()), after=1).events == []


def test_a_refusal_is_the_same_problem_as_over_rest(connect, duel):
    room, _, defender = duel
    take = {"after": 1, "type": "take"}
    over_rest = defender.call("POST", f"/matches/{room['match_id']}/moves", take).body
    assert connect(room).hello(defender.token).move(take)["problem"] == over_rest


def test_a_socket_moves_only_in_its_own_room(connect, duel):
    room, leader, _ = duel
    socket = connect(leader.open_room()).hello(leader.token)
    socket.send(type="move", match_id=room["match_id"], move={"after": 1, "type": "resign"})
    assert socket.receive()["problem"]["code"] == "not_found"


def test_bad_frames_get_problems_and_the_socket_goes_on(connect, duel):
    room, leader, _ = duel
    socket = connect(room).hello(leader.token)
    move = f'"type": "move", "match_id": "{room["match_id"]}"'
    for text in (
        "{",
        "[]",
        "null",
        b"\0",
        '{"type": {}}',
        '{"type": "shout"}',
        '{"type": "move "}',
        '{"type": ' + "[" * 1010 + "]" * 1010 + "}",
        '{"type": "hello"}',
        '{"type": "ping", "id": 7}',
        '{"type": "react", "code": "free text"}',
        "[" * 8000 + "]" * 8000,
        f"{{{move}}}",
        f'{{{move}, "move": []}}',
        f'{{{move}, "move": {{"after": 1e99, "type": "take\\u0000"}}}}',
    ):
        socket.connection.send(text)
        assert socket.receive()["problem"]["code"] == "invalid", text
    socket.send(type="ping", id=" still\0there? " * 200)
    assert socket.receive()["reply_to"] == " still\0there? " * 200


def test_a_frame_over_16_kib_closes_the_socket(connect, duel):
    room, leader, _ = duel
    socket = connect(room).hello(leader.token)
    socket.connection.send(" " * (16 * 1024 + 1))
    assert socket.close_code() == 1009


def test_a_new_match_follows_the_old_ones_last_event(connect, duel):
    room, leader, defender = duel
    leader.ready(room, abandon=room["match_id"])
    socket = connect(room).hello(leader.token)
    new = defender.ready(room, abandon=room["match_id"])["match_id"]
    ending, changed, dealt = (socket.receive() for _ in range(3))
    assert [event["type"] for event in ending["events"]] == ["abandon"]
    assert (changed["type"], changed["room"]["match_id"]) == ("room", new)
    assert (dealt["match"]["id"], dealt["events"][0]["seq"]) == (new, 1)


def test_on_one_device_the_socket_shows_the_table_only(node, connect):
    vera = node.guest()
    room = start_match(vera, mode="same_device")
    socket = connect(room).hello(vera.token)
    seated = vera.get(f"/matches/{room['match_id']}?seat={socket.match['hand']['turn']}")
    view = socket.move(some_move(seated))["match"]
    assert (view["seq"], view["you"], view["cards"]) == (2, None, [])


def test_seats_show_who_is_online(connect, duel):
    room, leader, defender = duel

    def online(frame):
        return frame["room"] and sum(seat["online"] for seat in frame["room"]["seats"])

    staying = connect(room).hello(leader.token)
    assert online({"room": staying.room}) == 1
    with connect(room).hello(defender.token):
        staying.until(lambda frame: online(frame) == 2)
    staying.until(lambda frame: online(frame) == 1)


def test_reactions_reach_the_table_and_not_the_log(connect, duel):
    room, leader, defender = duel
    socket = connect(room).hello(defender.token)
    leader.post(f"/rooms/{room['id']}/reactions", {"code": "hello"})
    assert socket.receive()["reaction"] == {
        "seat": leader.room(room)["your_seats"][0],
        "code": "hello",
    }
    socket.send(type="react", code="thanks")
    assert socket.receive()["reaction"]["code"] == "thanks"
    assert leader.view(room["match_id"])["seq"] == 1


def test_a_hello_that_cannot_be_seated_closes_with_its_reason(node, connect, duel):
    room, leader, _ = duel
    closed = leader.open_room()
    leader.delete(f"/rooms/{closed['id']}/seats/0")
    for target, frame, code in [
        (room, {"type": "hello", "token": "wrong"}, 4401),
        (room, {"type": "hello"}, 4401),
        (room, {"type": "hello", "token": node.guest().token}, 4404),
        ({"id": uuid4()}, {"type": "hello", "token": leader.token}, 4404),
        ({"id": "7"}, {"type": "hello", "token": leader.token}, 4404),
        (room, {"type": "ping"}, 4408),
        (closed, {"type": "hello", "token": leader.token}, 4410),
    ]:
        socket = connect(target)
        socket.send(**frame)
        assert socket.close_code() == code


def test_a_leavers_new_name_reaches_the_table(connect, duel):
    room, staying, leaver = duel
    [seat] = leaver.room(room)["your_seats"]
    leaver.delete(f"/rooms/{room['id']}/seats/{seat}")
    socket = connect(room).hello(staying.token)
    leaver.succeed("PATCH", "/me", {"name": "New"})
    assert socket.receive()["match"]["seats"][seat]["player"]["name"] == "New"


def test_leaving_closes_the_socket(connect, duel):
    room, *people = duel
    for person, code in zip(people, (4404, 4410), strict=True):
        socket = connect(room).hello(person.token)
        person.delete(f"/rooms/{room['id']}/seats/{socket.room['your_seats'][0]}")
        assert socket.close_code() == code
    assert socket.events[-1]["reason"] == "left"


def test_time_and_limits_work_by_themselves(tmp_path):
    settings = {"DURAK_RATE_LIMITS": "on", "DURAK_ROOM_TTL_SECONDS": "7200"}
    without_uvloop = lean_after("import sys; sys.modules['uvloop'] = None")
    with (
        lean_service(tmp_path, command=without_uvloop, **settings) as (_, node),
        ExitStack() as sockets,
    ):

        def connect(room):
            return sockets.enter_context(Socket(node, room["id"]))

        vera, oleg = node.guest(), node.guest()
        room = start_match(vera, oleg, turn_seconds=600)
        silent, watching = connect(room), connect(room).hello(oleg.token)

        save = vera.open_room("computer")
        ten = [connect(save).hello(vera.token) for _ in range(10)]
        eleventh = connect(save)
        eleventh.send(type="hello", token=vera.token)
        assert eleventh.close_code() == 4429
        ten[0].connection.close()

        node.backstage(backstage.move_the_event_loop_on, HELLO_SECONDS)
        assert silent.close_code() == 4408

        wait_until(lambda: node.backstage(backstage.has_swept))
        node.backstage(backstage.let_an_hour_pass, room)
        watching.reach(2)
        for idle in (save, room):
            node.backstage(backstage.leave_idle, idle, timedelta(hours=2))
        assert watching.close_code() == 4410
        assert (watching.events[0]["by"], watching.events[-1]["reason"]) == ("clock", "expired")
        assert connect(save).hello(vera.token).room["status"] == "open"


def test_a_blocked_players_reactions_reach_everyone_but_the_blocker(node):
    people = blocker, blocked, other = [node.guest() for _ in range(3)]
    room = start_match(*people, rules={"seats": 3})
    blocker.put(f"/me/blocks/{blocked.id}")
    with Socket(node, room["id"]) as hers, Socket(node, room["id"]) as theirs:
        hers.hello(blocker.token), theirs.hello(other.token)
        for person in (blocked, other):
            person.post(f"/rooms/{room['id']}/reactions", {"code": "laugh"})
        first = [each.until(lambda frame: frame["reaction"])["reaction"] for each in (hers, theirs)]
    assert [reaction["seat"] for reaction in first] == [2, 1]
