"""Private tables and friends: whatever the others do, there is a way on."""

from playwright.sync_api import expect

from api_schema.problems import Problem
from tests.browser.backstage import let_seats_go_unseen
from tests.browser.test_keeping_the_player import member
from tests.browser.test_replay import refuse_once
from tests.browser.test_signing_in import send
from tests.support.api import start_match
from tests.support.processes import wait_until


def friends(node):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    vera.put(f"/me/friends/{oleg.id}"), oleg.put(f"/me/friends/{vera.id}")
    return vera, oleg


def follow(visitor, name):
    visitor.page.mouse.move(0, 0)
    visitor.page.get_by_role("link", name=name).click()


def test_the_role_of_a_host_who_has_gone_passes_on_with_all_that_it_allows(visit, node, inspect):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = oleg.join(vera.open_room(rules={"seats": 4}, bots=["easy"]))
    phone = visit(app=oleg).open(f"/play/{room['id']}")
    wait_until(lambda: oleg.room(room)["seats"][1]["online"])
    expect(phone.page.get_by_role("link", name="Home")).to_have_attribute("href", "/")
    node.backstage(let_seats_go_unseen, room)
    phone.sees("You are the host now.")

    phone.press("Remove Vera", "Keep them out")
    inspect(phone, "Kept out")
    phone.press("Let in again")
    expect(phone.page.get_by_text("Kept out")).to_be_hidden()
    vera.join(room)
    phone.press("Table settings")
    phone.choose("2")
    phone.press("Save")
    expect(phone.page.locator(".occupants li")).to_contain_text(["Vera", "Oleg"])
    expect(phone.page.locator(".occupants li")).to_have_count(2)


def test_a_friend_is_online_and_can_be_invited_on_any_page(visit, node, inspect):
    app, other = friends(node)
    vera, oleg = visit(app=app).open("/friends"), visit(app=other)
    vera.sees("Offline")
    oleg.open("/history")
    vera.sees("Online")
    unrelated = app.open_room(rules={"deck": 24})
    vera.press("Play")
    vera.sees("Invited")
    app.delete(f"/rooms/{unrelated['id']}/seats/0")
    for page in ("/history", "/rules", "/account"):
        oleg.open(page).sees("Vera invites you to play")
    oleg.press("Decline the invitation from Vera")
    expect(vera.button("Invite")).to_be_visible()

    table = vera.page.url
    vera.open("/friends").press("Play")
    expect(vera.page).to_have_url(table)
    assert len(app.get("/rooms")["results"]) == 1

    vera.start()
    room = other.open_room()
    other.post(f"/rooms/{room['id']}/invitations", {"player_id": app.id})
    vera.sees("Oleg invites you to play")
    assert vera.fits_the_screen()
    inspect(vera, "Oleg invites you to play")
    follow(vera, "Oleg invites you to play")
    vera.sees("Your table")
    assert vera.room()["id"] == room["id"]
    vera.excuse("status of 404")


def test_the_list_of_friends_follows_those_who_are_offline(visit, node):
    app, oleg = node.guest("Vera"), node.guest("Oleg")
    app.put(f"/me/friends/{oleg.id}")
    vera = visit(app=app).open("/friends")
    vera.sees("Has not answered yet")
    oleg.put(f"/me/friends/{app.id}")
    vera.sees("Offline")
    oleg.delete(f"/me/friends/{app.id}")
    expect(vera.page.get_by_text("Oleg")).to_be_hidden()


def test_signing_in_before_or_after_taking_a_seat_leads_to_it(visit, node):
    host = node.guest("Oleg")
    (early, early_account), (late, late_account) = member(node), member(node)
    room = host.open_room(rules={"seats": 3})

    phone = visit().open("/friends")
    follow(phone, "I have an account")
    send(phone, "Sign in", **early_account)
    phone.sees("Send your link")

    phone = visit().open(room["invite"]["url"])
    follow(phone, "I have an account")
    send(phone, "Sign in", **early_account)
    phone.press("Join")
    phone.sees("Your table")

    phone = visit().open(room["invite"]["url"])
    phone.press("Join")
    phone.sees("Your table")
    assert phone.app().get("/tokens")["results"][0]["device_name"].endswith("Linux")
    follow(phone, "Account")
    phone.press("Sign in")
    expect(phone.page.locator("dialog[open]")).to_be_visible()
    send(phone, "Sign in", **late_account)
    phone.sees("Your table")
    seated = [seat["player"]["id"] for seat in host.room(room)["seats"]]
    assert seated == [host.id, early.id, late.id]


def test_the_result_stays_when_the_opponent_leaves(visit, node):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = start_match(vera, oleg)
    phone = visit(app=vera).open(f"/play/{room['id']}").at_table()
    oleg.resign(room["match_id"])
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    phone.sees("Somebody has left. Another round?")
    expect(phone.page.locator(".result")).to_contain_text("You win!")
    phone.press("New round")
    phone.sees("1 seat is still free.")


def test_going_back_does_not_take_a_seat_that_was_given_up(visit, node):
    host = node.guest("Oleg")
    room = host.open_room(listed=True, turn_seconds=60, rules={"seats": 3})
    vera = visit(app=node.guest("Vera")).open(f"/play/{room['id']}")
    vera.sees("Waiting for 1 more player")
    follow(vera.open("/tables"), "Return")
    vera.sees("Waiting for 1 more player")
    vera.press("Leave the table", "Leave the table")
    vera.sees("Play now")
    vera.page.go_back()
    vera.sees("Sit down")
    vera.page.go_back()
    vera.sees("You no longer have a seat at this table.")
    assert host.room(room)["seats"][1]["player"] is None
    host.delete(f"/rooms/{room['id']}/seats/0")
    vera.excuse("status of 404")


def test_the_list_of_tables_gets_over_a_failure_and_says_who_sits_there(visit, node, inspect):
    host, vera = node.guest(), visit(app=node.guest("Vera"), locale="ru")
    room = host.open_room(listed=True, turn_seconds=60)
    refuse_once(vera, "**/api/v1/tables*", Problem("server_error"))
    vera.page.route_web_socket("**/ws/v1/me*", lambda _socket: None)  # which would refresh it
    vera.open("/tables")
    expect(vera.page.locator(".problem button")).to_have_text("Повторить")
    number = host.get("/me")["name"].removeprefix("Guest ")
    inspect(vera, f"Гость {number}")
    expect(vera.page.locator(".problem")).to_have_count(0)
    host.delete(f"/rooms/{room['id']}/seats/0")
    vera.excuse("status of 500")
