"""People who play match after match through any outage, as a well-made app would."""

import itertools
import json
import math
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from tests.support.api import some_move

THINKING_SECONDS = 0.12  # which keeps a person within the rate limits
_DAWDLES_EVERY = 10  # entries
_COME_BACK = (1012, 1013)  # close codes


class Habits(NamedTuple):
    moves_by: str = "socket"  # or "rest"
    thinking: float = THINKING_SECONDS
    patience: float = 60  # for an answer, before asking the next node
    stay: float = math.inf  # on one node
    dawdles: bool = False  # leaves some turns to the clock


@dataclass
class Request:
    node: object
    what: str
    sent: float
    seconds: float = 0  # until it was answered or given up
    status: int | None = None  # as HTTP would have it, on a socket too
    dropped: bool = False  # the connection failed

    def end(self, status=None, *, dropped=False):
        self.seconds, self.status, self.dropped = time.monotonic() - self.sent, status, dropped


class OutOfOrder(AssertionError):
    pass


class Client(threading.Thread):
    """Takes one `step` after another until it is `done`, and keeps a note of every request."""

    def __init__(self, token, patience):
        super().__init__(daemon=True)
        self.token, self.patience = token, patience
        self.requests, self.done, self.failure = [], False, None

    def run(self):
        try:
            while not self.done:
                with suppress(OSError, WebSocketException, httpx.TransportError):
                    self.step()
                time.sleep(0.1)
        except Exception as error:
            self.failure, self.done = error, True

    def call(self, method, path, body=None):
        request = self.note(f"{method} {path}")
        # A kept connection can close under a request, which would look like a dropped one.
        headers = {"Authorization": f"Bearer {self.token}", "Connection": "close"}
        try:
            response = self.node.http.request(
                method, path, json=body, headers=headers, timeout=self.patience
            )
        except httpx.TransportError as error:
            request.end(dropped=not isinstance(error, httpx.TimeoutException))
            raise
        request.end(response.status_code)
        return response

    def note(self, what):
        self.requests.append(Request(self.node, what, time.monotonic()))
        return self.requests[-1]


class Person(Client):
    """Resumes with `after` on the next node, and sends a move again until it is answered."""

    def __init__(self, app, room, nodes, habits):
        super().__init__(app.token, habits.patience)
        self.room, self.habits, self.nodes = room, habits, itertools.cycle(nodes)
        self.match_id, self.view, self.unanswered = room["match_id"], None, None
        self.events = defaultdict(list)  # by match, as the socket told them
        self.accepted = {}  # (match, seq) -> the move that the server said it had stored
        self.last_match = False
        self.resting = None  # the match after which this person asked for no other

    @property
    def seat(self):
        return self.view["you"]

    def seen(self, by=""):
        return sum(
            event["by"].startswith(by) for log in list(self.events.values()) for event in log
        )

    def step(self):
        self.node = next(self.nodes)
        url = f"ws{self.node.url.removeprefix('http')}/ws/v1/rooms/{self.room['id']}"
        options = {"proxy": None, "max_queue": None, "close_timeout": 0.1}
        tls = getattr(self.node, "tls", None)
        self.in_flight = self.note("hello")
        try:
            with connect(url, ssl=tls, open_timeout=self.patience, **options) as self.socket:
                self._play()
        except (OSError, WebSocketException) as error:
            closed = isinstance(error, ConnectionClosed) and error.rcvd
            if self.in_flight and closed and closed.code in _COME_BACK:
                self.in_flight.end(503)
            elif self.in_flight:
                self.in_flight.end(dropped=not isinstance(error, TimeoutError))
            raise

    def _play(self):
        after = len(self.events[self.match_id])
        self._send(type="hello", token=self.token, match_id=self.match_id, after=after)
        snapshot = json.loads(self.socket.recv(self.patience))
        self._end_request(200)
        if snapshot["match"]["id"] != self.match_id:  # it began meanwhile: ask for all of it
            self.match_id = snapshot["match"]["id"]
            return
        self.hear(snapshot)
        leave_at = time.monotonic() + self.habits.stay
        while not self.done and (self.in_flight or time.monotonic() < leave_at):
            pause = 0.01 if self.last_match else self.habits.thinking
            try:
                self.hear(json.loads(self.socket.recv(pause)))
            except TimeoutError:
                if not self.in_flight:
                    self._act()
                elif time.monotonic() - self.in_flight.sent > self.patience:
                    raise

    def hear(self, frame):
        self.room = frame["room"] or self.room
        if view := frame["match"]:
            self.match_id, self.view = view["id"], view
            log, told = self.events[view["id"]], [event["seq"] for event in frame["events"]]
            if len(log) + len(told) != view["seq"] or told != [
                *range(len(log) + 1, view["seq"] + 1)
            ]:
                raise OutOfOrder(f"After {len(log)} came {told}, and the view of {view['seq']}.")
            log += frame["events"]
        if frame["reply_to"]:
            self._end_request(frame["problem"]["status"] if frame["problem"] else 200)
            self._answered(frame["problem"])

    def _act(self):
        move = some_move(self.view)
        if move and not self.unanswered:
            if (self.match_id, move["after"] + 1) in self.accepted:
                return  # over REST, and the socket has yet to tell of it
            if self.habits.dawdles and not self.last_match and move["after"] % _DAWDLES_EVERY == 0:
                return
            self.unanswered = self.match_id, move
        if self.unanswered:
            self._move(*self.unanswered)
        elif self.view["status"] == "finished":
            self._ask_for_another_match()

    def _move(self, match_id, move):
        if self.habits.moves_by == "socket":
            self.in_flight = self.note("move")
            self._send(type="move", id="move", match_id=match_id, move=move)
        else:
            response = self.call("POST", f"/api/v1/matches/{match_id}/moves", move)
            self._answered(None if response.is_success else response.json())

    def _answered(self, problem):
        if not problem:
            match_id, move = self.unanswered
            self.accepted[match_id, move["after"] + 1] = move
            self.unanswered = None
        elif problem["code"] in ("stale", "bot_in_seat") and self.room["turn_seconds"]:
            self.unanswered = None  # the clock moved first
        else:
            assert problem["code"] == "unavailable", (problem, self.unanswered)

    def _ask_for_another_match(self):
        if self.last_match:
            self.resting = self.match_id
        elif self.room["match_id"] == self.match_id:
            body = {"commitment": self.room["next_commitment"]}
            response = self.call("POST", f"/api/v1/rooms/{self.room['id']}/ready", body)
            assert response.status_code in (200, 503), response.text

    def _send(self, **frame):
        self.socket.send(json.dumps(frame))

    def _end_request(self, status):
        self.in_flight.end(status)
        self.in_flight = None
