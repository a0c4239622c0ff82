import json
import subprocess

import pytest

from api_schema.clients.terminal.screen import choices, read_move, tell
from tests.support.processes import ROOT, free_port

DEFENDING = {
    "hand": {"phase": "defend", "table": [{"attack": a, "defence": None} for a in ("7C", "7H")]},
    "legal": {"beat": [{"target": "7H", "cards": ["TH"]}]},
}


@pytest.mark.parametrize("typed", ["10h", "TH 7H", "beat 7h with th", " th, 7h "])
def test_a_defence_may_be_typed_in_several_ways(typed):
    assert read_move(typed, DEFENDING) == {"type": "beat", "cards": ["TH"], "target": "7H"}


def test_showing_a_trump_is_offered_read_and_told():
    nothing = {"beat": [], "attack": [], "transfer": [], "take": False, "done": False}
    assert choices({"legal": nothing | {"show": ["7D"]}}) == ["show 7D"]
    assert read_move("show 7d", DEFENDING) == {"type": "show", "cards": ["7D"]}
    shown = {"type": "show", "seat": 1, "cards": ["7D"], "target": None}
    assert list(tell([shown], 0)) == ["The bot showed 7D to pass the attack on."]


def test_a_person_plays_a_hand_by_typing_what_is_offered(service, tmp_path):
    installation, node = service
    record = tmp_path / "hand.json"
    command = [*installation.command, "play", "--url", node.url, "--record", record]
    command += ["--show-trump", "--no-opening-transfer", "--deck", "24", "--opening-limit", "5"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    transcript, mistakes = "", ["zz", "transfer"]
    with subprocess.Popen(command, cwd=ROOT, **pipes) as client:
        for line in client.stdout:
            transcript += line
            if line.startswith("You may: "):
                offer = line.removeprefix("You may: ").split("|")[0].split()
                move = " ".join(offer[: 4 if offer[0] == "beat" else 2])
                print(mistakes.pop() if mistakes else move, file=client.stdin)
    assert client.returncode == 0
    assert "This is not a card" in transcript
    assert "the durak." in transcript or "A draw." in transcript
    assert "failed its check" not in transcript
    installation.run("verify", record)
    asked = {"show_trump": True, "opening_transfer": False, "deck": 24, "opening_limit": 5}
    assert asked.items() <= json.loads(record.read_text())["rules"].items()


def test_a_missing_server_or_level_is_one_clear_line(service):
    installation, node = service
    absent = installation.run("play", "--url", f"127.0.0.1:{free_port()}", check=False)
    assert absent.stderr.startswith("durak play: no Durak server answers")
    unknown = installation.run("play", "--url", node.url, "--level", "wizard", check=False)
    assert unknown.stderr.startswith("durak play: Choose one of: easy, standard")
    assert absent.returncode == unknown.returncode == 1
