"""`durak replay`."""

import json

import pytest

from games.proof.commands.replay import main
from tests.signed_records import resealed
from tests.vectors import RECORD_NAMES, load_record


@pytest.fixture
def show(tmp_path, capsys):
    def run(records, *options):
        path = tmp_path / "file"
        path.write_text("\n".join(map(json.dumps, records)))
        return main([str(path), *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", RECORD_NAMES)
def test_every_entry_and_hand_is_told(show, name):
    record = load_record(name)
    status, out, err = show([record])
    told = [int(line[:6]) for line in out.splitlines() if line[:6].strip().isdigit()]
    assert (status, err) == (0, "")
    assert told == [entry["seq"] for entry in record["log"]]
    assert out.count(" is over: ") == len(record["result"]["scorecard"])


def test_a_bout_opens_with_all_hands_and_closes_with_what_followed(show):
    _, out, _ = show([load_record("duel-abandoned")])
    assert "Bout 2: seat 1 leads to seat 0\n  seat 0   6C 8C 9C AC 6D TH JH 8S\n" in out
    assert "seat 0 picks up 8C 8S\n          seat 1 draws 7D KH\n" in out
    assert out.endswith("The match is abandoned.\n")


def test_one_position(show):
    status, out, _ = show([load_record("duel")], "--at", "10")
    assert status == 0
    assert "seat 0 to move (defend)\n  table    7C/-- 7H/--\n" in out
    assert "  seat 1   8C QC AD TS\n" in out
    assert "Bout" not in out


@pytest.mark.parametrize("at", ["0", "-1", "71"])
def test_a_position_outside_the_log_is_refused(show, at):
    status, out, err = show([load_record("duel")], "--at", at)
    assert (status, out) == (2, "")
    assert "from 1 to 70" in err


def test_a_false_record_is_shown_up_to_its_fault(show):
    record = load_record("duel")
    record["log"][9]["cards"] = ["AS"]
    status, out, err = show([resealed(record)])
    assert status == 1
    assert "\n     9  " in out and "\n    10  " not in out
    assert "entry 10: seat 1 attacks with AS, but" in err


def test_a_false_result_is_reported_even_for_an_early_position(show):
    record = load_record("duel")
    record["result"]["winners"] = [0]
    status, _, err = show([record], "--at", "2")
    assert status == 1
    assert "winners" in err


def test_one_match_is_chosen_from_json_lines(show):
    records = [load_record("duel"), "junk", load_record("duel-abandoned")]
    assert "--match" in show(records)[2]
    assert show(records, "--match", records[2]["match"]) == show(records[2:])
    assert show(records, "--match", "absent")[0] == 2


@pytest.mark.parametrize("players", [["\x1b[2J\nSeat 9\u202e", "\ud800"], [{}], "text", None])
def test_names_and_other_free_text_cannot_control_the_terminal(show, players):
    record = {**load_record("duel-resigned"), "players": players, "match": "\x9b2J"}
    record["log"][1]["by"] = "\x07\r"
    status, out, _ = show([resealed(record)])
    assert status == 0
    assert out.replace("\n", "").isprintable()
    assert "\nSeat 9" not in out
