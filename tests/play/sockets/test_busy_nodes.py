"""What only shows with many rooms at once, a real lock, or a second node."""

from contextlib import ExitStack
from uuid import UUID

import psycopg
import pytest
import redis

from accounts.limits import RATES
from tests.support import backstage
from tests.support.api import some_move, start_match
from tests.support.lean import lean_service
from tests.support.processes import needs_postgresql, wait_until
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql


@pytest.fixture
def leaders(node):
    """Makes the sockets of the first leaders of several new duels."""

    def leader():
        people = [node.guest(), node.guest()]
        room = start_match(*people)
        turn = people[0].view(room["match_id"])["hand"]["turn"]
        return sockets.enter_context(Socket(node, room["id"])).hello(people[turn].token)

    with ExitStack() as sockets:
        yield lambda count: [leader() for _ in range(count)]


def send(socket, move):
    socket.send(type="move", id="m", match_id=socket.match["id"], move=move)


def reply(socket):
    return socket.until(lambda frame: frame["reply_to"] == "m")


def test_moves_sent_at_the_same_moment_each_get_their_own_answer(leaders):
    *playing, resigning, refused = leaders(10)
    moves = [some_move(socket.match) for socket in playing]
    send(resigning, {"after": 1, "type": "resign"})
    send(refused, {"after": 1, "type": "take"})
    for socket, move in zip(playing, moves, strict=True):
        send(socket, move)
    for socket, move in zip(playing, moves, strict=True):
        assert [event["cards"] for event in reply(socket)["events"]] == [move["cards"]]
    assert reply(resigning)["match"]["status"] == "finished"
    assert reply(refused)["problem"]["status"] == 422


@needs_postgresql
def test_a_move_waits_for_its_locked_match_while_other_rooms_play_on(service, leaders):
    locked, free = leaders(2)
    with psycopg.connect(service[0].env["DATABASE_URL"]) as database:
        database.execute("SELECT FROM games_match WHERE id = %s FOR UPDATE", [locked.match["id"]])
        send(locked, some_move(locked.match))
        waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
        wait_until(lambda: database.execute(waiting).fetchone())
        assert free.move(some_move(free.match))["match"]["seq"] == 2
    assert reply(locked)["match"]["seq"] == 2


@needs_postgresql
def test_nodes_add_up_a_players_moves(tmp_path):
    with lean_service(tmp_path, DURAK_RATE_LIMITS="on") as (installation, first):
        vera, second = first.guest(), installation.serve()
        room = start_match(vera, first.guest())
        most, stale = RATES["moves"].amount, {"after": 99, "type": "take"}
        counts = redis.Redis.from_url(installation.env["REDIS_URL"])

        def shared():
            windows = counts.keys("durak:rate:moves:*")
            return sum(int(counts.hget(key, UUID(vera.id).hex)) for key in windows)

        with Socket(first, room["id"]) as here, Socket(second, room["id"]) as there:
            here.hello(vera.token), there.hello(vera.token)
            for node in (first, second):  # all of it must fall in one minute
                node.backstage(backstage.stop_the_clock_of_rate_limits, 30)
            assert {here.move(stale)["problem"]["code"] for _ in range(most)} == {"stale"}
            wait_until(lambda: shared() == most)
            # A node learns the total as it adds to it, and has done so before it adds again.
            for total in (most + 1, most + 2):
                there.move(stale)
                wait_until(lambda total=total: shared() == total)
            problem = there.move(stale)["problem"]
            assert problem["code"] == "rate_limited"
            assert 0 < problem["retry_after"] <= 60
