"""Around a rated match, nothing costs the player anything unannounced."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import retire_queue, seen_at, time_out
from tests.browser.test_fair_play import play_a_bout
from tests.browser.test_nobody_stranded import follow
from tests.browser.test_quick_match import offered
from tests.browser.test_signing_in import press_beside
from tests.support import backstage
from tests.support.api import start_match
from tests.support.processes import wait_until
from tests.support.sockets import Socket

QUICK_SIGNS_OF_LIFE = """{
  const repeat = setInterval;
  window.setInterval = (action, ms) => repeat(action, ms === 20_000 ? 100 : ms);
}"""
# The page's inbox has told of the ticket, and the search's own socket has yet to sign in.
HOLD_SECOND_SOCKET = """if (location.pathname === "/history") {
  const {send} = WebSocket.prototype;
  let first;
  WebSocket.prototype.send = function (text) {
    if (this === (first ??= this) || window.release) send.call(this, text);
    else window.release = () => send.call(this, text);
  };
}"""


def paired(node, *people):
    """Returns their room, in play, and the people in the order of their seats."""
    people[0].put("/me/ticket", {"queue": "duel"})
    room = offered(node, people[1])
    room = [person.ready(room) for person in people][-1]
    return room, people if room["your_seats"] == [1] else people[::-1]


def test_from_stepping_away_to_a_loss_on_time_and_its_cost(visit, node, inspect):
    room, people = paired(node, node.guest("Vera"), node.guest("Oleg"))
    phone = visit(app=people[0]).open(f"/play/{room['id']}").at_table()
    with Socket(node, room["id"]) as watcher:
        watcher.watch(node.guest().token)
        phone.sees("1 watching")
    expect(phone.page.get_by_text("1 watching")).to_be_hidden()
    for _ in range(3):
        play_a_bout(room["match_id"], *people)

    follow(phone, "Home")
    inspect(phone, "If it runs out three times, you lose.")
    phone.press("Cancel", "Menu")
    follow(phone, "How to play")
    phone.press("Step away")
    phone.sees("The aim")
    follow(phone, "Back to the table")
    phone.at_table()
    assert phone.warnings_before_leaving == 0

    node.backstage(time_out, room, 0)
    expect(phone.page.locator(".result")).to_contain_text("You lose on time.")
    assert "resign" not in phone.page.locator("main").inner_text()
    [change] = people[0].get("/me/rating-changes")["results"]
    row = phone.open("/history").page.locator(".list li")
    expect(row).to_contain_text("You lose on time.")
    expect(row).to_contain_text(f"−{change['before'] - change['after']}")
    inspect(phone.open("/"), f"Your rating: {change['after']}")


def test_a_winner_looks_at_the_replay_keeps_the_seat_and_accepts_the_rematch(visit, node):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    for _ in range(3):
        oleg.resign((room := paired(node, vera, oleg)[0])["match_id"])
    phone = visit(app=vera)
    phone.context.add_init_script(QUICK_SIGNS_OF_LIFE)
    phone.open(f"/play/{room['id']}").sees("You and Oleg have had three rated matches in a day.")
    follow(phone, "Replay")
    wait_until(lambda: not any(seat["online"] for seat in oleg.room(room)["seats"]))
    left_at = node.backstage(seen_at, room, vera.id)
    wait_until(lambda: node.backstage(seen_at, room, vera.id) > left_at)

    oleg.ready(room)
    follow(phone, "They are waiting for you")
    expect(phone.page.locator(".actions [data-look=primary]")).to_have_text("Accept rematch")
    assert phone.fits_the_screen()
    phone.press("Accept rematch")
    wait_until(lambda: oleg.room(room)["in_play"])

    oleg.resign(oleg.room(room)["match_id"])
    phone.press("Rematch")
    expect(phone.button("Not ready yet")).to_be_visible()
    expect(phone.page.locator(".actions [data-look=primary]")).to_have_count(0)
    phone.press("Not ready yet")
    expect(phone.button("Rematch")).to_be_visible()
    oleg.ready(room)
    phone.sees("You are offered a rematch.")
    node.backstage(backstage.run_out_ready_by, room)
    phone.sees("The offer of a rematch has run out")
    phone.page.reload()
    phone.sees("You no longer have a seat at this table.")
    phone.excuse("status of 404")


def test_a_match_that_starts_during_a_reload_is_not_missed(visit, node):
    app, oleg = node.guest("Vera"), node.guest("Oleg")
    app.put("/me/ticket", {"queue": "duel"})
    room = offered(node, oleg)
    vera = visit(app=app).open("/history")
    vera.sees("Opponent found!")
    vera.press("Accept")
    vera.sees("once everyone has accepted")
    vera.context.add_init_script(HOLD_SECOND_SOCKET)
    vera.page.reload()
    vera.page.wait_for_function("() => window.release")
    oleg.ready(room)
    vera.page.evaluate("release()")
    vera.at_table()


def test_a_search_says_when_it_is_offline_and_gives_way_to_a_game_with_friends(visit, node):
    app, oleg = node.guest("Vera"), node.guest("Oleg")
    vera = visit(app=app).open("/")
    vera.choose("Four")
    vera.press("Play now")
    vera.sees("Finding opponents")
    vera.context.set_offline(True)
    vera.sees("No connection: the search is on hold")
    vera.context.set_offline(False)
    vera.sees("Finding opponents")
    oleg.put("/me/ticket", {"queue": "four"})
    vera.press("Cancel")
    vera.sees("1 waiting")
    oleg.delete("/me/ticket")
    vera.press("Play now")
    vera.sees("Finding opponents")

    vera.open(f"/play/{start_match(app, oleg)['id']}").sees("The search has stopped")
    assert app.call("GET", "/me/ticket").status == 404
    vera.open("/").sees("30 s a turn · Rated")
    vera.excuse("ERR_INTERNET_DISCONNECTED|Firefox can’t establish a connection")


@pytest.mark.parametrize(
    ("switch", "reason"),
    [
        ((backstage.switch_maintenance,), "The search has stopped for maintenance"),
        ((retire_queue, "four"), "this kind of match is no longer offered"),
    ],
)
def test_a_search_that_staff_end_says_so(visit, node, request, switch, reason):
    vera = visit(app=node.guest("Vera")).open("/")
    vera.choose("Four")
    vera.press("Play now")
    vera.sees("Finding opponents")
    request.addfinalizer(lambda: node.backstage(*switch, False))
    node.backstage(*switch, True)
    vera.sees(reason)


def test_an_offer_only_covers_a_code_that_is_shown_once(visit, node):
    app, oleg = node.guest("Vera"), node.guest("Oleg")
    vera = visit(app=app).open("/account")
    app.put("/me/ticket", {"queue": "duel"})
    vera.sees("Finding opponents")
    press_beside(vera, "Recovery code", "Make")
    code = vera.page.locator("#code").inner_text()
    offered(node, oleg)
    vera.sees("Opponent found!")
    vera.press("Decline")
    expect(vera.page.locator("#code")).to_have_text(code)
    oleg.delete("/me/ticket")


def test_a_press_on_play_now_waits_for_queues_that_are_slow_to_come(visit, node):
    vera, held = visit(app=node.guest("Vera")), []
    vera.page.route(
        "**/api/v1/queues", lambda route: held.append(route) if len(held) < 3 else route.continue_()
    )
    vera.open("/")
    # Coming back to the tab fetches them again, as the inbox's first frame does.
    vera.button("Play now").evaluate(
        "button => { button.click(); document.dispatchEvent(new Event('visibilitychange')) }"
    )
    wait_until(lambda: vera.page.evaluate("true") and len(held) == 3)
    for route in held:
        with vera.page.expect_request_finished(lambda request: request.url.endswith("/queues")):
            route.continue_()
    vera.sees("Finding opponents")
    vera.press("Cancel")
