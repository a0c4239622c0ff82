"""On a phone, a tap does what it seems to, and buttons stay where the thumb is."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_small_screen import OBSCURED
from tests.support.api import start_match

PRESS_AT = "([x, y]) => dispatchEvent(new PointerEvent('pointerdown', {clientX: x, clientY: y}))"


@pytest.mark.parametrize("height", [640, 560])
def test_no_tap_where_the_last_one_fell_shows_a_hand(visit, node, height):
    app = node.guest()
    room = start_match(app, mode="same_device")

    def movers_view():
        turn = app.view(room["match_id"])["hand"]["turn"]
        return app.get(f"/matches/{room['match_id']}?seat={turn}")

    def is_defending_with_two_rows(view):
        return len(view["cards"]) > 10 and view["legal"]["beat"]

    while not is_defending_with_two_rows(view := movers_view()):
        kind = next((kind for kind in ("take", "done") if view["legal"][kind]), None)
        app.move(view, **({"type": kind, "seat": view["you"]} if kind else {}))
    pair = visit(app=app, has_touch=True, viewport={"width": 360, "height": height})
    pair.open(f"/play/{room['id']}")
    usual = pair.button("Show my cards").bounding_box()
    pair.press("Show my cards")
    expect(pair.page.locator(".hand")).to_have_attribute("data-rows", "2")

    # Wherever the move's tap falls, even on the button's usual place.
    spot = usual["x"] + usual["width"] / 2, usual["y"] + usual["height"] / 2
    pair.page.evaluate(PRESS_AT, spot)
    app.move(view, type="take", seat=view["you"])
    expect(pair.button("Show my cards")).to_be_visible()
    pair.touch(*spot)
    pair.touch(*spot)
    assert pair.page.evaluate(OBSCURED, [".cover .button"]) == []
    expect(pair.page.locator("main")).to_have_attribute("data-covered", "true")
    pair.press("Show my cards")
    expect(pair.page.locator(".hand")).to_be_visible()


def test_play_is_on_the_first_screen_a_hinted_card_is_played_and_the_last_level_stands(visit):
    vera = visit().open("/")
    vera.sees("Master")
    assert vera.page.evaluate(OBSCURED, [".new-game [type=submit]"]) == []
    expect(vera.button("Play")).not_to_have_css("box-shadow", "none")
    vera.start()
    held = []
    vera.page.route("**/seats/1", lambda route: held.append(route), times=1)
    vera.press("Menu")
    vera.choose("Easy")
    with vera.page.expect_response(lambda it: "standard" in (it.request.post_data or "")):
        vera.choose("Standard")
        held[0].continue_()
    assert vera.room()["seats"][1]["bot"] == "standard"
    vera.press("Close")

    move = {"cards": []}
    while not move["cards"]:
        vera.wait_for_turn()
        with vera.page.expect_response("**/hint?*") as hint:
            vera.press("Hint")
        if not (move := hint.value.json()["move"])["cards"]:
            vera.move()
    card = vera.page.locator(f'.hand [data-card="{move["cards"][0]}"]')
    expect(card).to_have_attribute("aria-pressed", "true")
    vera.pick(move["cards"][0])
    expect(card).to_have_count(0)
    assert (vera.moves[-1]["type"], vera.moves[-1]["cards"]) == (move["type"], move["cards"])


def test_the_prompt_offers_no_beating_to_somebody_who_can_only_transfer(visit, node):
    table = Table(node, transfer=True)
    seat = table.until(lambda view: view["legal"]["transfer"] and not view["legal"]["beat"])
    table.phone(visit, seat).sees("You cannot beat this. Transfer, or take.")


def test_a_replays_buttons_stay_put(visit, node):
    table = Table(node, deck=52)
    table.until(lambda view: view["seq"] > 40)
    table.people[0].resign(table.match_id)
    phone = visit(app=table.people[0], viewport={"width": 360, "height": 560})
    phone.open(f"/replay/{table.match_id}")
    places = set()
    for seq in range(1, 41, 3):
        phone.page.get_by_label("Move").fill(str(seq))
        expect(phone.page.locator("main")).to_have_attribute("data-seq", str(seq))
        box = phone.button("Step forward").bounding_box()
        places.add((round(box["x"]), round(box["y"] + box["height"])))
    [(_, bottom)] = places
    assert bottom <= 560
