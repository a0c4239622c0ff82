"""Looking back at a match: replay, analysis, share links and /verify."""

import json

import pytest
from playwright.sync_api import expect

from api_schema.problems import Problem
from tests.browser import firefox
from tests.support.api import start_match
from tests.support.processes import ROOT


@pytest.fixture
def played(node):
    """Vera's app, and her view of a short match that she resigned on her turn."""
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    match_id = start_match(vera, oleg)["match_id"]
    while (view := vera.view(match_id))["seq"] < 8 or view["hand"]["turn"] != 0:
        mover = (vera, oleg)[view["hand"]["turn"]]
        mover.move(mover.view(match_id))
    return vera, vera.resign(match_id)


def shows(visitor, app, match, seq):
    expect(visitor.page.locator("main")).to_have_attribute("data-seq", str(seq))
    hands = visitor.page.locator(".held").evaluate_all(
        "hands => hands.map(hand => [...hand.children].map(card => card.dataset.card).sort())"
    )
    position = app.get(f"/matches/{match['id']}/replay?at={seq}")
    assert hands == [sorted(cards) for cards in position["hands"]]


def refuse_once(visitor, address, problem):
    refusal = {"status": problem.status, "json": problem.as_json()}
    visitor.page.route(address, lambda route: route.fulfill(**refusal), times=1)


def verify(visitor, content):
    file = {"name": "record.json", "mimeType": "application/json", "buffer": content.encode()}
    visitor.page.locator("[type=file]").set_input_files(file)


def test_a_replay_from_history_steps_plays_scrubs_and_is_analysed(visit, played):
    app, match = played
    vera = visit(app=app).open("/history")
    vera.page.get_by_role("link", name="You are the durak").click()
    shows(vera, app, match, 1)
    vera.press("Step forward")
    shows(vera, app, match, 2)
    vera.page.reload()
    shows(vera, app, match, 2)
    vera.page.get_by_role("slider").fill(str(match["seq"] - 2))
    shows(vera, app, match, match["seq"] - 2)
    vera.page.clock.install()
    vera.press("Play")
    expect(vera.page.locator("main")).not_to_have_attribute("data-seq", str(match["seq"] - 2))
    vera.page.clock.fast_forward(1100)
    shows(vera, app, match, match["seq"])
    vera.sees("You resign. You are the durak")
    assert vera.fits_the_screen()

    vera.press("Analysis")
    ready = vera.page.get_by_text("Percentages are Master’s estimate")
    expect(ready).to_be_visible(timeout=200_000)  # the search may have to be compiled first
    vera.press("Close")
    expect(vera.page.locator(".caption strong")).to_contain_text(" 0%")  # of one who resigns


def test_analysis_gets_over_a_refusal_offers_each_hand_and_labels_the_better_move(visit, node):
    app = node.guest("Vera")
    match_id = start_match(app, node.guest("Oleg"), rules={"penalty_limit": 2})["match_id"]
    app.move(app.resign(match_id), type="deal")
    app.resign(match_id)
    vera = visit(app=app).open(f"/replay/{match_id}")
    refuse_once(vera, "**/analysis?hand=1&*", Problem("rate_limited", retry_after=170))
    vera.press("Analysis")
    vera.sees("Try again in 3 minutes.")
    vera.press("Try again")
    expect(vera.page.get_by_text("Percentages are Master’s")).to_be_visible(timeout=200_000)

    # No deal is sure to hold a costly move, so this one is made up.
    moves = {"played": {"type": "resign"}, "preferred": {"type": "attack", "cards": ["7C"]}}
    decision = {"seq": 4, "played_chance": 0, "preferred_chance": 0.4, "mistake": True, **moves}
    slight = decision | {"seq": 3, "played_chance": 0.896, "preferred_chance": 0.904}
    analysis = {"ready": True, "decisions": [slight, decision], "omitted": 0}
    vera.page.route("**/analysis?hand=2&*", lambda route: route.fulfill(json=analysis))
    vera.page.get_by_label("Hand to analyse").select_option(label="Hand 2")
    vera.sees("Better: Attack with 7 of clubs, though your chance stays about the same (90%).")
    vera.press("4. Resign Better: Attack with 7 of clubs (40% instead of 0%).")
    vera.sees("Replay · Hand 2")
    vera.excuse("status of 429")


def test_a_share_link_opens_the_replay_and_its_record_verifies(visit, played):
    app, match = played
    vera, stranger = visit(app=app).open(f"/replay/{match['id']}"), visit()
    vera.press("Share this replay")
    vera.press("Make a link")
    link = vera.page.get_by_label("Replay link").input_value()
    refuse_once(vera, "**/share", Problem("server_error"))
    vera.page.get_by_role("radio", name="Hide").click()
    vera.sees("Something went wrong on the server.")
    expect(vera.page.get_by_role("radio", name="Show")).to_be_checked()
    vera.excuse("status of 500")

    stranger.open(f"{link}).").press("To the end")
    shows(stranger, app, match, match["seq"])
    expect(stranger.page.locator(".hands .name")).to_have_text(["Vera", "Player 2"])

    record = app.get(f"/matches/{match['id']}/record")
    verify(stranger.open("/verify"), json.dumps(record))
    stranger.sees("The record holds")
    stranger.sees("It was signed by this server.")
    stranger.sees("names are not signed")
    record["log"][1]["by"] = "clock"
    verify(stranger, json.dumps(record))
    stranger.sees("The record is false")
    stranger.sees("The record was changed after it was written. The fault is at entry 2")

    vera.press("Revoke the link")
    expect(vera.button("Make a link")).to_be_visible()
    stranger.open(link).sees("There is no such replay")
    stranger.open(link[:-3]).sees("This link has been cut short or altered.")
    stranger.open(f"/replay/{match['id']}").sees("not a match that you played")
    stranger.excuse("status of 40[14]")


@firefox.cannot("see a download")
def test_a_shared_record_downloads(visit, played):
    app, match = played
    share = app.put(f"/matches/{match['id']}/share", {})
    stranger = visit().open(share["url"])
    with stranger.page.expect_download() as download:
        stranger.press("Download the record")
    record = json.loads(download.value.path().read_text())
    assert record == app.get(f"/shares/{share['token']}/record")


def test_verify_tells_strange_files_apart(visit, tmp_path):
    vera = visit().open("/verify")
    vera.sees("Drop a record here")
    vera.page.evaluate(
        """text => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "duel.json"));
          document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        (ROOT / "tests/vectors/records/duel.json").read_text(),
    )
    vera.sees("It was not signed by this server.")
    verify(vera, "a shopping list")
    vera.sees("This cannot be read as a record")
    (large := tmp_path / "large.json").write_text(" " * (16 * 1024 * 1024 + 1))
    vera.page.locator("[type=file]").set_input_files(large)
    vera.sees("files of up to 16 MiB")
