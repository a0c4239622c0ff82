"""Tournaments, seasons, trophies, and queues that an operator has set up."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import make_unrated, retire_queue
from tests.browser.test_quick_match import offered
from tests.clients import backstage
from tests.integration.backend import Backend
from tests.support.api import http_transport, play_out
from tests.support.backstage import make_service_key, put_off_ready_by
from tests.support.processes import wait_until

TITLE = "<b>Friday</b> arena"


@pytest.fixture
def schedule(node, request):
    def schedule(starts_in, queue="duel"):
        made = node.backstage(backstage.schedule_tournament, TITLE, starts_in, queue)
        request.addfinalizer(lambda: node.backstage(backstage.cancel_tournament, made))
        return made

    return schedule


def offered_in(node, tournament, person):
    person.put("/me/ticket", {"tournament": tournament})
    room = {"id": wait_until(lambda: person.get("/me/ticket")["room_id"])}
    node.backstage(put_off_ready_by, room)  # the machine may be busy
    return room


def test_from_a_first_visit_through_two_matches_to_a_trophy(visit, node, inspect, schedule):
    arena, oleg, nina = schedule(600), node.guest("Oleg"), node.guest("Nina")
    vera = visit().open("/")
    inspect(vera, TITLE)
    vera.page.get_by_role("link", name=TITLE).click()
    vera.press("Join")
    vera.page.get_by_role("textbox", name="Your name").fill("Vera")
    vera.press("Continue")
    inspect(vera, "You have joined")
    expect(vera.page.get_by_role("timer")).to_have_text(re.compile(r"^\d+:\d\d$"))

    node.backstage(backstage.start_tournament, arena)
    vera.sees("Finding opponents")
    expect(vera.button("Play bots instead")).to_have_count(0)
    room = oleg.ready(offered_in(node, arena, oleg))
    vera.sees("Opponent found!")
    vera.press("Accept")
    vera.at_table()
    winners = play_out(oleg.room(room)["match_id"], vera.app(), oleg)["winners"]
    points = "0 points" if room["your_seats"] == winners else "2 points" if winners else "1 point"
    inspect(vera, f"This match earns you {points}")
    vera.sees(re.compile(rf"Your place: \d · {points}"))
    assert vera.fits_the_screen()
    expect(vera.page.locator(".actions button")).to_have_text(["Standings", "Next match"])

    vera.press("Next match")
    vera.page.wait_for_url(f"**/tournaments/{arena}")
    room = offered_in(node, arena, nina)
    node.backstage(make_unrated, room)
    nina.ready(room)
    vera.at_table().press("Menu", "Leave the table")  # with no press on Accept
    vera.sees("Quitting loses: you resign this match. You earn no tournament points")
    vera.press("Cancel")

    watcher = visit(app=oleg).open("/rules")
    watcher.page.get_by_role("link", name="Your tournament is on").click()
    expect(watcher.page.locator("[aria-current]")).to_contain_text("Oleg")
    inspect(watcher, "Ends in")
    watcher.page.get_by_role("link", name="Watch Nina").click()
    watcher.at_table()

    node.backstage(backstage.run_out_tournament, arena)
    nina.resign(nina.room(room)["match_id"])
    vera.sees("This match earns you 0 points")
    vera.sees("That was your last match")
    vera.press("Standings")
    vera.sees("Final standings")
    vera.page.locator(".standings a").first.click()
    inspect(vera, "Place 1 · Tournament")
    vera.sees(TITLE)
    vera.open("/tournaments").sees("Finished")

    vera.open("/leaderboards#duel").choose("Season")
    inspect(vera, f"with {points}")
    vera.press("Earlier month")
    vera.page.reload()
    vera.sees("Nobody is on this leaderboard yet")


def test_partners_enter_together_and_hear_of_a_cancellation(visit, node, schedule):
    arena, vera, oleg = schedule(0, "teams"), node.guest("Vera"), node.guest("Oleg")
    vera.put(f"/me/friends/{oleg.id}")
    oleg.put(f"/me/friends/{vera.id}")
    asker = visit(app=vera).open(f"/tournaments/{arena}")
    asker.press("Pick a partner")
    asker.press("Invite")
    asker.sees("Waiting for your partner")
    asked = visit(app=oleg).open("/")
    asked.sees("Wants you as a partner · Tournament")
    asked.press("Accept")
    asked.page.wait_for_url(f"**/tournaments/{arena}")
    asked.sees("partner: Vera")
    asker.sees("Finding opponents")

    node.backstage(backstage.cancel_tournament, arena)
    asker.sees("Cancelled")
    expect(asker.page.locator(".tournament button")).to_have_count(0)


def test_a_queue_says_its_wait_for_bots_and_a_gated_one_takes_a_pass_each_time(
    visit, node, inspect, request
):
    backend = Backend(http_transport(node.http), node.backstage(make_service_key, uuid4().hex))
    for name, terms in {"coins": {"gated": True}, "relaxed": {"bots_after": 300}}.items():
        backend.put(f"/queues/{name}", {"title": f"<i>{name}</i>", "retired": False, **terms})
        request.addfinalizer(lambda name=name: node.backstage(retire_queue, name, True))
    player, oleg = backend.player(name="Vera"), backend.player(name="Oleg")
    for each in (player, oleg):
        backend.post("/passes", {"player_id": each.id, "queue": "coins", "reference": each.id})

    vera = visit(app=player).open("/")
    vera.choose("<i>relaxed</i>")
    vera.press("Play now")
    vera.sees("<i>relaxed</i> · bots after 5 min")
    vera.press("Cancel")
    vera.choose("<i>coins</i> by pass")
    inspect(vera, "You have a pass")
    vera.press("Play now")
    vera.sees("Finding opponents")
    expect(vera.page.locator(".play-now .row button")).to_have_text(["Cancel"])
    room = oleg.ready(offered(node, oleg, "coins"))
    vera.sees("Opponent found!")
    vera.press("Accept")
    vera.at_table()
    oleg.resign(oleg.room(room)["match_id"])
    expect(vera.page.locator(".actions button")).to_have_text(["Play again"])
    vera.press("Play again")
    vera.sees("You need a pass to play here, and have none")
    vera.excuse("status of 403")
