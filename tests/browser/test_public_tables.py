"""Listed tables, watching, leaderboards and profiles."""

from playwright.sync_api import expect

from tests.support import backstage
from tests.support.api import start_match

LONG_NAME = "Константин Константинопольский"


def test_a_listed_table_is_made_changed_found_and_kept_moving(visit, node, inspect):
    host = visit().open("/tables")
    host.press("New open table")
    host.page.get_by_label("Your name").fill("Oleg")
    host.choose("2 min")
    inspect(host, "Time to throw in")
    host.press("Open the table")
    host.sees("Waiting for 1 more player.")
    host.press("Table settings")
    host.choose("Two against two")
    host.press("Save")
    host.sees("Waiting for 3 more players.")
    room = host.room()
    assert (room["listed"], room["turn_seconds"], room["rules"]["teams"]) == (True, 120, True)

    vera = visit(app=node.guest("Vera")).open("/tables")
    row = vera.page.locator(f"li:has(#table-{room['id']})")
    expect(row).to_be_visible()
    inspect(vera, "Two against two")
    vera.page.get_by_label("Players").select_option("5")
    vera.page.get_by_label("Game").select_option("teams")
    vera.sees("No table fits these filters.")
    vera.page.get_by_label("Players").select_option("4")
    row.get_by_role("button").click()
    inspect(vera, "Pick a team")
    vera.press("Team 1")
    vera.sees("Your team")
    assert vera.room()["your_seats"] == [2]

    host.press("Table settings")
    host.choose("15 s")
    host.press("Save")
    vera.sees("The host has changed")
    for seat in (1, 3):
        host.app().put(f"/rooms/{room['id']}/seats/{seat}", {"bot": "easy"})
    host.press("I’m ready")
    vera.sees("Get ready in time, or you lose your seat.")
    expect(vera.page.get_by_role("timer")).to_be_visible()
    expect(vera.page).to_have_title("They are waiting for you · Durak")
    node.backstage(backstage.run_out_ready_by, room)
    vera.sees("You were not ready in time")
    host.app().delete(f"/rooms/{room['id']}/seats/0")


def test_a_public_match_is_watched_until_its_table_closes(visit, node, inspect):
    people = node.guest("Vera"), node.guest(LONG_NAME)
    room = start_match(*people, listed=True, turn_seconds=120, rules={"throw_order": "open"})
    leader = people[people[0].view(room["match_id"])["hand"]["turn"]]
    view = leader.move(leader.view(room["match_id"]))
    nina = visit().open("/tables")
    nina.choose("In play")
    nina.page.locator(f"[href='/watch/{room['id']}']").click()
    inspect(nina, "to defend.")
    assert nina.fits_the_screen()
    expect(nina.page.locator(".seat .name")).to_have_text([LONG_NAME, "Vera"])
    expect(nina.page.locator(".hand, .cover, .actions .button")).to_have_count(0)
    expect(nina.page.locator(".pair .card")).to_have_attribute(
        "data-card", view["hand"]["table"][0]["attack"]
    )

    people[0].resign(room["match_id"])
    nina.sees("Vera is the durak")
    nina.press("Menu", "Latest moves")
    expect(nina.page.locator(".lines")).to_have_text("Vera resigns.")
    for seat, person in enumerate(people):
        person.delete(f"/rooms/{room['id']}/seats/{seat}")
    nina.sees("This table has closed")
    nina.excuse("status of 410")


def test_a_full_private_room_is_watched_by_its_invite_until_that_is_replaced(visit, node):
    host, guest = node.guest("Vera"), node.guest("Oleg")
    guest.join(room := host.open_room())
    nina = visit().open(room["invite"]["url"])
    nina.page.get_by_role("link", name="Just watch").click()
    nina.sees("once everyone is ready")
    for person in (host, guest):
        person.ready(room)
    nina.at_table().page.reload()
    nina.sees("to lead.")
    host.post(f"/rooms/{room['id']}/invite")
    nina.sees("You cannot watch this table.")
    nina.open(f"/watch/{room['id']}").sees("You cannot watch this table.")
    nina.excuse("status of 404")


def test_a_leaderboard_leads_to_ones_own_place_and_profile(visit, node, inspect):
    app = node.guest(LONG_NAME)
    node.backstage(backstage.fill_a_leaderboard, app.id)
    vera = visit(app=app, locale="ru").open("/leaderboards")
    ranks = vera.page.locator(".rank")
    expect(ranks).to_have_count(50)
    vera.sees("Ваше место — 61, рейтинг — 2000.")
    vera.press("Ещё")
    expect(ranks).to_have_count(61)
    vera.page.get_by_label("Рядом со мной").check()
    expect(ranks.first).to_have_text("36")
    own = vera.page.locator("[aria-current]")
    expect(own).to_be_in_viewport()
    inspect(vera, LONG_NAME)
    own.click()
    inspect(vera, "В игре с")
    expect(vera.page.locator("main li")).to_have_text("Дуэль10 матчей2000")

    vera.open(f"/players/{'0' * 32}).").sees("Такого игрока нет.")
    vera.excuse("status of 404")
