from datetime import datetime
from uuid import uuid4

import pytest
from django.utils import timezone

from games.core import outages
from games.core.models import LogEntry, Match, Room
from games.lobby.conduct import recent_faults
from games.play import presence
from games.play.rooms import attendance
from games.play.tasks import sweep
from games.play.turns import clocks, due
from tests.support.api import start_match
from tests.support.queues import offer_room, pair

FIRST, SECOND = uuid4(), uuid4()


def report(*nodes, interrupted=False):
    for node in nodes:
        outages.report_node(node, "", timezone.now(), interrupted=interrupted)


@pytest.fixture
def serve_for(later, db):
    """Time passes with these nodes reporting."""

    def serve_for(seconds, nodes=(FIRST, SECOND)):
        for _ in range(seconds):
            later(seconds=1)
            report(*nodes)

    serve_for(1)
    later(seconds=1)
    return serve_for


def is_timed_out():
    match = Match.objects.get()
    due.act(match_id=match.id, seq=match.seq, may_search=False, clock=timezone.now)
    return LogEntry.objects.filter(by="clock").exists()


def seconds_left():
    return round((Match.objects.get().due_at - timezone.now()).total_seconds())


def test_a_clock_runs_out_only_once_every_node_has_reported(serve_for, vera, oleg):
    start_match(vera, oleg, turn_seconds=10)
    serve_for(8)
    serve_for(3, [FIRST])
    assert not is_timed_out()
    report(SECOND)
    assert is_timed_out()


def test_the_shortest_interruption_gives_the_full_time_again(serve_for, vera, oleg):
    start_match(vera, oleg, turn_seconds=10)
    serve_for(9)
    report(FIRST, interrupted=True)
    serve_for(2)
    assert (is_timed_out(), seconds_left()) == (False, 8)
    serve_for(9)
    assert is_timed_out()


def test_the_new_deadline_is_shown_before_the_old_one_comes(serve_for, vera, oleg):
    room = start_match(vera, oleg, turn_seconds=10)
    serve_for(5)
    report(FIRST, interrupted=True)
    clocks.restart_clocks(timezone.now())
    assert seconds_left() == 10
    assert vera.room(room)["version"] > room["version"]  # which tells the sockets


def test_a_node_that_dies_stops_the_clocks_until_it_is_given_up(serve_for, vera, oleg):
    start_match(vera, oleg, turn_seconds=10)
    serve_for(21, [FIRST])
    assert not is_timed_out()
    presence.forget_silent_nodes(timezone.now())
    assert (is_timed_out(), seconds_left()) == (False, 10)
    serve_for(11, [FIRST])
    assert is_timed_out()


def test_another_node_is_no_outage_but_a_successor_ends_one(serve_for, vera, oleg, later):
    start_match(vera, oleg, turn_seconds=10)
    report(third := uuid4())
    clocks.restart_clocks(timezone.now())
    assert Match.objects.get().revision == 1
    presence.forget_nodes([FIRST, SECOND, third], timezone.now())
    later(seconds=11)
    report(uuid4())
    assert (is_timed_out(), seconds_left()) == (False, 10)


def test_an_offer_gets_its_time_again_and_then_charges_nobody(serve_for, vera, oleg):
    room = offer_room(vera, oleg)
    vera.ready(room)
    serve_for(19)
    report(FIRST, interrupted=True)
    serve_for(2)
    attendance.unseat_unready(timezone.now())
    assert vera.room(room)["status"] == "open"
    serve_for(19)
    attendance.unseat_unready(timezone.now())
    assert vera.room(room)["status"] == "closed"
    assert recent_faults(oleg.id, timezone.now()) == []


def test_whoever_gave_up_searching_meanwhile_is_never_charged(serve_for, vera, oleg):
    vera.put("/me/ticket", {"queue": "duel"})
    serve_for(1)
    report(FIRST, interrupted=True)
    offers = set()
    for _ in range(6):
        oleg.put("/me/ticket", {"queue": "duel"})
        pair()
        if room_id := oleg.get("/me/ticket")["room_id"]:
            offers.add(oleg.ready({"id": room_id})["id"])
        serve_for(11)
        attendance.unseat_unready(timezone.now())
    assert offers
    assert recent_faults(vera.id, timezone.now()) == []
    assert vera.call("GET", "/me/ticket").status == 404


def test_no_stand_in_can_be_called_for_time_lost(serve_for, guest, later):
    people = [guest() for _ in range(3)]
    room = start_match(*people, rules={"seats": 3})
    turn = people[0].view(room["match_id"])["hand"]["turn"]
    later(minutes=3)
    report(FIRST, SECOND)
    answer = people[turn - 1].call("POST", f"/rooms/{room['id']}/seats/{turn}/stand-in")
    assert answer.problem == (409, "stand_in_not_available")
    clocks.restart_clocks(timezone.now())
    assert datetime.fromisoformat(people[0].view(room["match_id"])["stand_in_at"]) > timezone.now()


def test_a_room_does_not_expire_for_time_lost(serve_for, vera, later, settings):
    settings.DURAK_ROOM_TTL_SECONDS = 60
    vera.open_room()
    later(minutes=5)
    statuses = []
    for _ in range(8):
        sweep()
        statuses.append(Room.objects.get().status)
        serve_for(10)
    assert statuses == ["open"] * 7 + ["expired"]
