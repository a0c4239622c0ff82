"""Everybody throwing in at once, with the table changing under the player's finger."""

import pytest
from playwright.sync_api import expect

from games.engine.legal import legal
from tests.browser.table import NAMES, Table
from tests.support.api import some_move

# Keeps the page's moves from leaving until `release` is called.
HOLD_MOVES = """{
  const send = WebSocket.prototype.send;
  const held = new Promise(resolve => (window.release = resolve));
  WebSocket.prototype.send = async function (text) {
    if (JSON.parse(text).move) await ((document.body.dataset.holding = true), held);
    send.call(this, text);
  };
}"""


@pytest.fixture
def table(node):
    return Table(node, throw_order="open")


def passing(view):
    """The attacker gives up first call as soon as it can."""
    move = some_move(view)
    return move | {"type": "done", "cards": []} if view["legal"]["done"] else move


def is_second_call(view):
    return (view["seq"], view["phase"]) == (4, "throw_in")


def lead_one_of_a_pair(table, *, keeping_trump):
    """Returns the attacker, and the card of the same rank that it still holds."""

    def pairs(cards, trump):
        return [
            (led, kept)
            for led in cards
            for kept in cards
            if led != kept and led[0] == kept[0] and (kept[1] == trump) == keeping_trump
        ]

    seat = table.until(lambda view: pairs(view["cards"], view["state"].hand.trump), within=0)
    led, kept = pairs(table.view(seat)["cards"], table.hand()["trump"])[0]
    table.move(seat, type="attack", cards=[led])
    return seat, kept


def test_several_decide_at_once_and_a_picked_card_outlasts_their_moves(visit, table):
    table.until(
        lambda view: is_second_call(view) and view["legal"]["attack"], choose=passing, within=3
    )
    hand = table.hand()
    seat, other = hand["waiting"]
    defender = table.phone(visit, hand["defender"])
    defender.sees(f"{NAMES[seat]} and {NAMES[other]} may throw in.")
    expect(defender.page.locator(".seat[data-turn]")).to_have_count(2)
    expect(defender.page.locator(".seat:has([data-role=done]) .name")).to_have_text(
        [NAMES[hand["attacker"]]]
    )
    expect(defender.page.get_by_role("timer")).to_have_count(1)

    phone = table.phone(visit, seat)
    phone.press("Menu")
    phone.page.get_by_label("Play a card with one tap").uncheck()
    phone.press("Close")
    card = table.view(seat)["legal"]["attack"][0]
    phone.pick(card)
    table.move(other, type="done")
    expect(phone.page.locator("[data-role=done]")).to_have_count(2)
    phone.press("Attack")
    expect(defender.page.locator(f'.pair [data-card="{card}"]')).to_be_visible()


def test_a_card_in_mid_drag_is_thrown_although_the_defender_has_moved(visit, table):
    seat, card = lead_one_of_a_pair(table, keeping_trump=False)
    phone = table.phone(visit, seat)
    phone.sees("is defending. You can throw in now.")
    mouse = phone.page.mouse
    mouse.move(*phone.look()["playable"][card])
    mouse.down()
    mouse.move(180, 300)
    seq = table.move(table.hand()["defender"], type="take")["seq"]
    phone.sees("is taking")
    mouse.up()
    expect(phone.page.locator(f'.pair [data-card="{card}"]')).to_be_visible()
    assert [(move["cards"], move["after"]) for move in phone.moves] == [([card], seq - 1)]


def test_a_second_card_tapped_while_the_first_is_on_its_way_follows_it(visit, table):
    def can_throw_two(view):
        return view["phase"] == "throw_in" and len(view["legal"]["attack"]) > 1

    seat = table.until(can_throw_two, within=2)
    first, second, *_ = table.view(seat)["legal"]["attack"]
    phone = table.phone(visit, seat)
    phone.page.evaluate(f"() => {HOLD_MOVES}")
    for card in (first, first, second, second):
        phone.pick(card)
    phone.page.evaluate("release()")
    expect(phone.page.locator(f'.pair [data-card="{second}"]')).to_be_visible()
    assert [move["cards"] for move in phone.moves] == [[first], [second]]


def test_a_tap_meant_for_the_defence_gives_no_trump_to_someone_who_has_just_taken(visit, table):
    seat, trump = lead_one_of_a_pair(table, keeping_trump=True)
    phone = table.phone(visit, seat)
    phone.sees("You can throw in now.")
    phone.page.evaluate("hasBlinked = true")
    table.move(table.hand()["defender"], type="take")
    phone.sees("is taking")
    phone.pick(trump)
    expect(phone.page.locator(".prompt")).to_have_text("Too late: your card stays in your hand.")
    expect(phone.page.locator("#toast")).to_be_empty()
    assert trump in table.view(seat)["cards"]


def test_a_tap_meant_for_done_does_not_take_the_next_bouts_cards(visit, table):
    seat = table.until(is_second_call, choose=passing, within=3)
    hand = table.hand()
    phone = table.phone(visit, seat)
    spot = phone.look()["buttons"]["Done"]
    phone.page.evaluate("hasBlinked = true")
    for thrower in hand["waiting"]:
        table.move(thrower, type="done")
    seq = table.move(hand["defender"])["seq"]
    phone.page.wait_for_selector(f'main[data-seq="{seq}"][data-your-turn]')
    phone.tap(spot)
    assert phone.moves == []

    phone.page.evaluate("hasBlinked = false")
    phone.tap(spot)
    assert [move["type"] for move in phone.moves] == ["take"]


def test_an_automatic_pass_that_came_too_late_is_quietly_made_again(visit, table):
    def only_the_first_can_throw(view):
        state = view["state"]
        can_throw = [bool(legal(state, seat).attack) for seat in state.waiting]
        return is_second_call(view) and can_throw == [True, False]

    thrower = table.until(only_the_first_can_throw, choose=passing, within=3)
    hand = table.hand()
    seat = hand["waiting"][1]
    phone = visit(app=table.people[seat], auto_pass=True)
    phone.page.add_init_script(HOLD_MOVES)
    phone.open(f"/play/{table.room['id']}").page.wait_for_selector("[data-holding]")

    table.move(thrower)
    seq = table.move(hand["defender"], type="take")["seq"]
    phone.page.evaluate("release()")
    expect(phone.page.locator(".status [data-role=done]")).to_be_visible()
    assert [(move["type"], move["after"]) for move in phone.moves] == [("done", 4), ("done", seq)]
    expect(phone.page.locator("#toast")).to_be_empty()
