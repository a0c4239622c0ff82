"""A full table on a small phone, in the language with the longest words."""

from playwright.sync_api import expect

from tests.support.api import start_match

NAMES = ["Vera", "VERA", "Oleg", "Константин Константинопольский", "Ann"]
# The selectors whose element is off the screen, under something else, or cut short.
OBSCURED = """selectors => selectors.filter(selector => {
  const element = document.querySelector(selector);
  const {left, right, top, bottom} = element.getBoundingClientRect();
  const x = (left + right) / 2;
  return element.scrollWidth > element.clientWidth
    || [top + 2, bottom - 2].some(y => !element.contains(document.elementFromPoint(x, y)));
})"""
SMALLEST_SIDE = """buttons => Math.min(...buttons.flatMap(button => {
  const {width, height} = button.getBoundingClientRect();
  return [width, height];
}))"""


def test_six_people_from_a_request_for_a_new_round_to_the_end_of_the_match(visit, node):
    host, *_, guest = people = [node.guest(name) for name in [*NAMES, None]]
    rules = {"seats": 6, "deck": 52, "penalty_limit": 2}
    room = start_match(*people, rules=rules, turn_seconds=3600)
    match_id = room["match_id"]
    phone = visit(app=guest, locale="ru").open(f"/play/{room['id']}").at_table()
    page, names = phone.page, phone.page.locator("button.name")

    def is_readable(*selectors):
        assert page.evaluate(OBSCURED, ["h1", ".prompt", *selectors]) == []
        assert phone.fits_the_screen()
        assert "Guest" not in page.locator("body").inner_text()

    expect(names).to_have_text(["Vera #1", "VERA #2", *NAMES[2:]])
    assert names.evaluate_all(SMALLEST_SIDE) >= 44
    host.ready(room, abandon=match_id)
    phone.sees("За: Vera #1. Без ответа: вы, VERA #2, Oleg")
    is_readable(".poll [data-look=primary]", ".actions button")

    guest.resign(match_id)
    phone.sees("Конец партии 1")
    is_readable(".result h2", ".penalties", ".actions a")
    host.move(host.view(match_id))
    guest.resign(match_id)
    phone.sees("Матч окончен")
    phone.sees("Победа в матче: Vera #1, VERA #2")
    is_readable(".result h2", ".actions button")

    phone.press("Меню", "Последние ходы")
    phone.sees("Вы сдаётесь.")
    assert "Guest" not in page.locator("dialog").inner_text()
    phone.press("Закрыть", "Меню", "Места")
    assert names.evaluate_all(SMALLEST_SIDE) >= 44


def test_a_trump_card_that_was_dealt_is_shown_with_its_holder(visit, node):
    app = node.guest()
    room = start_match(app, mode="same_device", rules={"seats": 6})
    hand = app.view(room["match_id"])["hand"]
    page = visit(app=app).open(f"/play/{room['id']}").page

    kept = page.get_by_role("img", name=f"Held by: Player {hand['dealer'] + 1}")
    rank, suit = hand["trump_card"]
    expect(kept.locator(".face")).to_have_attribute("data-suit", suit)
    expect(kept.locator(".face")).to_have_attribute("data-index", rank.replace("T", "10"))
    assert page.evaluate(OBSCURED, [".kept .card"]) == []
