"""Every part of a full installation is killed in turn, in the middle of matches."""

import json
import socket
import time
from contextlib import contextmanager, suppress
from functools import partial

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from accounts.limits import RATES
from tests.operations.club import club_on
from tests.operations.postgresql import own_postgresql
from tests.support.processes import Installation, needs_postgresql, wait_until
from tests.support.sockets import Socket
from tests.support.threads import together

pytestmark = needs_postgresql


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    with (
        own_postgresql(folder / "postgresql.log") as postgresql,
        Installation(folder, DATABASE_URL=postgresql.url, DURAK_RATE_LIMITS="on") as cluster,
    ):
        cluster.postgresql, cluster.redis = postgresql, cluster.start_redis()
        cluster.run("migrate")
        cluster.worker, cluster.beat = (
            cluster.start("worker", "--queue", "default"),
            cluster.start("beat"),
        )
        cluster.nodes = [cluster.serve(), cluster.serve(DURAK_RATE_LIMITS="off")]
        yield cluster


@contextmanager
def killed(process):
    process.kill()
    try:
        yield
    finally:
        process.start()


def sweeps_again(cluster):
    """Only beat, Redis, the worker and PostgreSQL working together move this time."""
    with psycopg.connect(cluster.postgresql.url, autocommit=True) as database:
        [since] = database.execute("SELECT now()").fetchone()
        query = "SELECT 1 FROM games_pulse WHERE part = 'sweep' AND at > %s"
        wait_until(lambda: database.execute(query, [since]).fetchone())


def reaction_crosses(sender, hearer):
    """Reactions are not stored, so no sweep can stand in for the channel layer here."""

    def heard():
        sender.send(type="react", code="thanks")
        with suppress(TimeoutError):
            while hearer.receive(timeout=1)["type"] != "reaction":
                pass
            return True

    wait_until(heard)


@pytest.mark.timeout(600)
def test_no_move_is_lost_or_doubled_whatever_is_killed(cluster):
    first, second = cluster.nodes
    with club_on(first, second) as club:
        duels = club.open_room("socket", "socket")
        club.open_room("socket", mode="computer")
        club.open_room("rest", mode="computer", bots=["easy"])
        club.plays_on()

        with killed(first):
            club.plays_on()
        # Everyone is now on the second node. These rooms are split between the two.
        duels += club.open_room("socket", "rest")
        club.open_room(
            "socket", "socket", rules={"seats": 4}, bots=["easy", "standard"], turn_seconds=600
        )
        club.plays_on()

        with killed(cluster.worker):
            club.plays_on(duels)
        with killed(cluster.beat):
            club.plays_on(duels)
        sweeps_again(cluster)
        club.plays_on()

        vera, oleg = first.guest(), first.guest()
        room = vera.open_room()
        oleg.join(room)
        with Socket(second, room["id"]) as early:
            early.hello(vera.token)
            with killed(cluster.redis):
                club.plays_on(duels, moves=6)
                assert first.is_ready()
                late = Socket(first, room["id"]).hello(oleg.token)
            sweeps_again(cluster)
            club.plays_on()
            with late:
                reaction_crosses(early, late)
                reaction_crosses(late, early)

        with killed(cluster.postgresql):
            for node in cluster.nodes:
                for answer in together([partial(node.app(vera.token).call, "GET", "/rooms")] * 8):
                    assert answer.problem == (503, "unavailable")
                    assert answer.headers["Retry-After"]
                assert node.http.get("/readyz").status_code == 503
                assert node.http.get("/healthz").status_code == 200
        for node in cluster.nodes:
            for _ in range(20):
                node.app(vera.token).get("/rooms")
        sweeps_again(cluster)
        club.plays_on()

        club.finish()
    played = {match_id for person in club.people for match_id in person.events}
    assert f"{len(played)} good, 0 repaired, 0 bad" in cluster.run("audit").stdout
    assert all(process.child.poll() is None for process in cluster.processes)


def test_a_client_that_floods_is_cut_off_while_others_play_on(cluster):
    node = cluster.nodes[0]
    pest = node.guest()
    with club_on(node) as club, Socket(node, pest.open_room()["id"]) as flood:
        club.open_room("socket", "socket")
        flood.hello(pest.token)
        wait_until(lambda: time.time() % 60 < 55)  # the burst must fall in one minute
        allowed = RATES["frames"].amount
        for _ in range(allowed + 100):
            flood.send(type="ping")
        club.plays_on()
        assert [flood.receive()["type"] for _ in range(allowed)] == ["pong"] * allowed
        with pytest.raises(ConnectionClosed) as closed:
            flood.receive()
        assert closed.value.rcvd.code == 4429
        club.plays_on()


def test_a_client_that_never_reads_is_cut_off_while_its_room_goes_on(cluster):
    node = cluster.nodes[1]  # no rate limit here, so it is the unread frames that count
    with club_on(node) as club:
        player, _ = club.open_room("socket", "socket")
        club.plays_on()
        with Socket(node, player.room["id"]) as deaf:
            deaf.hello(player.token)
            deaf.connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
            with not_reading(deaf):
                ping = json.dumps({"type": "ping", "id": "x" * 1000})
                for _ in range(8000):  # their answers are more than the kernel will hold
                    deaf.connection.send(ping)
                club.wait_until(lambda: sockets_in(cluster, player.room) == 2)
                club.plays_on()
            assert close_code(deaf) == 4429


def sockets_in(cluster, room):
    with psycopg.connect(cluster.postgresql.url) as database:
        query = "SELECT count(*) FROM games_presence WHERE room_id = %s"
        return database.execute(query, [room["id"]]).fetchone()[0]


@contextmanager
def not_reading(client):
    """The library reads on a thread of its own, which this lock holds back."""
    with client.connection.recv_flow_control:
        yield


def close_code(client):
    with suppress(ConnectionClosed):
        while True:
            client.connection.recv(30)
    return client.connection.close_code
