"""Going on without someone who has wandered off, at a table with no clock."""

from datetime import datetime, timedelta

import pytest

from games.core.models import Match
from games.proof.verify import verify
from tests.support.api import start_match
from tests.support.due import run_due


def call_for(caller, room, seat):
    return caller.call("POST", f"/rooms/{room['id']}/seats/{seat}/stand-in")


@pytest.fixture
def three(guest):
    return [guest() for _ in range(3)]


@pytest.fixture
def stalled(three, later):
    """A room whose host has held the turn for two minutes."""
    room = start_match(*three, rules={"seats": 3})
    while turn := Match.objects.get().turn:
        three[turn].move(three[turn].view(room["match_id"]))
    later(minutes=2)
    return room


@pytest.mark.parametrize(
    ("people", "turn_seconds", "minutes", "allowed"),
    [(3, 0, 2, True), (3, 0, 1, False), (2, 0, 2, False), (3, 600, 2, False)],
)
def test_a_stand_in_is_called_only_at_a_stalled_table_of_three(
    guest, people, turn_seconds, minutes, allowed, later
):
    table = [guest() for _ in range(people)]
    room = start_match(*table, rules={"seats": people}, turn_seconds=turn_seconds)
    view = table[0].view(room["match_id"])
    turn = view["hand"]["turn"]
    caller = table[turn - 1]
    later(minutes=minutes)

    assert call_for(caller, room, (turn + 1) % people).problem == (409, "stand_in_not_available")
    assert call_for(caller, room, turn).status == (200 if allowed else 409)
    if allowed:
        wait = datetime.fromisoformat(view["stand_in_at"]) - Match.objects.get().created_at
        assert wait == timedelta(minutes=2)
        run_due(room["match_id"])
        assert caller.view(room["match_id"])["seq"] == 2
        assert table[turn].join(room)["seats"][turn]["bot"] is None


def test_the_others_go_on_without_their_host_whose_role_passes(three, stalled):
    for _ in range(2):
        room = call_for(three[2], stalled, 0).body
        assert (room["host"], room["seats"][0]["away"]) == (1, "called")
    assert three[0].post(f"/rooms/{room['id']}/join")["host"] == 1


def test_coming_back_for_a_moment_wins_no_time(three, stalled):
    call_for(three[1], stalled, 0)
    three[0].join(stalled)
    assert call_for(three[1], stalled, 0).status == 200


def test_a_new_round_waits_only_for_those_present_and_keeps_the_stand_in(three, stalled):
    old = stalled["match_id"]
    call_for(three[1], stalled, 0)
    assert three[1].ready(stalled, abandon=old, entropy="b1")["match_id"] == old
    room = three[2].ready(stalled, abandon=old, entropy="c2")
    view = three[0].view(room["match_id"])
    assert (room["match_id"] != old, view["entropy"]) == (True, ["", "b1", "c2"])
    for seats in (room["seats"], view["seats"]):
        assert (seats[0]["bot"], seats[0]["away"]) == ("standard", "called")

    three[0].join(room)
    three[0].resign(room["match_id"])
    record = three[0].get(f"/matches/{room['match_id']}/record")
    assert (record["bots"], verify(record).holds) == ([None] * 3, True)


def test_someone_who_asks_from_behind_a_stand_in_plays_the_new_round(three, stalled):
    call_for(three[1], stalled, 0)
    for person in three:
        room = person.ready(stalled, abandon=stalled["match_id"])
    assert room["seats"][0]["bot"] is three[0].view(room["match_id"])["seats"][0]["bot"] is None


def test_the_two_who_stay_cannot_stall_each_other_when_the_third_is_gone(three, stalled):
    three[2].delete("/me")
    assert call_for(three[1], stalled, 0).status == 200
