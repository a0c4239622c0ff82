"""The staff's notice, and maintenance, on pages that are open and on a small phone."""

from playwright.sync_api import expect

from tests.browser.test_small_screen import OBSCURED
from tests.support import backstage
from tests.support.api import start_match

NOTICE = "<b>Сьогодні о 23:00</b> сервер перезапуститься. " + "Партії триватимуть. " * 8 + "Дякуємо"


def test_it_is_text_covers_nothing_and_stays_hidden_until_it_changes(visit, node, inspect, request):
    request.addfinalizer(lambda: node.backstage(backstage.write_notice, {}))
    node.backstage(backstage.write_notice, {"en": "Back soon", "uk": NOTICE})
    app = node.guest("Vera")
    room = start_match(app, mode="computer", rules={"seats": 6, "deck": 52}, bots=["easy"] * 5)
    vera = visit(app=app, locale="uk").open("/")
    inspect(vera, NOTICE)

    vera.open(f"/play/{room['id']}").at_table().sees(NOTICE)
    assert vera.fits_the_screen()
    assert vera.page.evaluate(OBSCURED, [".banner", ".bar", ".prompt"]) == []
    vera.press(NOTICE)
    expect(vera.page.get_by_role("dialog")).to_contain_text(NOTICE)
    vera.press("Закрити", "Сховати оголошення")
    vera.open("/rules").sees("Мета")
    expect(vera.page.locator(".banner")).to_have_count(0)

    node.backstage(backstage.write_notice, {"uk": "Готово"})
    vera.sees("Готово")


def test_maintenance_reaches_an_open_table_and_a_game_waits_for_its_end(visit, node, request):
    app, oleg = node.guest("Vera"), node.guest("Oleg")
    room = oleg.join(app.open_room())
    vera, nina = visit(app=app).open(f"/play/{room['id']}"), visit(app=node.guest()).open("/")
    vera.press("I’m ready")
    vera.sees("Not ready")
    request.addfinalizer(lambda: node.backstage(backstage.switch_maintenance, False))
    node.backstage(backstage.switch_maintenance, True)
    vera.sees("The server is under maintenance.")
    expect(vera.button("I’m ready")).to_be_disabled()
    expect(nina.button("Play now")).to_be_disabled()
    nina.press("Play")
    nina.sees("The cards will be dealt here")

    node.backstage(backstage.switch_maintenance, False)
    nina.at_table()
    assert oleg.ready(room)["match_id"] is None
    vera.press("I’m ready")
    vera.at_table().resign()
    node.backstage(backstage.switch_maintenance, True)
    expect(vera.button("New round")).to_be_disabled()
