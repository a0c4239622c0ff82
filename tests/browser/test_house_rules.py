"""Choosing house rules, and playing in teams, with the short deck and by showing a trump."""

from playwright.sync_api import expect

from tests.browser.table import NAMES, Table
from tests.browser.test_small_screen import OBSCURED
from tests.support.api import start_match

RELEASED_OPTIONS = {"mode": "computer", "transfer": True, "seats": 5, "level": "easy", "deck": 52}


def test_only_possible_rules_can_be_chosen_and_older_choices_still_load(visit, node):
    app = node.guest()
    rules = {"transfer": True, "seats": 5, "deck": 52, "penalty_limit": 0}
    app.ready(app.open_room("computer", preset="table", rules=rules, bots=["easy"] * 4))
    vera = visit(app=app).open("/")
    vera.store("options", RELEASED_OPTIONS)
    page = vera.open("/").page
    expect(vera.button("Continue")).to_be_visible()

    page.get_by_text("More rules").click()
    vera.sees("24 cards serve 4 players at most")
    expect(page.get_by_label("24 cards", exact=True)).to_be_disabled()
    page.get_by_label("Transfer by showing a trump").check()
    vera.choose("Two against two", "24 cards")
    for impossible in ("5", "Neighbours", "Transfer by showing a trump Only with transfer"):
        expect(page.get_by_label(impossible, exact=True)).to_be_disabled()
    page.get_by_label("With transfer", exact=True).check()
    vera.press("Play")
    chosen = {"seats": 4, "teams": True, "deck": 24, "show_trump": True, "throw_order": "open"}
    assert vera.at_table().room()["rules"].items() >= chosen.items()

    expect(page.locator(".seat:has(.partner) .name")).to_have_text(["Owl"])
    vera.press("Menu", "Resign")
    vera.sees("your whole team loses")
    vera.press("Resign")
    for text in ("Your team are the duraks", "Match won by Fox, Bear", "Deal checked"):
        vera.sees(text)
    vera.press("Scorecard")
    expect(page.locator("tbody")).to_contain_text("You and Owl")
    vera.open(f"/replay/{vera.room()['match_id']}").sees("Two against two · 24 cards")
    expect(page.locator('.hands [data-team="1"] .name')).to_have_text(["You", "Owl"])
    vera.open("/history").sees("You and Owl against Fox and Bear")

    assert vera.start("Same device").room()["rules"]["throw_order"] == "in_turn"


def test_the_lobby_says_who_will_be_whose_partner(visit, node):
    room = node.guest("Oleg").open_room(preset="teams")
    vera = visit(app=node.guest("Vera")).open(room["invite"]["url"])
    vera.sees("Throw in all at once")
    vera.press("Join")
    vera.sees("Pick a team")
    vera.press("Team 2")
    own, other = (vera.page.locator(".team", has_text=name) for name in ("Your team", "Opponents"))
    expect(own.locator("li")).to_contain_text(["Vera", "Free seat"])
    expect(other.locator("li")).to_contain_text(["Oleg", "Free seat"])


def test_going_out_in_teams_is_no_win_and_a_partner_defends_instead(visit, node):
    table = Table(node, teams=True, deck=24)
    table.until(lambda view: view["state"].hand.bout.empty_spot is not None, within=30)
    hand = table.hand()
    phone = table.phone(visit, hand["spot"])
    phone.sees(f"{NAMES[hand['defender']]} defends in your place")
    phone.sees("Your team plays on.")
    expect(phone.page.locator(".result")).to_have_count(0)

    table.people[hand["attacker"]].resign(table.match_id)
    phone.sees("Your team wins!")
    phone.sees(f"Match won by you, {NAMES[hand['defender']]}.")


def test_a_trump_is_shown_by_its_own_button_and_stays_in_sight(visit, node):
    table = Table(node, transfer=True, show_trump=True)
    seat = table.until(lambda view: view["legal"]["show"] and view["legal"]["transfer"], within=1)
    [trump] = table.view(seat)["legal"]["show"]
    phone = table.phone(visit, seat, locale="ru")
    phone.pick(trump)
    phone.sees("Показать и оставить себе")
    buttons = [f".actions button:nth-child({n})" for n in range(1, 5)]
    assert (phone.page.evaluate(OBSCURED, buttons), phone.moves) == ([], [])
    phone.press("Показать")
    expect(phone.page.locator(".hand [data-shown]")).to_have_attribute("data-card", trump)
    expect(phone.page.get_by_role("log")).to_contain_text("Вы переводите, показав козырь")
    expect(phone.page.locator(".pair")).to_have_count(1)

    latecomer = table.phone(visit, (seat + 1) % 4).page
    expect(latecomer.locator(".seat [data-shown]")).to_have_attribute("data-card", trump)


def test_one_device_goes_round_those_who_are_waited_for_together(visit, node):
    app = node.guest()
    room = start_match(app, mode="same_device", preset="quick")
    path = f"/matches/{room['match_id']}"
    while len(waiting := app.get(path)["hand"]["waiting"]) < 2:
        view = app.get(f"{path}?seat={waiting[0]}")
        app.move(view, **{"type": "done", "seat": view["you"]} if view["legal"]["done"] else {})

    device = visit(app=app).open(f"/play/{room['id']}")
    for seat in waiting:
        device.sees(f"Pass the device to Player {seat + 1}")
        assert device.cards() == []
        device.press("Show my cards", "Done")
    expect(device.page.locator(".pair")).to_have_count(0)
    assert [move["seat"] for move in device.moves] == waiting
