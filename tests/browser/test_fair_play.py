"""What a result is worth, partners, picking a team, and one public match at a time."""

from functools import partial
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import use_up_unproven_points
from tests.browser.test_quick_match import offered, play_among_bots
from tests.integration.backend import Backend
from tests.support import backstage
from tests.support.api import http_transport, start_match

LONG_NAME = "Константин Константинопольский"


@pytest.fixture
def backend(node):
    return Backend(
        http_transport(node.http), node.backstage(backstage.make_service_key, uuid4().hex)
    )


def rated_duel(backend, *people):
    room = backend.post("/rooms", {"players": [each.id for each in people], "rated_in": "duel"})
    return [person.ready(room) for person in people][-1]


def play_a_bout(match_id, *people):
    """`people` are in the order of their seats."""
    hand = people[0].view(match_id)["hand"]
    while True:
        mover = people[hand["turn"]]
        if not (hand := mover.move(mover.view(match_id))["hand"])["table"]:
            return


def test_a_result_says_why_points_were_not_given(visit, node, backend, inspect):
    people = backend.player(name="Vera"), backend.player(name="Oleg")
    room = rated_duel(backend, *people)
    vera, oleg = (visit(app=each).open(f"/play/{room['id']}").at_table() for each in people)
    people[1].resign(room["match_id"])
    inspect(vera, "so nobody gains points. You lose none.")
    vera.sees("Rating 1500 +0")
    oleg.sees("For you it counts as a loss.")

    room = rated_duel(backend, *people)
    node.backstage(use_up_unproven_points, [people[0].id])
    for _ in range(3):
        play_a_bout(room["match_id"], *people)
    people[1].resign(room["match_id"])
    inspect(vera.open(f"/play/{room['id']}"), "Points withheld: ")
    oleg.open(f"/play/{room['id']}").sees("Points were withheld from Vera.")

    backend.post(f"/matches/{room['match_id']}/void", {"reason": "An outage"})
    oleg.page.reload()
    inspect(oleg, "This match has been voided")
    oleg.sees("Rating 1469")


def test_a_leaderboard_says_what_is_still_needed(visit, inspect):
    vera = visit().open("/leaderboards")
    inspect(vera, "A known player has had 5 rated matches")
    expect(vera.page.locator(".needs li")).to_have_text(
        ["create an account", "play 10 more rated matches", "play 5 more known opponents"]
    )


def test_friends_are_partners_from_a_request_to_playing_again(visit, node, inspect):
    apps = node.guest(LONG_NAME), node.guest("Oleg")
    for asker, asked in (apps, apps[::-1]):
        asker.put(f"/me/friends/{asked.id}")
    vera, oleg = visit(app=apps[0]).open("/"), visit(app=apps[1]).open("/friends")
    vera.choose("Teams")
    vera.press("Pick a partner")
    inspect(vera, "you both lose points")
    vera.press("Invite")
    inspect(vera, "Waiting for your partner")
    vera.sees("partner: Oleg")
    inspect(oleg, "Wants you as a partner")
    oleg.press("Accept")
    for visitor in (oleg, vera):
        visitor.sees("Finding opponents")

    strangers = node.guest(), node.guest()
    strangers[0].put("/me/ticket", {"queue": "teams"})
    room = offered(node, strangers[1], "teams")
    for stranger in strangers:
        stranger.ready(room)
    for visitor in (vera, oleg):
        visitor.sees("Players found!")
        visitor.press("Accept")
    seats = [visitor.at_table().room()["your_seats"][0] for visitor in (vera, oleg)]
    assert abs(seats[0] - seats[1]) == 2

    oleg.page.close()
    vera.open("/rules")  # drawing every move would only take time
    apps[1].delete(f"/rooms/{room['id']}/seats/{seats[1]}")
    play_among_bots(apps[0].room(room)["match_id"], apps[0], *strangers)
    inspect(vera.open(f"/play/{room['id']}"), "Your chosen partner gave up, which costs you both.")
    vera.press("Play again")
    vera.sees("Waiting for your partner")
    vera.press("Play bots instead")
    vera.sees("Bots come once your partner has asked")
    assert apps[0].get("/me/ticket")["partner_id"] == apps[1].id
    apps[1].delete(f"/me/friends/{apps[0].id}")
    vera.sees("no longer friends")


def test_a_guest_picks_a_team_again_if_its_seat_has_just_gone(visit, node, inspect):
    room = node.guest("Oleg").open_room(preset="teams", rules={"seats": 6})
    vera = visit().open(room["invite"]["url"])
    vera.press("Join")
    inspect(vera, "Pick a team")
    node.guest("Dina").post(f"/invites/{room['invite']['code']}/join", {"seat": 2})
    vera.press("Team 1")
    vera.sees("A person holds that seat.")
    vera.press("Join")
    vera.sees("Dina")
    vera.press("Team 1")
    vera.sees("Your team")
    assert vera.room()["your_seats"] == [4]
    vera.excuse("status of 409")


def test_another_public_match_ends_a_search_and_refusals_lead_to_it(visit, node, inspect):
    app, *others = (node.guest() for _ in range(4))
    listed = {"listed": True, "turn_seconds": 120}
    left = start_match(others[0], app, **listed)
    app.delete(f"/rooms/{left['id']}/seats/1")
    waiting = app.join(others[1].open_room(**listed))
    vera = visit(app=app).open("/")
    vera.press("Play now", "Continue")
    vera.sees("Finding opponents")
    playing = start_match(others[2], app, **listed)
    way_back = vera.page.get_by_role("link", name="Back to the match")
    leads_back = partial(expect(way_back).to_have_attribute, "href", f"/play/{playing['id']}")

    inspect(vera, "The search has stopped, since you are now in a match.")
    leads_back()
    vera.open(f"/play/{left['id']}").sees("Finish it first.")
    leads_back()
    vera.open(f"/play/{waiting['id']}").press("I’m ready")
    inspect(vera, "Finish it first.")
    leads_back()

    vera.open("/rules")
    for room in (waiting, playing):
        app.delete(f"/rooms/{room['id']}/seats/1")
    for host, room in zip(others, (left, waiting, playing), strict=True):
        host.delete(f"/rooms/{room['id']}/seats/0")
    vera.excuse("status of 40[49]")
