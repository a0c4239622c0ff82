"""People who play match after match through any outage, as a well-made app would."""

import itertools
import json
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.api import some_move, start_match
from tests.support.processes import wait_until

THINKING_SECONDS = 0.12  # which keeps a person within the rate limits


class Person(threading.Thread):
    """Resumes with `after` on the next node, and sends a move again until it is answered."""

    def __init__(self, app, room, nodes, *, moves_by="socket"):
        super().__init__(daemon=True)
        self.token, self.room, self.moves_by = app.token, room, moves_by
        self.nodes = itertools.cycle(nodes)
        self.match_id, self.view, self.unanswered = room["match_id"], None, None
        self.events = defaultdict(list)  # by match, as the socket told them
        self.accepted = {}  # (match, seq) -> the move that the server said it had stored
        self.last_match = self.done = False
        self.resting = None  # the match after which this person asked for no other
        self.failure = None

    def seen(self, by=""):
        return sum(
            event["by"].startswith(by) for log in list(self.events.values()) for event in log
        )

    def run(self):
        try:
            while not self.done:
                self.node = next(self.nodes)
                url = f"ws{self.node.url.removeprefix('http')}/ws/v1/rooms/{self.room['id']}"
                tls = getattr(self.node, "tls", None)
                with (
                    suppress(OSError, WebSocketException, httpx.TransportError),
                    connect(url, ssl=tls, proxy=None, max_queue=None) as self.socket,
                ):
                    self._play()
                time.sleep(0.1)
        except Exception as error:
            self.failure, self.done = error, True

    def _play(self):
        after = len(self.events[self.match_id])
        self._send(type="hello", token=self.token, match_id=self.match_id, after=after)
        snapshot = json.loads(self.socket.recv())
        if snapshot["match"]["id"] != self.match_id:  # it began meanwhile: ask for all of it
            self.match_id = snapshot["match"]["id"]
            return
        self.in_flight = False
        self._hear(snapshot)
        while not self.done:
            pause = 0.01 if self.last_match else THINKING_SECONDS
            try:
                self._hear(json.loads(self.socket.recv(pause)))
            except TimeoutError:
                self._act()

    def _hear(self, frame):
        self.room = frame["room"] or self.room
        if view := frame["match"]:
            self.match_id, self.view = view["id"], view
            log = self.events[view["id"]]
            log += frame["events"]
            assert [event["seq"] for event in log] == list(range(1, view["seq"] + 1))
        if frame["reply_to"]:
            self._answered(frame["problem"])

    def _act(self):
        move = some_move(self.view)
        if move and not self.unanswered:
            if (self.match_id, move["after"] + 1) in self.accepted:
                return  # over REST, and the socket has yet to tell of it
            self.unanswered = self.match_id, move
        if self.unanswered:
            if not self.in_flight:
                self._move(*self.unanswered)
        elif self.view["status"] == "finished":
            self._ask_for_another_match()

    def _move(self, match_id, move):
        self.in_flight = True
        if self.moves_by == "socket":
            self._send(type="move", id="move", match_id=match_id, move=move)
        else:
            response = self._post(f"/matches/{match_id}/moves", move)
            self._answered(None if response.is_success else response.json())

    def _answered(self, problem):
        self.in_flight = False
        if problem:
            assert problem["code"] == "unavailable", (problem, self.unanswered)
        else:
            match_id, move = self.unanswered
            self.accepted[match_id, move["after"] + 1] = move
            self.unanswered = None

    def _ask_for_another_match(self):
        if self.last_match:
            self.resting = self.match_id
        elif self.room["match_id"] == self.match_id:
            body = {"commitment": self.room["next_commitment"]}
            response = self._post(f"/rooms/{self.room['id']}/ready", body)
            assert response.status_code in (200, 503), response.text

    def _send(self, **frame):
        self.socket.send(json.dumps(frame))

    def _post(self, path, body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.node.http.post(f"/api/v1{path}", json=body, headers=headers)


class Club:
    """Rooms in play, with the people of each on different nodes if there are several."""

    def __init__(self, nodes):
        self.nodes, self.people = list(nodes), []

    def open_room(self, *doors, **fields):
        """`doors` says how each person sends their moves: "socket" or "rest"."""
        apps = [self.nodes[0].guest() for _ in doors]
        room = start_match(*apps, **fields)
        people = []
        for app, door in zip(apps, doors, strict=True):
            self.nodes.append(self.nodes.pop(0))
            people.append(Person(app, room, list(self.nodes), moves_by=door))
            people[-1].start()
        self.people += people
        return people

    def wait_until(self, condition):
        def met():
            time.sleep(0.05)  # counting holds the GIL, which the people need
            for person in self.people:
                if person.failure:
                    raise person.failure
            return condition()

        wait_until(met, timeout=120)

    def plays_on(self, people=None, moves=3):
        """Wait until each of these people has been told of several more moves."""
        goals = {person: person.seen() + moves for person in people or self.people}
        self.wait_until(lambda: all(person.seen() >= goal for person, goal in goals.items()))

    def finish(self):
        """Let the matches under way end, and hold what everyone saw against what is stored."""
        for person in self.people:
            person.last_match = True
        self.wait_until(self._is_at_rest)
        for person in self.people:
            app = self.nodes[0].app(person.token)
            assert person.accepted
            for match_id, told in person.events.items():
                assert app.view(match_id)["status"] == "finished"
                assert told == _stored_events(app, match_id)
                assert _moves_by(app.view(match_id)["you"], told) == {
                    seq: _essence(move)
                    for (played_in, seq), move in person.accepted.items()
                    if played_in == match_id and move["type"] != "deal"
                }

    def _is_at_rest(self):
        return all(person.resting == person.match_id for person in self.people) and all(
            self.nodes[0].app(person.token).room(person.room)["match_id"] == person.resting
            for person in self.people
        )


@contextmanager
def club_on(*nodes):
    club = Club(nodes)
    try:
        yield club
    finally:
        for person in club.people:
            person.done = True


def _stored_events(app, match_id):
    path, events, cursor = f"/matches/{match_id}/events", [], ""
    while cursor is not None:
        page = app.get(f"{path}?cursor={cursor}" if cursor else path)
        events, cursor = events + page["results"], page["next_cursor"]
    return events


def _moves_by(seat, events):
    return {event["seq"]: _essence(event) for event in events if event["seat"] == seat}


def _essence(move):
    return move["type"], move.get("cards", []), move.get("target")
