"""Two writes at one moment, on real threads. The seed fixes which they are, but not their timing.

For a longer search: `RACE_SCENES=200 make test ARGS=tests/races`.
"""

import logging
import os
import time
from functools import partial
from random import Random

import pytest
from django.db import connection

from games.core.models import Room
from tests.races.invariants import check_all
from tests.races.writes import SCENES, set_scene, writes
from tests.review.tampering import durak
from tests.support.api import Answer
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)

RUNS = int(os.environ.get("RACE_SCENES", 2))
PAIRS_PER_SCENE = 4


@pytest.fixture
def new_people(guest):
    def three(run):
        people = []
        for letter in "ABC":
            people.append(person := guest(name := f"Racer {run}{letter}"))
            person.name = name
        return people

    return three


def haltingly(call, seed):
    """Pauses before its statements, so that the other write gets in between any two of them."""
    random = Random(seed)

    def pause(execute, *statement):
        time.sleep(random.choice([0, 0, 0, 0.001, 0.01]))
        return execute(*statement)

    with connection.execute_wrapper(pause):
        return call()


def race(people, calls, random, caplog):
    for answer in at_once(*(partial(haltingly, call, random.random()) for call in calls)):
        assert not isinstance(answer, Answer) or answer.status < 500
    assert not [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR]
    check_all(people)


@pytest.mark.parametrize("scene", SCENES)
def test_random_pairs(scene, new_people, caplog):
    for run in range(RUNS):
        people, random = new_people(run), Random(f"{scene} {run}")
        room_id = set_scene(scene, people)
        for _ in range(PAIRS_PER_SCENE):
            if not Room.objects.filter(pk=room_id).exists():
                break
            calls = []
            for me, you in (random.sample(people, 2) for _ in range(2)):
                name, call = random.choice(list(writes(me, you, room_id).items()))
                print(f"{me.name}, of {you.name}: {name}")
                calls.append(call)
            race(people, calls, random, caplog)
        for person in people:
            person.call("DELETE", "/me")
    assert durak("audit")[0] == 0


@pytest.mark.parametrize(
    ("scene", "first", "second"),
    [  # each write with who makes it, and of whom
        ("private room", ("ban", 0, 2), ("join by invite", 2, 0)),
        ("listed table", ("ban", 0, 2), ("join", 2, 0)),
        ("match", ("ban", 0, 2), ("open a room", 2, 0)),
    ],
)
def test_pairs_that_are_easy_to_get_wrong(scene, first, second, new_people, caplog):
    for run in range(RUNS):
        people = new_people(run)
        room_id = set_scene(scene, people)
        calls = [
            writes(people[me], people[you], room_id)[name] for name, me, you in (first, second)
        ]
        race(people, calls, Random(run), caplog)
