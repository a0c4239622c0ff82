"""Counts the taps that duels take: `python -m tests.browser.taps [CHECKOUT]`.

The deals and the player's choices are the same on every run, so two checkouts can be compared.
"""

import shutil
import sys
import tempfile
from collections import Counter

from playwright.sync_api import sync_playwright

from games.engine.cards import cheapest
from tests.browser.visitor import MOVES, PATIENCE_MS, UNTIL, Visitor
from tests.support.api import start_match
from tests.support.processes import ROOT, Installation

DUELS = 10
SERVER_WITH_FIXED_DEALS = """
import itertools, runpy, sys
sys.path.insert(0, sys.argv.pop(1))
from games.proof import shuffle
numbers = itertools.count()
shuffle.new_seed = lambda: f"{next(numbers):064x}"
runpy.run_module("config", run_name="__main__")
"""
ON_OFFER = (
    'main[aria-busy="false"] '
    ":is([data-playable], .actions button:not([aria-disabled=true], [aria-label]), .cover button)"
)


def chosen_move(view):
    """Leads all of the cheapest rank, beats cheaply, and throws in whatever is not a trump."""
    legal, trump = view["legal"], view["hand"]["trump"]
    if legal["beat"]:
        answer = legal["beat"][0]
        return "beat", [cheapest(answer["cards"], trump)], answer["target"]
    cards = [card for card in legal["attack"] if card[1] != trump]
    if view["hand"]["phase"] == "lead":
        lead = cheapest(legal["attack"], trump)
        cards = [card for card in cards if card[0] == lead[0]] or [lead]
    if cards:
        return "attack", cards[: legal["attack_max"]], None
    return "take" if legal["take"] else "done", [], None


def count_taps(visitor, app, match_id):
    """Plays the hand with as few taps as the page allows. Returns how many went on what."""
    page, taps = visitor.page, Counter()

    def tap(what, locator, **options):
        page.mouse.move(0, 0)
        locator.click(**options)
        taps[what] += 1

    def is_waiting(seq):
        return page.locator(f'main[data-seq="{seq}"][aria-busy="false"]').count()

    while True:
        page.evaluate(UNTIL, [f"{ON_OFFER}, .result", PATIENCE_MS])
        if page.locator(".result").count():
            return taps
        if page.locator(".cover button").count():
            tap("uncover", visitor.button("Show my cards"))
            page.evaluate(UNTIL, [".hand", PATIENCE_MS])
            continue
        seat = page.locator(".hand").get_attribute("data-place").removeprefix("seat-")
        view = app.get(f"/matches/{match_id}?seat={seat}")
        kind, cards, target = chosen_move(view)
        for card in cards:
            page.evaluate(UNTIL, [f'main[aria-busy="false"] [data-card="{card}"]', PATIENCE_MS])
            tap("card", page.locator(f'.hand [data-card="{card}"]'), position={"x": 20, "y": 24})
        if kind == "beat" and is_waiting(view["seq"]) and "Beat" not in visitor.look()["buttons"]:
            tap("target", page.locator(f'.pair:has([data-card="{target}"]) .target'))
        if is_waiting(view["seq"]):
            tap(kind, visitor.button(MOVES[kind]))
        moved_on = f'main:not([data-seq="{view["seq"]}"])[aria-busy="false"]'
        page.evaluate(UNTIL, [moved_on, PATIENCE_MS])


def main(checkout=ROOT):
    command = (sys.executable, "-c", SERVER_WITH_FIXED_DEALS, str(checkout))
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(folder, command) as installation,
        sync_playwright() as playwright,
    ):
        node = installation.serve()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        app = node.guest()
        visitor = Visitor(browser, node, app=app, auto_pass=True)
        for mode in ("computer", "same_device"):
            duels = []
            for _ in range(DUELS):
                room = start_match(app, mode=mode)
                visitor.open(f"/play/{room['id']}").at_table()
                duels.append(count_taps(visitor, app, room["match_id"]))
            total = sum(duels, Counter())
            print(mode, [duel.total() for duel in duels], f"mean {total.total() / DUELS}", total)


if __name__ == "__main__":
    main(*sys.argv[1:])
