from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.core.models import LogEntry, Match
from games.engine.cards import cheapest
from tests.support.api import start_match
from tests.support.due import run_due


@pytest.fixture
def room(vera, oleg):
    return start_match(vera, oleg, turn_seconds=30)


@pytest.fixture
def people(room, vera, oleg):
    """The first leader, then the first defender."""
    return (vera, oleg) if vera.view(room["match_id"])["hand"]["turn"] == 0 else (oleg, vera)


def bots_in(room):
    return [seat["bot"] for seat in room["seats"] if seat["bot"]]


def test_the_clock_leads_the_cheapest_card_then_takes_then_says_done(room, people):
    view = people[0].view(room["match_id"])
    wait = datetime.fromisoformat(view["deadline"]) - Match.objects.get().created_at
    assert wait == timedelta(seconds=30)
    for _ in range(3):
        run_due(room["match_id"])
    assert list(
        LogEntry.objects.filter(by="clock").order_by("seq").values_list("type", "cards")
    ) == [
        ("attack", cheapest(view["cards"], view["hand"]["trump"])),
        ("take", ""),
        ("done", ""),
    ]


def test_a_bot_stands_in_after_two_timeouts_in_a_row_until_the_person_joins_again(room, people):
    leader, defender = people
    match_id = room["match_id"]
    run_due(match_id)
    defender.move(defender.view(match_id), type="take")
    assert bots_in(leader.room(room)) == []
    run_due(match_id)
    assert bots_in(leader.room(room)) == ["standard"]

    view = leader.view(match_id)
    assert (view["deadline"], any(view["legal"].values())) == (None, False)
    assert view["seats"][view["you"]]["away"] == "timed_out"
    refused = leader.call("POST", f"/matches/{match_id}/moves", {"after": 1, "type": "resign"})
    assert refused.problem == (409, "bot_in_seat")

    assert bots_in(leader.join(room)) == []
    view = leader.view(match_id)
    assert view["deadline"]
    assert leader.move(view)["seq"] == view["seq"] + 1


def test_a_move_between_timeouts_resets_the_count(room, people):
    leader, defender = people
    match_id = room["match_id"]
    run_due(match_id)
    defender.move(defender.view(match_id), type="take")
    leader.move(leader.view(match_id), type="done")
    run_due(match_id)
    assert bots_in(leader.room(room)) == []


def test_stand_ins_finish_the_match_and_then_give_the_seats_back(room, vera):
    while run_due(room["match_id"]):
        pass
    assert vera.view(room["match_id"])["status"] == "finished"
    assert bots_in(vera.room(room)) == []


def test_leaving_and_coming_back_wins_no_time(room, people, later):
    leader, match_id = people[0], room["match_id"]
    view = leader.view(match_id)
    deadline = datetime.fromisoformat(view["deadline"])
    for seconds in (10, 19.9):
        later(seconds=seconds)
        leader.delete(f"/rooms/{room['id']}/seats/{view['you']}")
        assert Match.objects.get().due_at <= max(deadline, timezone.now())
        leader.join(room)
        assert leader.view(match_id)["deadline"] == view["deadline"]
    run_due(match_id)
    assert LogEntry.objects.latest("seq").by == "clock"


def miss_passes(match_id, misser, other, count):
    """`other` takes whatever is led, and `misser` leads in time but lets each pass run out."""
    waits = []
    while len(waits) < count:
        view = misser.view(match_id)
        if view["legal"]["done"]:
            waits.append(Match.objects.get().due_at - Match.objects.get().waiting_since)
            run_due(match_id)
        elif view["legal"]["attack"]:
            misser.move(view)
        else:
            other.move(other.view(match_id), type="take")
    return waits


@pytest.mark.parametrize("turn_seconds", [0, 30])
def test_a_pass_has_its_own_clock_and_missing_it_is_no_strike(vera, oleg, turn_seconds):
    room = start_match(vera, oleg, turn_seconds=turn_seconds, pass_seconds=3)
    match_id = room["match_id"]
    leader, defender = (vera, oleg) if vera.view(match_id)["legal"]["attack"] else (oleg, vera)
    assert bool(leader.view(match_id)["deadline"]) == bool(turn_seconds)
    assert miss_passes(match_id, leader, defender, 2) == [timedelta(seconds=3)] * 2
    run_due(match_id)
    assert bots_in(vera.room(room)) == []


def test_nor_does_missing_it_forgive_a_strike(vera, oleg):
    room = start_match(vera, oleg, turn_seconds=30, pass_seconds=3)
    match_id = room["match_id"]
    defender = oleg if vera.view(match_id)["legal"]["attack"] else vera
    run_due(match_id)
    defender.move(defender.view(match_id), type="take")
    run_due(match_id)
    assert bots_in(vera.room(room)) == []
    run_due(match_id)
    assert bots_in(vera.room(room)) == ["standard"]


def test_on_the_turn_clock_two_missed_passes_cost_no_seat(guest):
    people = [guest() for _ in range(6)]
    room = start_match(*people, rules={"seats": 6}, turn_seconds=5)
    match_id = room["match_id"]
    idler = (people[0].view(match_id)["hand"]["turn"] - 1) % 6  # the last to be attacked
    while LogEntry.objects.filter(seat=idler).count() < 2:
        mover = people[Match.objects.get().turn]
        view = mover.view(match_id)
        if view["you"] == idler:
            run_due(match_id)
        else:
            mover.move(view, **({"type": "done"} if view["legal"]["done"] else {}))
    assert set(LogEntry.objects.filter(seat=idler).values_list("by", "type")) == {("clock", "done")}
    assert bots_in(people[0].room(room)) == []


@pytest.mark.parametrize(("mode", "seconds"), [("online", 1), ("online", 61), ("computer", 5)])
def test_the_pass_clock_has_its_bounds(vera, mode, seconds):
    answer = vera.call("POST", "/rooms", {"mode": mode, "pass_seconds": seconds})
    assert [fault["field"] for fault in answer.body["errors"]] == ["pass_seconds"]
