"""Whoever still has a release's `durak verify` can check today's matches under its options."""

import json
import subprocess
import sys
import sysconfig
from copy import deepcopy

from tests.release.kept import FIXTURES, each_release
from tests.support.api import play_out, some_move, start_match
from tests.support.due import run_due

RULE_SETS = (
    {},
    {"seats": 2, "deck": 52, "transfer": True},
    {"seats": 3, "transfer": True, "refill": "opener_first", "penalty_limit": 1},
    {"seats": 4, "deck": 52, "transfer": True, "throw_in": "neighbours"},
    {"seats": 6, "throw_in": "neighbours", "refill": "opener_first"},
)
VERIFY = "from games.proof.commands.verify import main; sys.exit(main(sys.argv[1:]))"


def run_released(release, code, *arguments, given=""):
    """`-I -S` leaves out the working folder, PYTHONPATH and the link to an editable install."""
    path = [str(FIXTURES / release / "verifier.zip"), sysconfig.get_path("platlib")]
    command = [sys.executable, "-I", "-S", "-c", f"import sys; sys.path += {path}\n{code}"]
    return subprocess.run([*command, *arguments], input=given, capture_output=True, text=True)


def verdicts(release, records, app):
    key = app.get("/keys")["results"][0]["public_key"]
    lines = "".join(f"{json.dumps(record)}\n" for record in records)
    done = run_released(release, VERIFY, "--json", "--key", key, "-", given=lines)
    assert not done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def against_bots(person, rules):
    match_id = start_match(person, mode="computer", rules=rules)["match_id"]
    while True:
        while run_due(match_id):
            pass
        view = person.view(match_id)
        if view["status"] == "finished":
            return match_id
        while some_move(view):
            if cards := view["legal"]["transfer"]:
                view = person.move(view, type="transfer", cards=cards[:1])
            else:
                view = person.move(view)


def resigned_twice(vera, oleg):
    match_id = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    vera.move(oleg.resign(match_id), type="deal")
    oleg.resign(match_id)
    return match_id


def timed_out_and_abandoned(vera, oleg):
    room = start_match(vera, oleg, turn_seconds=30)
    run_due(room["match_id"])
    for person in (vera, oleg):
        person.ready(room, abandon=room["match_id"], entropy="c0ffee")
    return room["match_id"], vera.room(room)["match_id"]


@each_release
def test_it_accepts_what_is_played_today(release, vera, oleg):
    played = [against_bots(vera, rules) for rules in RULE_SETS]
    abandoned, with_entropy = timed_out_and_abandoned(vera, oleg)
    play_out(with_entropy, vera, oleg)
    played += [resigned_twice(vera, oleg), abandoned, with_entropy]
    records = [vera.get(f"/matches/{match_id}/record") for match_id in played]

    found = verdicts(release, records, vera)

    assert [verdict["message"] for verdict in found if not verdict["valid"]] == []
    assert [each["established"]["result"] for each in found] == [each["result"] for each in records]
    seen = {entry["type"] for record in records for entry in record["log"]}
    assert seen == {"deal", "attack", "beat", "transfer", "take", "done", "resign", "abandon"}


@each_release
def test_it_refuses_a_record_that_was_changed_or_names_an_option_it_lacks(release, vera, oleg):
    record = vera.get(f"/matches/{resigned_twice(vera, oleg)}/record")
    other_seat, other_winner, other_option = (deepcopy(record) for _ in range(3))
    other_seat["log"][1]["seat"] = 0
    other_winner["result"]["winners"] = [1]
    other_option["rules"]["jokers"] = False

    found = verdicts(release, [record, other_seat, other_winner, other_option], vera)

    assert [(verdict["status"], verdict["code"]) for verdict in found] == [
        (0, None),
        (1, "broken_chain"),
        (1, "wrong_result"),
        (2, "unknown_option"),
    ]


@each_release
def test_it_cannot_reach_the_code_of_today(release):
    loaded = "print(*(m.__file__ for name, m in sys.modules.items() if name.startswith('games')))"
    code = f"import games.proof.commands.verify\n{loaded}\nimport games.core.store"
    done = run_released(release, code)
    archive = str(FIXTURES / release / "verifier.zip")
    assert f"{archive}/games/engine/rules.py" in done.stdout
    assert done.stdout.count(".py") == done.stdout.count(archive)
    assert done.stderr.endswith("No module named 'games.core'\n")
