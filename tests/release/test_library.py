import sys
from dataclasses import make_dataclass
from importlib import import_module
from typing import NamedTuple

import pytest

from games.engine.view import Seen
from games.models import Room
from tests.release import library
from tests.release.kept import FIRST, FIXTURES, each_release
from tests.release.signatures import call_breaks

GONE = object()


def lines_of(release, about=""):
    lines = (FIXTURES / release / "library.txt").read_text().splitlines()
    return [line for line in lines if line.startswith(about)]


@each_release
def test_its_names_are_imported_and_called_as_they_were(release):
    assert library.breaks(lines_of(release)) == []


class Swapped(NamedTuple):
    effects: tuple
    move: object


class Longer(NamedTuple):
    move: object
    effects: tuple
    at: str


class Grown(NamedTuple):
    move: object
    effects: tuple
    at: str = ""


class NoLongerRaised:
    def __init__(self, code):
        self.code = code


class Nameless(Exception):
    def __init__(self, code):
        self.reason = code


async def beats_later(card, target, trump): ...


BREAKS = [
    ("games.engine.cards:beats", GONE, ["is gone"]),
    ("games.engine.cards:beats", lambda card, target: 0, ["no longer takes `trump`"]),
    ("games.engine.cards:beats", beats_later, ["has changed from function to async function"]),
    ("games.engine.rules:HAND_SIZE", GONE, ["is gone"]),
    ("games.engine.view:Seen", GONE, ["is gone"]),
    ("games.engine.view:Seen", Longer, ["requires `at`"]),
    (
        "games.engine.view:Seen",
        Swapped,
        ["`move` is no longer argument 1", "`effects` is no longer argument 2"],
    ),
    (
        "games.engine.view:Seen",
        make_dataclass("Seen", Seen._fields, namespace={"__module__": __name__}),
        ["is no longer a subclass of tuple"],
    ),
    ("games.engine.moves:Refusal", NoLongerRaised, ["is no longer a subclass of Exception"]),
    ("games.models:Share", GONE, ["is gone"]),
    ("games.models.rooms:Seat.free", GONE, ["is gone"]),
    ("games.models.rooms:Seat.free", lambda self: 0, ["has changed from attribute to method"]),
    ("accounts.models.players:Player.is_banned", GONE, ["is gone"]),
    ("accounts.models.players:Player.is_banned", lambda self, now, why: 0, ["requires `why`"]),
    (
        "games.proof.verify:Verdict.of",
        lambda self, fault: 0,
        ["has changed from class method to method"],
    ),
]


@pytest.mark.parametrize(("name", "planted", "complaints"), BREAKS)
def test_a_break_is_named(name, planted, complaints, monkeypatch):
    module, _, path = name.partition(":")
    first, _, member = path.partition(".")
    owner = getattr(import_module(module), first) if member else import_module(module)
    if planted is GONE:
        monkeypatch.delattr(owner, member or first)
    else:
        monkeypatch.setattr(owner, member or first, planted)
    assert library.breaks(lines_of(FIRST, name)) == [f"{name}: {each}" for each in complaints]


def test_a_module_that_moves_without_a_trace_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "games.proof.record", None)
    assert library.breaks(lines_of(FIRST, "games.proof.record:")) == [
        "games.proof.record:result_of: is gone",
        "games.proof.record:build_record: is gone",
    ]


def test_an_attribute_of_instances_that_goes_is_named(monkeypatch):
    monkeypatch.setattr("games.engine.moves.Refusal", Nameless)
    found = library.breaks(lines_of(FIRST, "games.engine.moves:Refusal"))
    assert found == ["games.engine.moves:Refusal.code: is gone"]


def test_a_field_of_a_model_that_goes_is_named(monkeypatch):
    others = [field for field in Room._meta.get_fields() if field.name != "host"]
    monkeypatch.setattr(Room._meta, "get_fields", lambda: others)
    monkeypatch.delattr(Room, "host")
    found = library.breaks(lines_of(FIRST, "games.models.rooms:Room"))
    assert found == ["games.models.rooms:Room.host: is gone"]


def test_a_class_may_move_and_gain_a_last_field_with_a_default(monkeypatch):
    monkeypatch.setattr("games.engine.view.Seen", Grown)
    assert library.breaks(lines_of(FIRST, "games.engine.view:Seen")) == []


def test_the_next_release_can_be_described():
    today = list(library.describe())
    assert "games.engine.cards:beats function(card, target, trump)" in today
    assert library.breaks(today) == []


@pytest.mark.parametrize(
    ("released", "today", "complaints"),
    [
        ("(a, b)", "(a, c)", ["no longer takes `b`", "requires `c`"]),
        ("(a, b)", "(a, *, b)", ["`b` is no longer argument 2"]),
        ("(a, b)", "(a, /, b)", ["no longer takes `a`", "requires `a`"]),
        ("(a, b=...)", "(a, new=..., b=...)", ["`b` is no longer argument 2"]),
        ("(*, a=...)", "(*, a)", ["`a` has lost its default"]),
        ("(*, a)", "(*, a, b)", ["requires `b`"]),
        ("(*rest)", "(a=..., *rest)", ["no longer takes *rest as it did"]),
        ("(a, **rest)", "(a)", ["no longer takes **rest as it did"]),
        ("(a, /, b)", "(c, b=..., d=..., *, e=...)", []),
        ("(*rest, a, b)", "(*others, b, a)", []),
        ("(*, a)", "(a)", []),
    ],
)
def test_a_call_that_would_fail_or_mean_something_else_is_named(released, today, complaints):
    assert list(call_breaks(released, today)) == complaints
