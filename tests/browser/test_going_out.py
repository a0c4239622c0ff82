"""Waiting for the end of a hand once one's cards are gone."""

import pytest
from playwright.sync_api import expect

from tests.support.api import some_move, start_match
from tests.support.processes import Installation


@pytest.fixture
def node(tmp_path):
    """Its bots are so slow that they finish a hand only if hurried."""
    with Installation(tmp_path, DURAK_BOT_DELAY_MS="60000") as installation:
        yield installation.serve()


def first_to_go_out(people, match_id):
    """Returns None if the hand ends with that."""
    view = people[0].view(match_id)
    while not (out := [seat["seat"] for seat in view["seats"] if seat["out"]]):
        mover = people[view["hand"]["turn"]]
        view = mover.move(view if some_move(view) else mover.view(match_id))
        if view["status"] != "playing":
            return None
    return people[out[0]]


def test_someone_who_is_out_has_no_dead_buttons_and_can_skip_the_bots(visit, node):
    people, winner = [node.guest() for _ in range(4)], None
    while not winner:
        room = start_match(*people, rules={"seats": 4})
        winner = first_to_go_out(people, room["match_id"])
    phone = visit(app=winner).open(f"/play/{room['id']}").at_table()
    expect(phone.page.locator(".actions button, .hand")).to_have_count(0)

    for seat, person in enumerate(people):
        if person is not winner:
            person.delete(f"/rooms/{room['id']}/seats/{seat}")
    phone.press("Skip to the result")
    phone.sees("The match is over")
