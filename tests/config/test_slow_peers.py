"""Peers that dawdle, against uvicorn on real sockets and a clock that the tests move."""

import asyncio
import select
import socket
from contextlib import closing, suppress

import psutil
import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from api_schema.bodies import MOST_RECORD_BYTES
from config.runtime.slow_peers import (
    LEAST_BYTES_A_SECOND,
    MOST_HEADER_BYTES,
    PATIENCE_SECONDS,
    PONG_SECONDS,
    QUIET_SECONDS,
    ImpatientHttp,
    ImpatientWebSocket,
    count_seconds,
)
from tests.support import backstage
from tests.support.lean import LeanInstallation, lean_after

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
HANDSHAKE = GET[:-2] + (
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
PING, PONG = b"\x89\0", Frame(Opcode.PONG, b"").serialize(mask=True)


def post(length, path=b"/", header=b""):
    return b"POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n%s\r\n" % (path, length, header)


class Loop(asyncio.SelectorEventLoop):
    now = 0

    def time(self):
        return self.now


class Peer:
    """One connection, to an application that reads a body whenever `has_room`, and answers 204."""

    def __init__(self):
        self.loop, self.has_room = Loop(), asyncio.Event()
        self.has_room.set()
        self.socket, accepted = socket.socketpair()
        self.heard, self.dropped = b"", False
        config = uvicorn.Config(
            self.application,
            interface="asgi3",
            log_config=None,
            ws=ImpatientWebSocket,
            ws_ping_interval=None,
        )
        self.state = ServerState()
        connect = self.loop.connect_accepted_socket(
            lambda: ImpatientHttp(config, self.state, {}), accepted
        )
        self.loop.run_until_complete(connect)
        self.counting = self.loop.create_task(count_seconds(self.state.connections))
        self.settle()

    async def application(self, scope, receive, send):
        if scope["type"] == "websocket":
            await receive()
            await self.has_room.wait()
            await send({"type": "websocket.accept"})
            while (await receive())["type"] == "websocket.receive":
                await self.has_room.wait()
            return
        await self.has_room.wait()
        while scope["path"] != "/refused" and (await receive()).get("more_body"):
            pass
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    def send(self, data):
        with suppress(BrokenPipeError):
            self.socket.sendall(data)
        self.settle()

    def wait(self, seconds, sending=b""):
        for _ in range(seconds):
            self.send(sending)
            self.loop.now += 1
            self.settle()

    def settle(self):
        for _ in range(3):
            self.loop.run_until_complete(asyncio.sleep(0))
        while not self.dropped and select.select([self.socket], [], [], 0)[0]:
            data = self.socket.recv(4096)
            self.heard, self.dropped = self.heard + data, not data

    def close(self):
        self.socket.close()
        self.counting.cancel()
        self.dropped = True
        self.settle()
        self.loop.close()


@pytest.fixture
def peer():
    with closing(Peer()) as peer:
        yield peer


@pytest.mark.parametrize(
    ("start", "each_second"),
    [
        pytest.param(b"", b"", id="nothing"),
        pytest.param(b"", b"\r\n", id="blank lines"),
        pytest.param(GET[:-2], b"", id="half the headers"),
        pytest.param(GET[:-2], b"Another: header\r\n", id="headers without end"),
        pytest.param(HANDSHAKE[:-2], b"", id="half a handshake"),
        pytest.param(post(200_000) + b" " * 100_000, b"", id="half a body"),
        pytest.param(post(100, header=b"Expect: 100-continue\r\n"), b"", id="no body once asked"),
        pytest.param(GET + GET[:-2], b"Another: header\r\n", id="half a second request"),
    ],
)
def test_a_peer_that_stalls_is_dropped_at_the_deadline(peer, start, each_second):
    peer.send(start)
    peer.wait(PATIENCE_SECONDS - 1, sending=each_second)
    assert not peer.dropped
    peer.wait(1)
    assert peer.dropped


@pytest.mark.parametrize("path", [b"/", b"/refused"])
def test_a_body_at_half_the_least_rate_is_dropped(peer, path):
    peer.send(post(MOST_RECORD_BYTES, path))
    peer.wait(2 * PATIENCE_SECONDS, sending=b" " * (LEAST_BYTES_A_SECOND // 2))
    assert peer.dropped


def test_a_peer_that_goes_quiet_after_finishing_a_refused_body_is_dropped(peer):
    peer.send(post(1, b"/refused"))
    peer.send(b" ")
    peer.wait(PATIENCE_SECONDS)
    assert peer.dropped


def test_the_largest_body_arrives_at_the_least_rate_with_a_break(peer):
    peer.send(post(MOST_RECORD_BYTES))
    half = MOST_RECORD_BYTES // LEAST_BYTES_A_SECOND // 2
    peer.wait(half, sending=b" " * LEAST_BYTES_A_SECOND)
    peer.wait(PATIENCE_SECONDS - 2)
    peer.wait(half, sending=b" " * LEAST_BYTES_A_SECOND)
    assert peer.heard.startswith(b"HTTP/1.1 204")


@pytest.mark.parametrize(
    ("start", "rest"),
    [
        pytest.param(GET, b"", id="for an answer"),
        pytest.param(post(100_001) + b" " * 100_000, b" ", id="to be read"),
        pytest.param(post(1, header=b"Expect: 100-continue\r\n"), b" ", id="to be asked"),
    ],
)
def test_time_spent_waiting_for_the_server_does_not_count(peer, start, rest):
    peer.has_room.clear()
    peer.send(start)
    peer.wait(3 * PATIENCE_SECONDS)
    peer.has_room.set()
    peer.send(rest)
    assert b"HTTP/1.1 204" in peer.heard


def test_a_pause_of_the_server_does_not_count(peer):
    peer.loop.now += 3 * PATIENCE_SECONDS
    peer.settle()
    peer.send(GET)
    assert peer.heard.startswith(b"HTTP/1.1 204")


def test_a_busy_connection_and_a_busy_socket_are_kept_with_no_ping(peer):
    peer.wait(3 * PATIENCE_SECONDS, sending=GET)
    peer.send(HANDSHAKE)
    for _ in range(6):
        peer.wait(QUIET_SECONDS - 1)
        peer.send(PONG)
    assert b"HTTP/1.1 101" in peer.heard
    assert PING not in peer.heard
    assert not peer.dropped


def test_a_quiet_socket_is_pinged_and_dropped_once_it_does_not_answer(peer):
    peer.send(HANDSHAKE)
    for pings in (1, 2, 3):
        peer.send(PONG)
        peer.wait(QUIET_SECONDS)
        assert peer.heard.count(PING) == pings
        peer.wait(PONG_SECONDS - 1)
        assert not peer.dropped
    peer.wait(1)
    assert peer.dropped


def test_a_socket_is_not_dropped_while_the_server_is_too_busy_to_read_it(peer):
    peer.send(HANDSHAKE)
    peer.has_room.clear()
    for _ in range(2):
        peer.send(Frame(Opcode.TEXT, b"{}").serialize(mask=True))
    peer.wait(3 * (QUIET_SECONDS + PONG_SECONDS))
    assert not peer.dropped
    peer.has_room.set()
    peer.wait(QUIET_SECONDS + PONG_SECONDS)
    assert peer.dropped


def test_no_ping_comes_before_the_answer_to_a_handshake(peer):
    peer.has_room.clear()
    peer.send(HANDSHAKE)
    peer.wait(QUIET_SECONDS + 1)
    peer.has_room.set()
    peer.settle()
    assert peer.heard.startswith(b"HTTP/1.1 101")


def test_a_connection_that_cannot_be_timed_is_dropped_and_the_count_goes_on(peer, caplog):
    [connection] = peer.state.connections
    connection.count_a_second = None
    peer.wait(1)
    assert peer.dropped
    assert "Failed while timing a connection" in caplog.text
    assert not peer.counting.done()


def test_endless_headers_are_refused_by_size(peer):
    peer.send(GET[:-2] + b"Cookie: " + b"a" * MOST_HEADER_BYTES)
    assert peer.heard.startswith(b"HTTP/1.1 400")
    assert peer.dropped


CRAMPED = lean_after("import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 2000))")


def test_a_node_takes_all_the_files_it_may_and_frees_those_of_silent_peers(tmp_path):
    with LeanInstallation(tmp_path, CRAMPED) as installation:
        node = installation.serve()
        assert "may open only 2000 files" in installation.logs()
        if psutil.LINUX:
            assert psutil.Process(node.child.pid).rlimit(psutil.RLIMIT_NOFILE) == (2000, 2000)
        node.backstage(backstage.lose_patience_with_peers)
        with socket.create_connection(("127.0.0.1", node.port), timeout=60) as silent:
            assert silent.recv(1) == b""
        assert "Traceback" not in installation.logs()
