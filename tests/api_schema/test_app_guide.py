"""Each page's examples in one language make one program. A comment on a print is its output."""

import re
import subprocess

import pytest

from accounts.limits import RATES
from tests.clients.installing import install_typescript
from tests.support.processes import ROOT

DOCS = ROOT / "docs/apps"
# What a browser has and Node may not.
GLOBALS = (
    'import ws from "ws"; import { webcrypto } from "node:crypto";'
    "globalThis.WebSocket ??= ws; globalThis.crypto ??= webcrypto;"
)


def program(page, language, node):
    """With each line where it is on the page."""
    text, source = (DOCS / page).read_text().replace("http://localhost:8000", node.url), ""
    for example in re.finditer(rf"```{language}\n(.*?)```", text, re.DOTALL):
        source += "\n" * (text.count("\n", 0, example.start(1)) - source.count("\n")) + example[1]
    return source


def run_python(page, node):
    names = {}
    exec(compile(program(page, "python", node), DOCS / page, "exec"), names)
    return names


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def app_folder(tmp_path_factory):
    install_typescript(folder := tmp_path_factory.mktemp("app"))
    return folder


@pytest.mark.parametrize("page", ["start.md", "accounts.md", "push.md"])
def test_the_javascript_prints_what_it_says(node, app_folder, page):
    source = program(page, "js", node)
    (app_folder / "app.mjs").write_text(GLOBALS + source)
    ran = subprocess.run(["node", "app.mjs"], cwd=app_folder, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert ran.stdout.splitlines() == re.findall(r"console\.log.*; // (.*)", source) != []


def test_the_python_plays_a_hand(node, capsys):
    run_python("start.md", node)["client"].close()
    assert capsys.readouterr().out == "The deal was fair\n"


def test_the_app_with_no_library_plays_a_match(node):
    assert run_python("other-languages.md", node)["match"]["status"] == "finished"


def test_the_table_of_limits_is_the_servers():
    text = (DOCS / "limits.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| (\d+) in (\d+) min \|", text, re.MULTILINE)
    assert {name: (int(count), int(minutes) * 60) for name, count, minutes in rows} == {
        name: (rate.amount, rate.get_expiry()) for name, rate in RATES.items()
    }
