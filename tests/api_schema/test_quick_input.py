"""The quick way to read a frame or a move must agree with DRF's own on everything."""

from functools import partial

import pytest
from rest_framework.exceptions import ValidationError

from api_schema.inputs import Input
from games.play.matches.inputs import MoveInputSerializer
from games.play.sockets import frames

ID = "0b1f2c3d-4e5f-4a6b-8c7d-9e0f1a2b3c4d"
SOUND = {
    MoveInputSerializer: {"after": 1, "type": "beat", "cards": ["7C"], "target": "6C", "seat": 0},
    frames.MoveFrame: {"type": "move", "id": "m", "match_id": ID, "move": {"after": 1}},
    frames.Hello: {"type": "hello", "id": "", "token": "t", "match_id": ID, "after": 0},
    frames.React: {"type": "react", "code": "thanks"},
}
ODD = [
    None,
    True,
    1,
    1.0,
    1.5,
    -1,
    2**31,
    "1",
    "",
    " Take ",
    "10c",
    "\0",
    ID.upper(),
    [],
    ["X"],
    {},
]


def outcome(read, data):
    try:
        return read(data)
    except ValidationError as error:
        return error.get_full_details()


def variants(sound):
    yield from (sound, *ODD)
    for name in (*sound, "unknown"):
        yield {other: value for other, value in sound.items() if other != name}
        yield from (sound | {name: value} for value in ODD)


@pytest.mark.parametrize("shape", SOUND)
def test_both_ways_give_the_same_values_or_the_same_faults(shape):
    slow = partial(Input.run_validation, shape())
    for body in variants(SOUND[shape]):
        if body is not None:
            assert outcome(shape.read, body) == outcome(slow, body), body
