"""A moderator in Chromium on one web node, and players in Chromium on another."""

import pytest
from playwright.sync_api import expect

from tests.browser import firefox
from tests.browser.visitor import DESKTOP
from tests.staff.scenes import report
from tests.support.api import start_match
from tests.support.lean import LeanInstallation
from tests.support.processes import needs_postgresql, postgresql_database

pytestmark = needs_postgresql

PASSWORD = "a long password"


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """The sweep is too slow to help, so whatever a page learns was sent to it through Redis."""
    folder = tmp_path_factory.mktemp("two_nodes")
    with (
        postgresql_database(migrated=True) as url,
        LeanInstallation(folder, DATABASE_URL=url, DURAK_SWEEP_SECONDS="600") as installation,
    ):
        installation.start_redis()
        account = ("--noinput", "--username", "anna", "--email", "anna@example.com")
        installation.run("createsuperuser", *account, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        yield installation
        assert "Traceback" not in installation.logs(), installation.logs()


@pytest.fixture(scope="module")
def node(installation):
    """The players'."""
    return installation.serve()


@pytest.fixture(scope="module")
def admin(installation, browser):
    """A moderator's page, on a node that no player uses."""
    page = browser.new_page(base_url=installation.serve().url, viewport=DESKTOP)
    page.goto("/admin/")
    page.get_by_label("Username").fill("anna")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url("/admin/")
    yield page
    page.close()


@pytest.fixture
def table(node, visit):
    """A room, and its two players' apps and browsers."""
    apps = node.guest("Vera"), node.guest("Rude Oleg")
    room = start_match(*apps)
    return room, apps, [visit(app=app).open(f"/play/{room['id']}").at_table() for app in apps]


def fill_in(admin, action, reason):
    """Open an action's confirmation, and return the button that confirms it."""
    admin.get_by_role("link", name=action).click()
    admin.get_by_label("Reason").fill(reason)
    return admin.get_by_role("button", name=action)


def trail(admin, words):
    admin.goto("/admin/moderation/action/")
    admin.locator("#searchbar").fill(words)
    admin.keyboard.press("Enter")
    admin.wait_for_url("**/?q=*")
    return admin.locator("#result_list .field-what").all_inner_texts()


def test_a_reset_and_a_ban_from_one_report_reach_the_table(admin, table):
    room, apps, (vera, oleg) = table
    filed = report(*apps, room, reason="name").body
    vera.sees("Rude Oleg")

    admin.goto(f"/admin/moderation/report/{filed['id']}/change/")
    fill_in(admin, "Reset name", "A rude name").click()
    expect(admin.get_by_text("Resolved by anna")).to_be_visible()
    name = apps[1].get("/me")["name"]
    assert name.startswith("Guest ")
    vera.sees(name)
    expect(vera.page.get_by_text("Rude Oleg")).to_have_count(0)

    fill_in(admin, "Ban player", "Insults at the table").click()
    oleg.sees("A moderator has banned")
    oleg.sees("Insults at the table")
    expect(oleg.page.locator("main.play")).to_have_count(0)
    oleg.excuse("status of 403")
    vera.at_table()
    ban, reset = trail(admin, f"Room {room['id'][:8]}")
    assert ban.startswith("Banned a player until") and reset == "Reset a name"


def test_a_closed_room_reaches_everyone_in_it(admin, table):
    room, _, visitors = table
    admin.goto(f"/admin/games/room/{room['id']}/change/")
    fill_in(admin, "Close room", "Spam").click()

    for visitor in visitors:
        visitor.sees("been closed")
        expect(visitor.page.locator("main.play")).to_have_count(0)


@firefox.cannot("pass on a request's body")
def test_a_double_click_and_going_back_to_the_form_act_once(admin, node):
    player, sent = node.guest(), []
    admin.goto(f"/admin/accounts/player/{player.id}/change/")
    box = fill_in(admin, "Reset name", "Rude").bounding_box()

    def lose_the_first_answer(route):
        sent.append(route.fetch(max_redirects=0).status)
        route.fulfill(status=204)  # which leaves the form on the screen, as a slow answer does

    admin.route("**/confirm/**", lose_the_first_answer, times=1)
    with admin.expect_response("**/confirm/**"):
        admin.mouse.click(box["x"] + 9, box["y"] + 9)
    name = player.get("/me")["name"]
    admin.evaluate("dispatchEvent(new Event('pageshow'))")  # which ends the form's own pause
    admin.mouse.click(box["x"] + 9, box["y"] + 9, click_count=2)
    expect(admin.get_by_text("only the first time counts")).to_be_visible()

    admin.go_back()
    admin.get_by_label("Reason").fill("Rude")
    admin.get_by_role("button", name="Reset name").click()
    expect(admin.get_by_text("only the first time counts").first).to_be_visible()
    assert (sent, player.get("/me")["name"]) == ([302], name)
    assert trail(admin, player.id[:8]) == ["Reset a name"]


def test_analysis_waits_for_a_worker_and_then_appears(installation, node, visit):
    apps = node.guest(), node.guest()
    match_id = start_match(*apps)["match_id"]
    while (view := apps[0].view(match_id))["seq"] < 4 or view["hand"]["turn"] != 0:
        mover = apps[view["hand"]["turn"]]
        mover.move(mover.view(match_id))
    apps[0].resign(match_id)

    vera = visit(app=apps[0]).open(f"/replay/{match_id}")
    with vera.page.expect_response("**/analysis?*") as asked:
        vera.press("Analysis")
    assert asked.value.json()["ready"] is False
    vera.sees("Analysing this hand")

    installation.start("worker")
    ready = vera.page.get_by_text("Percentages are Master’s estimate")
    expect(ready).to_be_visible(timeout=200_000)  # the search may have to be compiled first
    assert apps[0].get(f"/matches/{match_id}/analysis?hand=1")["decisions"]
