"""A moderator's day, in Chromium."""

import json
import time

import pytest
from playwright.sync_api import expect

from games.proof.verify import verify
from tests.browser.visitor import PHONE
from tests.staff import backstage as office
from tests.staff.scenes import report
from tests.staff.second_factor.test_second_factor import Phone
from tests.support import backstage
from tests.support.api import start_match
from tests.support.sockets import Socket

PASSWORD = "a long password"
MARKUP = "<img src=x onerror=go()>"
# What is cut off, or reached only by scrolling sideways.
CLIPPED = """() => {
  const isClipped = element => {
    const {left, right, width} = element.getBoundingClientRect();
    const isCutShort = element.matches("td, th") && element.scrollHeight > element.clientHeight + 1;
    const isCut = isCutShort || element.scrollWidth > element.clientWidth + 1;
    return width > 1 && (left < 0 || right > innerWidth || isCut);
  };
  const all = document.querySelectorAll("#content :is(.m-panel, .m-log, .m-button, table, td, th)");
  const clipped = [...all].filter(isClipped).map(element => element.innerText.slice(0, 60));
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...clipped] : clipped;
}"""


@pytest.fixture(scope="module")
def account(service):
    service[1].backstage(backstage.add_superuser, "anna", PASSWORD)


def sign_in(page, username):
    page.goto("/admin/")
    page.get_by_label("Username").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()


def press_twice(page, name):
    """The second press comes before the server answers the first. Only one may send the form."""
    page.wait_for_load_state()
    sent = page.get_by_role("button", name=name).evaluate("""button => {
      let sent = 0;
      addEventListener("submit", event => (sent += !event.defaultPrevented));
      button.click();
      button.click();
      return sent;
    }""")
    assert sent == 1, name


@pytest.fixture
def page(browser, node, account):
    """Signed in. No script may fail, and nothing may be missing or come from elsewhere."""
    page, faults = browser.new_page(base_url=node.url), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith(node.url) or faults.append(sent.url))
    page.on("response", lambda got: got.status < 400 or faults.append(got.url))
    sign_in(page, "anna")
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


def test_a_second_press_on_a_code_signs_nobody_out(page, node):
    node.backstage(office.add_colleague, "boris", PASSWORD)
    page.context.clear_cookies()
    sign_in(page, "boris")
    page.get_by_role("link", name="Second factor").click()
    page.get_by_role("link", name="Set it up").click()
    expect(page.locator("#secret")).to_be_visible()
    phone = Phone(page.content())
    page.get_by_label("Code from the app").fill(phone.code())
    press_twice(page, "Turn it on")
    expect(page.get_by_text("signing in asks for a code")).to_be_visible()

    page.context.clear_cookies()
    sign_in(page, "boris")
    page.get_by_label("Code from the app").fill(phone.code(at=time.time() + 30))
    press_twice(page, "Go on")
    expect(page.get_by_text("Your account has no rights yet")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Your account has no rights yet")).to_be_visible()


def test_a_second_press_or_going_back_confirms_nothing_again(page, node):
    page.goto(f"/admin/support/account/{node.guest().id}/")
    page.get_by_role("link", name="Export data").click()
    page.get_by_label("Reason").fill("Asked by letter")
    with page.expect_download():
        press_twice(page, "Export data")

    page.goto("/admin/maintenance/notice/")
    for step in ("Start maintenance", "End maintenance"):
        page.get_by_role("link", name=step).click()
        page.get_by_label("Reason").fill(f"{step} tonight")
        press_twice(page, step)
        page.wait_for_url("/admin/maintenance/notice/")
    for _ in range(3):
        page.go_back()
    page.get_by_label("Reason").fill("Start maintenance tonight")
    page.get_by_role("button", name="Start maintenance").click()
    expect(page.get_by_text("Nothing changed: maintenance is off")).to_be_visible()

    page.get_by_role("link", name="Trail").click()
    for reason in ("Asked by letter", "Start maintenance tonight", "End maintenance tonight"):
        expect(page.get_by_text(reason)).to_have_count(1)


def test_the_last_superuser_stays_one_and_near_addresses_arrive(page, node):
    (anna,) = node.backstage(office.superusers)
    page.goto(f"/admin/auth/user/{anna}/change")
    page.get_by_label("Superuser status").uncheck()
    page.locator("[name=_save]").click()
    expect(page.get_by_text("Make somebody else a superuser first")).to_be_visible()
    expect(page.get_by_label("Superuser status")).to_be_checked()

    page.goto("/docs/")
    expect(page.locator(".swagger-ui .info")).to_be_visible()


def test_no_table_is_clipped_on_a_phone(page, node):
    vera, wide = node.guest("Vera"), node.guest("W" * 24)
    room = start_match(vera, wide)
    report(vera, wide, room, note="w" * 200)
    flag = node.backstage(office.flag, wide.id, room["match_id"])
    node.backstage(office.add_service_key, "shop_in_production")
    page.set_viewport_size(PHONE)
    addresses = (
        "",
        f"accounts/player/{wide.id}/change/",
        f"games/room/{room['id']}/change/",
        f"games/match/{room['match_id']}/change/",
        f"fair_play/flag/{flag}/change/",
        "integration/servicekey/",
        "games/room/",
        "moderation/report/",
        "moderation/action/",
    )
    clipped = {}
    for address in addresses:
        page.goto(f"/admin/{address}")
        expect(page.locator("#content table").first).to_be_visible()
        page.evaluate("document.querySelectorAll('td details').forEach(each => each.open = true)")
        clipped[address] = page.evaluate(CLIPPED)
    assert clipped == {address: [] for address in addresses}
