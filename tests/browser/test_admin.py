"""A moderator's day, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from games.proof.verify import verify
from tests.staff.scenes import report
from tests.support import backstage
from tests.support.api import start_match
from tests.support.sockets import Socket

PASSWORD = "a long password"
MARKUP = "<img src=x onerror=go()>"


@pytest.fixture(scope="module")
def account(service):
    service[1].backstage(backstage.add_superuser, "anna", PASSWORD)


@pytest.fixture
def page(browser, node, account):
    """Signed in. No script may fail, and nothing may be missing or come from elsewhere."""
    page, faults = browser.new_page(base_url=node.url), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith(node.url) or faults.append(sent.url))
    page.on("response", lambda got: got.status < 400 or faults.append(got.url))
    page.goto("/admin/")
    page.get_by_label("Username").fill("anna")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url("/admin/")
    yield page
    page.close()
    assert [fault for fault in faults if "favicon" not in str(fault)] == []


def test_from_a_report_to_a_ban(page, node):
    vera, rogue = node.guest("Vera"), node.guest(MARKUP)
    room = start_match(vera, rogue)
    report(vera, rogue, room, note=f"Never moves {MARKUP}")

    with Socket(node, room["id"]) as socket:
        socket.hello(rogue.token)
        page.reload()
        page.get_by_role("link", name=f"{MARKUP}: stalling").click()
        expect(page.locator("blockquote")).to_have_text(f"Never moves {MARKUP}")
        page.get_by_role("link", name="Ban player").click()
        page.get_by_label("For good").check()
        page.get_by_label("Reason").fill("Stalling")
        page.get_by_role("button", name="Ban player").click()

        expect(page.get_by_text("Resolved by anna")).to_be_visible()
        assert socket.close_code() == 4403

    assert rogue.call("GET", "/me").body["reason"] == "Stalling"
    assert vera.room(room)["seats"][1]["bot"] == "standard"
    page.get_by_role("link", name="Trail").click()
    expect(page.locator("#result_list")).to_contain_text("Banned a player for good")


def test_closing_rooms_in_bulk_then_stepping_through_a_match(page, node):
    host = node.guest("Spammer")
    match_id = start_match(host, node.guest())["match_id"]
    host.open_room()

    page.goto("/admin/games/room/")
    page.locator("#searchbar").fill("spammer")
    page.keyboard.press("Enter")
    page.wait_for_url("**/?q=spammer")
    page.locator("#action-toggle").check()
    page.locator("select[name=action]").select_option(label="Close room")
    page.locator("button[name=index]").click()
    page.get_by_label("Reason").fill("Spam")
    page.get_by_role("button", name="Close room (2 chosen)").click()
    expect(page.get_by_text("Closed a room, 2 times")).to_be_visible()
    assert host.get("/rooms")["results"] == []

    page.goto(f"/admin/games/match/{match_id}/change/")
    expect(page.locator(".m-felt .m-card")).to_have_count(36)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".m-said")).to_contain_text("The match is abandoned")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    assert verify(json.loads(download.value.path().read_text())).holds


def test_a_pasted_column_forbids_each_of_its_words(page, node):
    page.goto("/admin/accounts/forbiddenword/add/")
    page.locator("[name=word]").focus()
    page.keyboard.insert_text("gadzooks\r\nodds bodkins\r\n")
    page.locator("[name=_save]").click()
    expect(page.get_by_text("Forbidden: “gadzooks”, “odds bodkins”.")).to_be_visible()
    assert node.app().call("POST", "/guests", {"name": "Odds  Bodkins"}).status == 400
