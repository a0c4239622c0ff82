import re

from accounts.limits import RATES
from tests.support.processes import ROOT

GUIDE = ROOT / "docs/apps.md"


def test_the_examples_run_from_top_to_bottom(node, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    text, names = GUIDE.read_text().replace("http://localhost:8000", node.url), {}
    for example in re.finditer(r"```python\n(.*?)```", text, re.DOTALL):
        lines_above = "\n" * text.count("\n", 0, example.start(1))
        exec(compile(lines_above + example[1], GUIDE, "exec"), names)
    assert names["match"]["status"] == "finished"


def test_the_table_of_limits_is_the_servers():
    rows = re.findall(r"^\| `(\w+)` \| (\d+) in (\d+) min \|", GUIDE.read_text(), re.MULTILINE)
    assert {name: (int(count), int(minutes) * 60) for name, count, minutes in rows} == {
        name: (rate.amount, rate.get_expiry()) for name, rate in RATES.items()
    }
