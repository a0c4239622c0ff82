import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.api import some_move, start_match
from tests.support.sockets import Socket


def test_only_a_socket_that_asks_is_compressed_and_its_frames_are_the_same(node):
    vera = node.guest()
    room = start_match(vera, mode="same_device")
    with (
        Socket(node, room["id"]) as plain,
        Socket(node, room["id"], "?language=uk&compress=true") as small,
    ):
        sockets = [socket.hello(vera.token) for socket in (plain, small)]
        assert [len(socket.connection.protocol.extensions) for socket in sockets] == [0, 1]
        seat = small.match["hand"]["turn"]
        view = vera.get(f"/matches/{room['match_id']}?seat={seat}")
        assert small.move(some_move(view) | {"seat": seat})["type"] == "update"
        assert (plain.reach(2), plain.events) == (small.match, small.events)


def test_a_burst_that_would_swell_to_megabytes_is_cut_short(node):
    vera = node.guest()
    with Socket(node, vera.open_room()["id"], "?compress=true") as socket:
        connection, answered = socket.hello(vera.token).connection, 0
        ping = Frame(Opcode.TEXT, json.dumps({"type": "ping"}).ljust(16_000).encode())
        extensions = connection.protocol.extensions
        burst = [ping.serialize(mask=True, extensions=extensions) for _ in range(200)]
        connection.socket.sendall(b"".join(burst))
        with pytest.raises(ConnectionClosed):
            while answered < len(burst):
                answered += socket.receive()["type"] == "pong"
    assert node.is_ready()
