"""A socket client that checks every frame: its shape, and the promise of order with no gaps."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.contract import check_frame


class Socket:
    def __init__(self, node, room_id, **options):
        url = f"ws://127.0.0.1:{node.port}/ws/v1/rooms/{room_id}"
        self.connection = connect(
            url, proxy=None, max_size=None, max_queue=None, legacy=True, **options
        )
        self.room = self.match = None
        self.events = []
        self.last_seq = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def hello(self, token, **resume):
        if resume:
            self.last_seq[resume["match_id"]] = resume["after"]
        self.send(type="hello", token=token, **resume)
        assert self.receive()["type"] == "snapshot"
        return self

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def move(self, move, id="move"):
        """Send a move and return its reply."""
        self.send(type="move", id=id, match_id=self.match["id"], move=move)
        return self.until(lambda frame: frame["reply_to"] == id)

    def receive(self, timeout=30):
        frame = json.loads(self.connection.recv(timeout))
        check_frame(frame)
        self.room = frame["room"] or self.room
        if match := frame["match"]:
            start = match["seq"] if frame["type"] == "snapshot" else 0
            seen = self.last_seq.get(match["id"], start)
            sequence = [event["seq"] for event in frame["events"]]
            assert sequence == list(range(seen + 1, match["seq"] + 1))
            self.last_seq[match["id"]] = match["seq"]
            self.match = match
            self.events += frame["events"]
        return frame

    def until(self, condition):
        while not condition(frame := self.receive()):
            pass
        return frame

    def reach(self, seq):
        while self.match is None or self.match["seq"] < seq:
            self.receive()
        return self.match

    def close_code(self):
        """Read until the server closes the socket."""
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda frame: False)
        return closed.value.rcvd.code
