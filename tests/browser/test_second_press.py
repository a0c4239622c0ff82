"""A second press never hits a control that has just appeared. The page's clock stands still."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def vera(visit, node):
    """At /account, with two blocked players in a list."""
    app = node.guest("Vera")
    for name in ("Oleg", "Dina"):
        app.put(f"/me/blocks/{node.guest(name).get('/me')['id']}")
    vera = visit(app=app, has_touch=True).open("/account")
    vera.sees("Oleg")
    vera.page.clock.install(time=0)
    vera.page.clock.pause_at(3600)
    return vera


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_tap_waits_for_what_a_render_or_a_dialog_brings(vera):
    tap, dialog = vera.touch, vera.page.get_by_role("dialog")
    unblock = vera.page.get_by_role("button", name="Unblock")
    spot = middle(unblock.first)
    tap(*spot)
    expect(unblock).to_have_count(1)
    assert middle(unblock) == pytest.approx(spot, abs=2)
    tap(*spot)

    spot = middle(vera.button("Delete my account"))
    tap(*spot)  # somewhere else, so at once
    tap(*spot)
    expect(dialog).to_be_visible()
    spot = middle(vera.button("Close"))
    tap(*spot)
    tap(*spot)
    expect(dialog).to_be_hidden()
    assert vera.page.evaluate("at => document.elementFromPoint(...at).className", spot) == "shield"
    assert len(vera.app().get("/me/blocks")["results"]) == 1

    vera.page.clock.run_for(400)
    expect(vera.page.locator(".shield")).to_have_count(0)


def test_a_second_or_held_enter_does_not_press_what_has_just_taken_the_focus(vera):
    keys, dialog = vera.page.keyboard, vera.page.get_by_role("dialog")
    vera.button("Delete my account").focus()
    keys.press("Enter")
    expect(vera.button("Close")).to_be_focused()
    keys.press("Enter")
    expect(dialog).to_be_visible()

    vera.page.clock.run_for(400)
    keys.down("Enter")
    expect(dialog).to_be_hidden()
    vera.page.clock.run_for(400)
    keys.down("Enter")  # the key repeats
    keys.up("Enter")
    expect(dialog).to_be_hidden()

    keys.press("Enter")
    keys.press("Tab")  # after another key there is no wait
    expect(vera.button("Cancel")).to_be_focused()
    keys.press("Enter")
    expect(dialog).to_be_hidden()
