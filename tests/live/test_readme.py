import json
import re
import subprocess

from tests.support.processes import ROOT


def test_the_readme_gets_to_a_first_move(node):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = blocks[1].replace("localhost:8000", node.url)
    printed = subprocess.run(["sh", "-e"], input=script, capture_output=True, text=True, check=True)
    assert [event["type"] for event in json.loads(printed.stdout)["events"]] == ["attack"]


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
