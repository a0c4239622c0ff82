"""Getting to a table: from the front page, by an invite, and back from History."""

import pytest
from playwright.sync_api import expect

from tests.support.api import start_match

TITLE_IS_CLEAR = """() => {
  const title = document.querySelector("h1"), text = new Range();
  text.selectNodeContents(title);
  const others = [...title.closest("header").querySelectorAll(".card, button")];
  const edge = Math.min(...others.map(other => other.getBoundingClientRect().left));
  return text.getBoundingClientRect().right <= edge;
}"""


def test_continue_is_offered_for_a_game_in_play_and_keeps_its_level(visit, node):
    app = node.guest("Vera")
    room = start_match(app, mode="computer", bots=["expert"])
    vera = visit(app=app).open("/")
    expect(vera.page.get_by_role("radio", name="Expert")).to_be_checked()
    vera.press("Continue")
    assert vera.at_table().room()["seats"][1]["bot"] == "expert"
    assert vera.start("Easy").room()["seats"][1]["bot"] == "easy"
    assert app.room(room)["match_id"] == room["match_id"]

    app.resign(room["match_id"])
    vera.open("/").sees("Finished games")
    expect(vera.page.get_by_text("Your games")).to_be_hidden()
    vera.press("Play")
    assert vera.at_table().room()["match_id"] != room["match_id"]


def test_an_invite_shows_its_clocks_however_it_is_pasted_and_says_why_it_refuses(visit, node):
    host, app = node.guest("Oleg"), node.guest("Vera")
    oleg, vera = visit(app=host).open("/"), visit(app=app)
    oleg.choose("Play with a friend", "10 s")
    oleg.press("Create a table")
    oleg.sees("Invite a friend")
    room = oleg.room()
    link = room["invite"]["url"]
    assert room["pass_seconds"] == 10

    vera.open(link[:-1]).sees("This link has been cut short or altered. An invite code has 16")
    host.put(f"/me/blocks/{app.id}")
    vera.open(f"{link}\u200b)./?utm_source=chat").sees("10 s")
    vera.press("Join")
    vera.sees("or they have blocked you")

    host.delete(f"/me/blocks/{app.id}")
    host.put(f"/rooms/{room['id']}/seats/1", {"bot": "easy"})
    vera.open(link).sees("This room is full")

    host.delete(f"/rooms/{room['id']}/seats/1?occupant=bot")
    app.join(room)
    host.delete(f"/rooms/{room['id']}/seats/1?occupant={app.id}&bar=true")
    vera.open(link).press("Join")
    vera.sees("You have been barred from this room")
    vera.excuse("status of 40[49]")


def test_history_leads_a_leaver_back_to_their_seat(visit, node):
    app = node.guest("Vera")
    room = start_match(node.guest("Oleg"), app, rules={"penalty_limit": 6})
    app.delete(f"/rooms/{room['id']}/seats/1")
    vera = visit(app=app).open("/history")
    vera.page.get_by_role("link", name="Take your seat back").click()
    vera.at_table()
    assert app.room(room)["seats"][1]["bot"] is None
    vera.excuse("status of 404")  # the room is not hers to read until she has the seat


@pytest.mark.parametrize(("locale", "width", "height"), [("ru", 390, 844), ("uk", 360, 640)])
def test_no_title_is_cut_on_a_phone(visit, node, locale, width, height):
    app = node.guest("Vera")
    room = start_match(app, node.guest("Oleg"), rules={"transfer": True, "penalty_limit": 1})
    app.resign(room["match_id"])
    vera = visit(app=app, locale=locale, viewport={"width": width, "height": height})
    for address in ("/", f"/play/{room['id']}", f"/replay/{room['match_id']}"):
        vera.open(address).page.wait_for_selector("h1")
        assert vera.page.evaluate(TITLE_IS_CLEAR), address
