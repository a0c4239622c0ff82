"""Puzzles and the course, on the real table."""

import re

import pytest
from playwright.sync_api import expect

from ai.puzzles.position import Position
from ai.warm import warm_up
from api_schema.lanes import Busy
from api_schema.responses import as_problem
from tests.browser import firefox
from tests.browser.visitor import MOVES
from tests.support.api import play_out, start_match

# The opponent has led a ten. Beating it with the ace wins, and with the king does not.
PUZZLE = Position.from_text("36||C|KC AC AS|TC JC JD KD|TH").id
READY = 'main[data-your-turn][aria-busy="false"]'


@pytest.fixture(autouse=True)
def warm(node):
    node.backstage(warm_up)


def solution(node, puzzle_id):
    """The player's moves, each with its place in the line."""
    answer = node.app().post(f"/puzzles/{puzzle_id}/attempt", {"moves": [{"type": "resign"}]})
    return [(seq, move) for seq, move in enumerate(answer["solution"]) if move["by"] == "you"]


def solve(visitor, moves):
    """With one-tap play off, so that each move ends with its button."""
    for seq, move in moves:
        visitor.page.wait_for_selector(f'{READY}[data-seq="{seq}"]')
        for card in move["cards"]:
            visitor.pick(card)
        pair = visitor.page.locator(f'.pair:has([data-card="{move["target"]}"])')
        if (target := pair.locator('.target[aria-pressed="false"]')).count():
            target.click()
        visitor.press(MOVES[move["type"]])


def by_buttons(visitor):
    settings = '{"one_tap": false, "auto_pass": false}'
    visitor.context.add_init_script(
        f"if (origin !== 'null') localStorage['durak:settings'] = '{settings}'"
    )
    return visitor


def press_key(visitor, key):
    visitor.page.keyboard.press("Shift")  # or it would be taken for the second of a double press
    visitor.page.keyboard.press(key)


def test_a_newcomer_solves_the_daily_puzzle_and_has_a_streak(visit, node):
    vera, daily = by_buttons(visit()).open("/"), node.app().get("/puzzles/daily")
    vera.press("Skip the course")
    vera.page.get_by_role("link", name="Daily puzzle").click()
    expect(vera.page.locator(".open-cards .card")).to_have_count(len(daily["theirs"]))
    first, *rest = solution(node, daily["id"])
    solve(vera, [first])
    vera.page.wait_for_selector(f'{READY}[data-seq="{rest[0][0]}"]')
    vera.page.reload()
    solve(vera, rest)
    vera.sees("Solved: 1 · Streak: 1 day")
    vera.sees(f"Difficulty: {daily['rating']}")
    vera.open("/").sees("Streak: 1 day")
    vera.sees(f"Puzzle rating: {vera.app().get('/me/puzzles')['rating']} · Solved: 1")
    expect(vera.page.get_by_role("link", name="Learn to play")).to_have_count(0)


def test_a_link_is_played_by_keyboard_with_no_account_and_only_its_first_try_counts(visit, inspect):
    vera = visit(auto_pass=True).open(f"/puzzles/{PUZZLE}")
    inspect(vera, "Both hands are open")
    busy = as_problem(Busy())
    troubles = [
        lambda route: route.fulfill(status=503, json=busy.as_json() | {"retry_after": 0}),
        lambda route: route.fetch() and route.abort(),
    ]
    vera.page.route("**/attempt", lambda route: troubles.pop()(route), times=len(troubles))
    for _ in range(50):
        if not vera.page.locator(".hand :focus").count():
            vera.page.keyboard.press("Tab")
    vera.page.keyboard.press("Enter")
    vera.page.keyboard.press("Enter")
    vera.sees("The mistake: Beat 10 of hearts with king of clubs.")
    expect(vera.page.get_by_role("log")).to_contain_text("Fox is out of cards.")
    expect(vera.page.get_by_text("Taking on purpose")).to_have_count(0)
    vera.excuse("status of 503|ERR_FAILED")

    expect(vera.button("Try again")).to_be_focused()
    press_key(vera, "Enter")
    expect(vera.page.locator(".hand :focus")).to_have_count(1)
    vera.press("Give up", "Give up")
    inspect(vera, "Taking on purpose")
    assert vera.stored("session") is None

    press_key(vera, "Enter")
    vera.sees("Both hands are open")
    assert PUZZLE not in vera.page.url
    vera.page.go_back()
    vera.sees("Only the first attempt counts.")
    record = vera.app().get("/me/puzzles")
    assert (record["tried"], record["solved"]) == (1, 0)


def test_a_puzzle_that_was_failed_elsewhere_meanwhile_is_solved_with_no_rating_change(visit, node):
    player = node.guest("Vera")
    vera = by_buttons(visit(app=player)).open(f"/puzzles/{PUZZLE}")
    vera.sees("Both hands are open")
    player.post(f"/puzzles/{PUZZLE}/attempt", {"moves": [{"type": "resign"}]})
    solve(vera, solution(node, PUZZLE))
    vera.sees("Only the first attempt counts.")


def test_the_whole_course_by_touch_ends_in_a_game_against_easy(visit, node):
    vera = visit(**{} if firefox.PATH else {"has_touch": True}).open("/")
    lessons = node.app().get("/lessons")["results"]

    def touch(selector):
        vera.page.wait_for_selector(f'main[aria-busy="false"] {selector}')
        vera.page.keyboard.press("Shift")  # or it would be taken for the second of a double tap
        box = vera.page.locator(selector).bounding_box()
        vera.touch(box["x"] + 20, box["y"] + 24)

    vera.page.get_by_role("link", name="New to Durak?").click()
    touch('.hand [data-card="9D"]')
    vera.sees("That is allowed, but try this.")
    for number, lesson in enumerate(lessons, 1):
        for task in lesson["tasks"]:
            vera.sees(task["text"])
            assert vera.fits_the_screen()
            touch(
                '.hand [aria-pressed="true"]' if task["move"]["cards"] else '[data-look="primary"]'
            )
        vera.sees(lesson["moral"])
        if number == 3:
            vera.open("/").page.get_by_role("link", name="Continue the course").click()
        else:
            touch('[data-look="primary"]')
    vera.page.wait_for_url(re.compile("/play/"))
    assert [seat["bot"] for seat in vera.at_table().room()["seats"]] == [None, "easy"]
    assert all(lesson["done"] for lesson in vera.app().get("/lessons")["results"])


def test_a_lesson_is_played_by_enter_alone_and_passes_for_the_player(visit, inspect):
    vera = visit(auto_pass=True).open("/rules")
    vera.page.get_by_role("link", name="Learn to play in five minutes").click()
    inspect(vera, "Lesson 1 of 10")
    vera.page.locator('.hand [tabindex="0"]').focus()
    for text in (
        "Beaten cards leave the game",
        "Ranks go 6 to 10",
        "You have beaten off the attack",
    ):
        press_key(vera, "Enter")
        vera.sees(text)
    expect(vera.button("Next lesson")).to_be_focused()


def test_a_win_that_slipped_is_offered_at_the_result_and_in_the_replay(visit, node):
    people = node.guest("Vera"), node.guest("Oleg")
    room = start_match(*people, rules={"deck": 24})
    play_out(room["match_id"], *people)
    durak = people[0].view(room["match_id"])["scorecard"][0]["durak"]
    vera, asked = visit(app=people[durak or 0]), []
    # No deal is sure to hold one, so it is made up.
    page = {"results": [{"id": PUZZLE, "hand": 1, "seq": 2}], "next_cursor": None}
    vera.page.route("**/puzzles?hand=1", lambda route: asked.append(route.fulfill(json=page)))

    def there_and_back(offer, way_back):
        vera.page.get_by_role("link", name=offer).click()
        vera.sees("Both hands are open")
        vera.page.get_by_role("link", name=way_back).click()

    vera.open(f"/play/{room['id']}")
    there_and_back("You had a win. Find it", "Back to the table")
    vera.page.get_by_role("link", name="Replay").click()
    vera.press("Step forward")
    there_and_back("You had a win. Find it", "Back to the replay")
    analysis = {"ready": True, "decisions": [], "omitted": 0}
    vera.page.route("**/analysis?*", lambda route: route.fulfill(json=analysis))
    vera.press("Analysis")
    expect(vera.page.get_by_role("link", name="You had a win at move 2.")).to_be_visible()
    assert len(asked) == 1
