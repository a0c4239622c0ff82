"""Who sits at the table: people who stall, leave, come back or are sent away."""

from playwright.sync_api import expect

from tests.support.api import some_move, start_match
from tests.support.backstage import let_an_hour_pass, remove_player


def seat_of(visitor, name):
    return visitor.page.locator(".seat", has_text=name)


def test_a_stand_in_is_called_and_the_seat_taken_back_between_hands(visit, node):
    people = {name: node.guest(name) for name in ("Vera", "Oleg", "Dina")}
    room = start_match(*people.values(), rules={"seats": 3, "penalty_limit": 2})
    match_id, address = room["match_id"], f"/play/{room['id']}"
    name = [*people][people["Vera"].view(match_id)["hand"]["turn"]]
    idler = visit(app=people.pop(name)).open(address).at_table()
    (_, other), (third_name, third) = people.items()
    guest = visit(app=other).open(address).at_table()

    expect(guest.button("Let a bot stand in")).to_have_count(0)
    node.backstage(let_an_hour_pass, room)
    guest.press("Let a bot stand in")
    guest.sees(f"A bot was called to stand in for {name}.")
    expect(seat_of(guest, name)).to_contain_text("stand-in")
    idler.sees("A bot is playing your cards.")

    other.ready(room, abandon=match_id)
    guest.sees(f"Agreed: you. Waiting for: {third_name}.")
    third.resign(match_id)
    idler.sees("End of hand 1")
    expect(guest.page.locator(".poll")).to_have_count(0)
    idler.press("Take my seat back from the bot")
    guest.sees(f"{name} is back.")
    expect(seat_of(guest, name)).not_to_contain_text("stand-in")


def test_leaving_returning_deletion_and_removal_are_told_to_everyone(visit, node):
    host, oleg, dina = people = [node.guest(name) for name in ("Vera", "Oleg", "Dina")]
    room = start_match(*people, rules={"seats": 4}, bots=["easy"], pass_seconds=60)
    match_id, address = room["match_id"], f"/play/{room['id']}"
    while not any(
        event["seat"] == 2 for event in host.get(f"/matches/{match_id}/events")["results"]
    ):
        for person in people:
            if some_move(view := person.view(match_id)):
                person.move(view)
    vera, leaver = (visit(app=app).open(address).at_table() for app in (host, oleg))

    leaver.press("Menu", "Leave the table", "Leave the table")
    vera.sees("Oleg has left. A bot plays their cards.")
    expect(seat_of(vera, "Oleg")).to_contain_text("left")
    kinds = vera.page.locator(".seat .avatar").evaluate_all("all => all.map(a => a.dataset.kind)")
    assert kinds == ["leaver", "person", "bot"]
    leaver.sees("Vs computer")
    leaver.open(address).at_table()
    vera.sees("Oleg is back.")

    vera.press("Menu")
    vera.sees("1 min to throw in")
    vera.press("Latest moves")
    expect(vera.page.locator(".lines")).to_contain_text("Dina")
    dina.delete("/me")
    vera.sees("Player 3 has left.")
    assert "Dina" not in vera.page.content()

    node.backstage(remove_player, room, oleg.id)
    vera.sees("A moderator has removed Oleg.")
    leaver.sees("A moderator has removed you from this table.")
    leaver.page.reload()
    leaver.sees("A moderator has removed you from this table.")
    leaver.excuse("status of (404|409)")
