"""Playing against the computer, and on one device."""

import pytest
from playwright.sync_api import expect

from tests.browser import firefox
from tests.browser.visitor import play
from tests.support.api import some_move, start_match

FAIR = "Deal checked in your browser"
RECORD_MOTION = """
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...options) {
    moved.push(this.dataset.card);
    return animate.apply(this, options);
  };
"""


def test_a_match_against_five_bots_on_a_small_phone(visit):
    vera = visit().open("/")
    vera.choose("6", "Easy")
    vera.page.get_by_text("More rules").click()
    vera.choose("Neighbours")
    vera.press("Play")
    vera.at_table()
    expect(vera.page.locator(".seat")).to_have_count(5)
    while play(vera, moves=1):
        assert vera.fits_the_screen()

    vera.sees(FAIR)
    match = vera.app().view(vera.room()["match_id"])
    assert (match["status"], match["rules"]["throw_in"]) == ("finished", "neighbours")
    assert [seat["bot"] for seat in match["seats"]] == [None, *["easy"] * 5]


def test_saved_games_levels_and_new_rounds(visit):
    vera = visit().start("Throw-in", "Easy")
    first, cards = vera.room(), vera.cards()
    assert vera.start("Transfer").room()["id"] != first["id"]

    resumed = vera.start("Throw-in", "Standard").room()
    assert (resumed["match_id"], vera.cards()) == (first["match_id"], cards)
    assert resumed["seats"][1]["bot"] == "standard"

    vera.press("Menu")
    with vera.page.expect_response("**/seats/1"):
        vera.page.get_by_role("radio", name="Easy").click()
    assert (vera.room()["seats"][1]["bot"], vera.cards()) == ("easy", cards)

    with vera.page.expect_response("**/ready"):
        vera.press("New round", "New round")
    old, new = (vera.app().view(room["match_id"]) for room in (first, vera.room()))
    assert (old["status"], new["status"]) == ("abandoned", "playing")
    assert len(new["entropy"][0]) == 32
    assert new["entropy"] != old["entropy"]

    vera.resign()
    vera.press("New round")
    expect(vera.page.locator(".result")).to_have_count(0)
    vera.resign()
    vera.sees("Durak at this table: you ×2.")


def test_a_match_to_six_penalties_checks_every_deal(visit):
    vera = visit().open("/")
    vera.page.get_by_text("More rules").click()
    vera.choose("52 cards", "To 6 penalties", "3")
    vera.press("Play")
    for hand in range(1, 7):
        vera.sees(f"Hand {hand}")
        vera.resign()
        if hand < 6:
            vera.press("Deal next hand")
    vera.sees("Match won by Fox, Owl.")
    vera.press("Scorecard")
    expect(vera.page.locator("tbody").get_by_text(FAIR)).to_have_count(6)


def test_the_fairness_check_rests_on_what_the_browser_kept(visit):
    vera = visit().start()
    vera.resign()
    vera.sees(FAIR)
    [kept] = vera.stored("deals", "durak.")
    seen = vera.stored(kept["match_id"], "durak.seen.")
    [hand] = seen["hands"]
    swapped = seen | {"hands": [hand | {"owners": dict.fromkeys(hand["owners"], 1)}]}
    for pledges, witnessed, verdict in [
        ([kept | {"commitment": "0" * 64}], seen, "the secret is not the one promised"),
        ([kept | {"entropy": "00"}], seen, "your random number was not used"),
        ([kept], swapped, "your cards do not follow from the secret"),
        ([], seen, "this browser did not ask for the match"),
    ]:
        vera.store("deals", pledges, "durak.")
        vera.store(kept["match_id"], witnessed, "durak.seen.")
        vera.page.reload()
        vera.sees(verdict)

    vera.store("deals", [kept], "durak.")
    vera.page.add_init_script("delete Crypto.prototype.subtle")  # as on plain http
    vera.page.reload()
    vera.sees(FAIR)


def test_every_card_of_a_hand_of_25_is_in_reach(visit, node):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = start_match(vera, oleg, rules={"deck": 52})
    while len((view := vera.view(room["match_id"]))["cards"]) < 25 or not some_move(view):
        if view["legal"]["take"]:
            vera.move(view, type="take")
        elif some_move(view):
            vera.move(view)
        else:
            oleg.move(oleg.view(view["id"]))

    phone = visit(app=vera).open(f"/play/{room['id']}").at_table()
    assert sorted(phone.cards()) == sorted(view["cards"])
    assert phone.fits_the_screen()
    corners_in_reach = phone.page.locator(".hand .card").evaluate_all(
        """cards => cards.map(card => {
          const {x, y} = card.getBoundingClientRect();
          return card.contains(document.elementFromPoint(x + 24, y + 24));
        })"""
    )
    assert all(corners_in_reach)


@firefox.cannot("turn motion on and off")
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_unless_motion_is_reduced(visit, motion):
    vera = visit(reduced_motion=motion)
    vera.page.add_init_script(RECORD_MOTION)
    vera.start("Same device").press("Show my cards")
    vera.wait_for_turn()
    card = vera.cards()[0]
    vera.drag(card, onto=".bout")
    vera.press("Show my cards", "Take cards", "Show my cards", "Done")
    expect(vera.page.locator("main")).to_have_attribute("data-seq", "4")
    moved = vera.page.evaluate("moved")
    if motion == "reduce":
        assert moved == []
    else:  # twelve dealt, one played, the same one taken, and one drawn
        assert card in moved
        assert len(moved) >= 15


def test_the_first_load_is_under_200_kb_and_in_one_language(visit):
    vera = visit(locale="uk")
    finished = []
    vera.page.on("requestfinished", lambda request: finished.append(request))
    vera.start().sees("Підкидний")
    sizes = [request.sizes() for request in finished]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The front page and the table took {total} bytes.")
    assert total < 200_000
    assert {each.url.split("/")[-2] for each in finished if "/lang/" in each.url} == {"uk"}

    vera.press("Меню")
    vera.page.get_by_label("Мова").select_option("ru")
    vera.sees("Подкидной")
