"""A socket client that checks every frame: its shape, and the promise of order with no gaps."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.contract import check_frame


class Socket:
    def __init__(self, node, room_id, query="", **options):
        path = f"rooms/{room_id}" if room_id else "me"
        url = f"ws://127.0.0.1:{node.port}/ws/v1/{path}{query}"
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

    def hello(self, token, **fields):
        if "after" in fields:
            self.last_seq[fields["match_id"]] = fields["after"]
        self.send(type="hello", token=token, **fields)
        assert self.receive()["type"] == "snapshot"
        return self

    def watch(self, token, invite=None, **resume):
        return self.hello(token, watch=True, invite=invite, **resume)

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


class InboxSocket(Socket):
    """It fails on a frame that repeats the last."""

    def __init__(self, node, query=""):
        super().__init__(node, None, query)
        self.inbox = None

    def hello(self, token):
        self.send(type="hello", id="hello", token=token)
        assert self.receive()["reply_to"] == "hello"
        return self

    def receive(self, timeout=30):
        frame = json.loads(self.connection.recv(timeout))
        if frame["type"] != "inbox":
            check_frame(frame)
            return frame
        check_frame(frame, "InboxFrame")
        inbox = {name: frame[name] for name in frame.keys() - {"type", "now", "reply_to"}}
        assert inbox != self.inbox
        self.inbox = inbox
        return frame

    def reach(self, **parts):
        while {name: self.inbox[name] for name in parts} != parts:
            self.receive()
