"""A player's name, and what a moderator has done about them, on every page that meets it."""

from playwright.sync_api import expect

from tests.browser.backstage import lift_ban
from tests.support import backstage
from tests.support.api import start_match
from tests.support.processes import wait_until


def test_only_a_name_that_was_just_typed_is_sent(visit, node):
    app, invite = node.guest("Rude"), node.guest("Oleg").open_room()["invite"]["url"]
    vera = visit(app=app)
    vera.open("/rules").store("options", {"mode": "online"})
    name = vera.page.get_by_label("Your name")

    for address, action, outcome in [
        ("/", "Create a table", "Invite a friend"),
        (invite, "Join", "Your table"),
        ("/account", "Save", "Name saved."),
    ]:
        app.succeed("PATCH", "/me", {"name": f"Before {action}"})
        vera.open(address)
        expect(name).to_have_value(f"Before {action}")
        app.succeed("PATCH", "/me", {"name": "Guest 1234"})  # as a moderator's reset does
        vera.press(action)
        vera.sees(outcome)
        assert app.get("/me")["name"] == "Guest 1234"

    for typed, answer in [
        ("  ", "Type a name with at least one visible character."),
        ("V" * 33, "That name is too long: 32 characters at most."),
        ("Ve\x07ra", "There is a hidden character in that text."),
        (" Vera ", "Name saved."),
    ]:
        name.fill(typed)
        vera.press("Save")
        vera.sees(answer)
    assert app.get("/me")["name"] == "Vera"
    vera.excuse("status of 400")


def test_what_is_typed_while_a_name_is_being_saved_is_kept(visit, node):
    app, held = node.guest("Vera"), []
    vera = visit(app=app).open("/account")
    name = vera.page.get_by_label("Your name")
    name.fill("Ver")
    vera.page.route("**/api/v1/me", lambda route: held.append(route), times=1)
    vera.press("Save")
    wait_until(lambda: name.input_value() and held)  # Playwright calls routes only during a call
    name.fill("Veronika")
    held.pop().continue_()
    vera.sees("Name saved.")
    expect(name).to_have_value("Veronika")

    with vera.page.expect_response("**/api/v1/me"):
        vera.press("Save")
    assert app.get("/me")["name"] == "Veronika"


def test_open_pages_follow_a_ban_to_its_end(visit, node):
    app = node.guest("Vera")
    account, tables = visit(app=app).open("/account"), visit(app=app)
    assert account.page.get_by_label("Your name").bounding_box()["width"] > 200
    node.backstage(backstage.ban, app.id, None, "Rude")
    account.sees("The reason: Rude")
    tables.open("/tables").sees("The reason: Rude")

    node.backstage(lift_ban, app.id)
    for visitor, text in ((account, "Ways to sign in"), (tables, "New open table")):
        visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        visitor.sees(text)
        visitor.excuse("status of 403")


def test_a_banned_player_is_told_why_and_until_when_and_can_still_clear_up(visit, node):
    app = node.guest("Vera")
    match = app.resign(start_match(app, mode="computer")["match_id"])
    share = app.put(f"/matches/{match['id']}/share", {})
    invite = node.guest("Oleg").open_room()["invite"]["url"]
    vera = visit(app=app, timezone_id="Europe/Kyiv").open("/")
    vera.sees("Master")
    node.backstage(backstage.ban, app.id, "2099-03-04T12:30Z", "<b>Rude</b>")

    told = "banned you until March 4, 2099 at 2:30 PM. The reason: <b>Rude</b>"
    vera.sees(told)
    for address in ("/", invite, "/rules", "/history"):
        vera.open(address).sees(told)

    vera.page.get_by_role("main").get_by_role("link", name="Account").click()
    vera.press("Revoke")
    expect(vera.page.get_by_text("Your links to replays")).to_be_hidden()
    assert node.app().call("GET", f"/shares/{share['token']}").status == 404
    vera.sees(told)
    vera.press("Delete my account", "Delete my account")
    vera.sees("Your account has been deleted.")
    vera.excuse("status of 403")
