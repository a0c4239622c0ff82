"""The page that docs/apps/start.md gives as an app's first screen."""

import re

from tests.clients.gateway import Gateway
from tests.clients.installing import LIBRARIES
from tests.support.processes import ROOT


def serve_library(site):
    for module in LIBRARIES.glob("typescript/src/*.js"):
        answer = 200, {"Content-Type": "text/javascript"}, module.read_text()
        site.once(f"/node_modules/durak-client/src/{module.name}", answer)


def test_with_no_store_given_a_guest_outlasts_the_page_and_is_one_servers(visit, node):
    launch = """async url => {
      const { Client } = await import("/node_modules/durak-client/src/index.js");
      return [(await new Client(url).ensurePlayer()).id, await new Client(`${url}/b`).token()];
    }"""
    vera, launches = visit(), []
    with Gateway(node) as site:
        for _ in range(2):
            site.once("/blank.html", (200, {"Content-Type": "text/html"}, "<title>An app</title>"))
            site.once("/favicon.ico", (200, {}, ""))
            serve_library(site)
            launches.append(vera.open(f"{site.url}/blank.html").page.evaluate(launch, site.url))
    assert launches == [[launches[0][0], None]] * 2


def test_it_plays_a_hand_and_finds_the_deal_fair(visit, node):
    [html] = re.findall(r"```html\n(.*?)```", (ROOT / "docs/apps/start.md").read_text(), re.DOTALL)
    with Gateway(node) as site:
        html = html.replace("http://localhost:8000", site.url)
        site.once("/first.html", (200, {"Content-Type": "text/html; charset=utf-8"}, html))
        site.once("/favicon.ico", (200, {}, ""))
        serve_library(site)
        page = visit().open(f"{site.url}/first.html").page

        verdict = page.get_by_text("The deal was")
        while not verdict.count():
            page.evaluate("document.querySelector('button')?.click()")
            page.get_by_role("button").or_(verdict).first.wait_for()
        assert "The deal was fair." in verdict.inner_text()
        page.close()
