"""Adding a rule option, tried on a copy of the source that has one more."""

import json
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest

from games.engine.options import declared_by
from games.engine.rules import Rules
from games.play.rooms.opening import RoomPlan
from tests.rule_sets import RULE_SETS, every_rule_set, pairs_in
from tests.support.processes import ROOT

PACKAGES = ("accounts", "ai", "api_schema", "config", "games", "tests")
LAST_LINE = "\n\n\nDECLARED = "
ADDED = '\n    jokers: Annotated[bool, Option(needs={True: {"seats": (4, 6)}})] = False'


@pytest.fixture(scope="module")
def with_jokers(tmp_path_factory):
    """What tests/engine/with_jokers.py finds there."""
    copy = tmp_path_factory.mktemp("source")
    unneeded = shutil.ignore_patterns("__pycache__", "node_modules", "static")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, copy / package, ignore=unneeded)
    rules = copy / "games/engine/rules.py"
    rules.write_text(rules.read_text().replace(LAST_LINE, ADDED + LAST_LINE))
    command = [sys.executable, "-m", "tests.engine.with_jokers"]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_what_was_stored_without_it_is_untouched(with_jokers):
    assert with_jokers["old_records_hold"] == [True] * 4
    assert "jokers" not in with_jokers["header"]
    assert with_jokers["plan"] == RoomPlan("online", Rules()).digest()


def test_a_header_holds_it_only_when_it_is_set_and_has_what_it_needs(with_jokers):
    assert with_jokers["headers"] == [
        True,
        '"rules" must leave out "jokers", which is at its default',
        'in "rules", this "jokers" needs "seats" to be 4 or 6',
    ]


def test_the_api_takes_it_and_describes_it(with_jokers):
    assert with_jokers["accepted"] is True
    detail = "With this, seats must be one of: 4, 6."
    assert with_jokers["refused"] == [{"field": "rules.jokers", "code": "needs", "detail": detail}]
    assert with_jokers["required_in"] == {"Rules": True, "RulesInput": False, "WrittenRules": False}


def test_the_arena_has_its_flag_and_search_will_not_ignore_it(with_jokers):
    cannot = "Expert and Master cannot model the rule option 'jokers'."
    assert with_jokers["arena"]["rules"]["jokers"] is True
    assert with_jokers["search"] == cannot


def test_the_tests_play_under_it(with_jokers):
    assert with_jokers["seats_tested_with_it"] == [4, 6]


def test_an_option_must_be_declared():
    class Rules(NamedTuple):
        jokers: bool = False

    with pytest.raises(TypeError, match="jokers"):
        declared_by(Rules)


def test_a_few_rule_sets_hold_every_pair_of_values():
    everything = every_rule_set()
    assert set().union(*map(pairs_in, RULE_SETS)) == set().union(*map(pairs_in, everything))
    assert len(RULE_SETS) < len(everything) / 4
