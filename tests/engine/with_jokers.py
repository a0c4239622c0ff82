"""Run by test_options.py, where `Rules` has an option `jokers` that needs four or six seats."""

# ruff: noqa: E402

import io
import json
import os
from contextlib import redirect_stdout
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from drf_spectacular.generators import SchemaGenerator

from ai.arena import command
from ai.arena.table import positions
from ai.levels import choose
from api_schema.problems import Problem
from games.engine.rules import Rules
from games.play.rooms.inputs import RoomInputSerializer
from games.proof.chain import Header
from games.proof.faults import Unreadable
from games.proof.parse import read_header
from games.proof.verify import verify_bytes
from tests.rule_sets import RULE_SETS


def header(rules):
    return Header("id", rules, (None,) * rules.seats, "0" * 64, ("",) * rules.seats).text()


def reread(text):
    try:
        return read_header(text).rules.jokers
    except Unreadable as fault:
        return fault.message


def plan(**rules):
    return RoomInputSerializer.read({"mode": "online", "rules": rules})


def failure(kind, call):
    try:
        call()
    except kind as error:
        return error


def arena():
    with redirect_stdout(io.StringIO()) as printed:
        flags = ["--jokers", "--seats", "4", "--hands", "1", "--jobs", "1", "--json"]
        command.main(["standard", "easy", *flags])
    return json.loads(printed.getvalue())


def search():
    return list(positions(Rules(4, jokers=True), 0, lambda *seen: choose("expert", *seen, 0)))


schemas = SchemaGenerator().get_schema(public=True)["components"]["schemas"]
records = Path("tests/fixtures/1.0.0/records").iterdir()
set_for_four = header(Rules(4, jokers=True))
found = {
    "old_records_hold": [verify_bytes(path.read_bytes()).holds for path in records],
    "header": header(Rules()),
    "plan": plan().digest(),
    "headers": [
        reread(set_for_four),
        reread(set_for_four.replace('"jokers":true', '"jokers":false')),
        reread(header(Rules(jokers=True))),
    ],
    "accepted": plan(seats=6, jokers=True).rules.jokers,
    "refused": failure(Problem, lambda: plan(jokers=True)).as_json()["errors"],
    "required_in": {
        name: "jokers" in schemas[name].get("required", ())
        for name in ("Rules", "RulesInput", "WrittenRules")
        if "jokers" in schemas[name]["properties"]
    },
    "arena": arena(),
    "search": str(failure(ValueError, search)),
    "seats_tested_with_it": sorted({rules.seats for rules in RULE_SETS if rules.jokers}),
}
print(json.dumps(found))
