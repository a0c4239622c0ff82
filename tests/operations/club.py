"""Rooms full of people in play, and holding what they saw against what is stored."""

import time
from contextlib import contextmanager

from tests.operations.people import Habits, Person
from tests.support.api import start_match
from tests.support.processes import wait_until


class Club:
    """Rooms in play, with the people of each on different nodes if there are several."""

    def __init__(self, nodes):
        self.nodes, self.people = list(nodes), []

    def open_room(self, *habits, **fields):
        """Each person has `Habits`, or just a way to send their moves: "socket" or "rest"."""
        habits = [Habits(each) if isinstance(each, str) else each for each in habits]
        apps = [self.nodes[0].guest() for _ in habits]
        room = start_match(*apps, **fields)
        people = []
        for app, own in zip(apps, habits, strict=True):
            self.nodes.append(self.nodes.pop(0))
            people.append(Person(app, room, list(self.nodes), own))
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

    def play_out(self):
        """Let the matches under way end."""
        for person in self.people:
            person.last_match = True
        self.wait_until(self._is_at_rest)

    def finish(self):
        """Play out, and hold what everyone saw against what is stored."""
        self.play_out()
        for person in self.people:
            app = self.nodes[0].app(person.token)
            stored = stored_logs(app, person)
            assert person.accepted
            assert {app.view(match_id)["status"] for match_id in stored} == {"finished"}
            assert person.events == stored
            assert not lost(person, stored) and not doubled(person, stored)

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


def stored_logs(app, person):
    return {match_id: _stored_events(app, match_id) for match_id in list(person.events)}


def lost(person, stored):
    """The `(match, seq)` of what they were told of, or told was accepted, and is not stored."""
    kept = _by_place(stored)
    return {
        place for place, event in _by_place(person.events).items() if kept.get(place) != event
    } | {
        place
        for place, move in person.accepted.items()
        if place not in kept or _essence(kept[place]) != _essence(move)
    }


def doubled(person, stored):
    """The `(match, seq)` of moves in their name besides those that they were told of making."""
    return {
        place
        for place, event in _by_place(stored).items()
        if (event["by"], event["seat"]) == ("player", person.seat) and place not in person.accepted
    }


def _by_place(logs):
    return {(match_id, event["seq"]): event for match_id, log in logs.items() for event in log}


def _stored_events(app, match_id):
    if app.call("GET", f"/matches/{match_id}").status == 404:
        return []
    path, events, cursor = f"/matches/{match_id}/events", [], ""
    while cursor is not None:
        page = app.get(f"{path}?cursor={cursor}" if cursor else path)
        events, cursor = events + page["results"], page["next_cursor"]
    return events


def _essence(move):
    return move["type"], move.get("cards", []), move.get("target")
