from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.engine.cards import cheapest
from games.models import LogEntry, Match
from games.services import clocks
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
    assert view["deadline"] is None
    refused = leader.call("POST", f"/matches/{match_id}/moves", {"after": 1, "type": "resign"})
    assert refused.problem == (409, "bot_in_seat")

    assert bots_in(leader.join(room)) == []
    assert leader.view(match_id)["deadline"]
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


@pytest.mark.parametrize("part", ["web", "sweep"])
def test_an_outage_times_nobody_out_and_gives_the_full_time_again(room, part):
    start = timezone.now()
    clocks.pulse(part, start)
    run_due(room["match_id"], late_by=timedelta(minutes=5))
    assert LogEntry.objects.count() == 1

    back = start + timedelta(minutes=6)
    for seconds in range(0, 31, 5):
        clocks.pulse(part, back + timedelta(seconds=seconds))
    assert Match.objects.get().due_at == back + timedelta(seconds=30)
    run_due(room["match_id"])
    assert LogEntry.objects.count() == 2
