"""Listed tables: finding one, sitting down, and nobody holding it up."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.play.rooms import attendance
from tests.support.api import start_match
from tests.support.due import run_due
from tests.support.queues import quick_match

pytestmark = pytest.mark.postgresql


def found(person, query=""):
    return [table["id"] for table in person.get(f"/tables?{query}")["results"]]


def sit(person, room, **body):
    return person.call("POST", f"/rooms/{room['id']}/join", body)


def sweep():
    attendance.unseat_unready(timezone.now())
    attendance.unseat_absent(timezone.now())


def names(room):
    return [seat["player"] and seat["player"]["name"] for seat in room["seats"]]


def test_only_listed_rooms_with_a_free_seat_are_found_the_fullest_first(vera, oleg, guest):
    private, full = vera.open_room(), vera.open_room(listed=True, bots=["easy"])
    four = vera.open_room(listed=True, preset="teams")
    duel = vera.open_room(listed=True, rules={"transfer": True})
    assert found(oleg) == [duel["id"], four["id"]]
    assert (duel["listed"], duel["rated"], duel["turn_seconds"]) == (True, False, 30)
    assert sit(oleg, private).problem == (404, "not_found")
    assert sit(oleg, full).problem == (409, "room_full")
    for query, room in [
        ("seats=4", four),
        ("transfer=true", duel),
        ("teams=false", duel),
        ("throw_order=open&deck=36", four),
    ]:
        assert found(oleg, query) == [room["id"]]
    assert oleg.call("GET", "/tables?seats=9").problem == (400, "invalid")

    assert sit(oleg, four, seat=0).problem == (409, "seat_taken")
    assert [sit(oleg, four, seat=seat).body["your_seats"] for seat in (2, 3)] == [[2], [2]]
    sit(guest(), four)
    assert found(oleg) == [four["id"], duel["id"]]


def test_the_list_is_paged(vera, oleg, monkeypatch):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 2)
    rooms = [vera.open_room(listed=True, rules={"seats": seats}) for seats in (2, 2, 2, 3, 4)]
    seen, cursor = [], ""
    while cursor is not None:
        page = oleg.get(f"/tables?cursor={cursor}")
        seen, cursor = seen + [table["id"] for table in page["results"]], page["next_cursor"]
    assert seen == [room["id"] for room in rooms]
    assert oleg.call("GET", "/tables?cursor=9_x").problem == (400, "invalid")


def test_tables_in_play_are_the_listed_and_the_matchmade(vera, oleg, guest):
    start_match(vera, oleg)
    listed, (matchmade, _) = start_match(vera, oleg, listed=True), quick_match(guest(), guest())
    assert (found(guest()), found(guest(), "in_play=true")) == ([], [listed["id"], matchmade["id"]])
    vera.resign(listed["match_id"])
    assert found(guest(), "in_play=true") == [matchmade["id"]]


def test_a_block_either_way_hides_a_table_and_keeps_the_seat_from_them(vera, oleg, guest):
    room, anna = vera.open_room(listed=True), guest()
    vera.put(f"/me/blocks/{oleg.id}")
    anna.put(f"/me/blocks/{vera.id}")
    for person in (oleg, anna):
        assert (found(person), sit(person, room).problem) == ([], (409, "blocked"))


@pytest.mark.parametrize("seconds", [0, 9, 121])
def test_a_listed_table_must_have_a_fair_clock(vera, seconds):
    refused = vera.call(
        "POST", "/rooms", {"mode": "online", "listed": True, "turn_seconds": seconds}
    )
    assert [error["field"] for error in refused.body["errors"]] == ["turn_seconds"]


def test_a_minute_with_no_sign_of_life_costs_the_seat_and_no_more(vera, oleg, guest, later):
    room = vera.open_room(listed=True, rules={"seats": 3})
    sit(oleg, room)
    later(seconds=40)
    oleg.room(room)
    later(seconds=21)
    sweep()
    room = oleg.room(room)
    assert (names(room), room["host"]) == ([None, "Oleg", None], 1)
    [table] = vera.get("/tables")["results"]
    assert [person["name"] for person in table["players"]] == ["Oleg"]
    later(minutes=1)
    assert found(guest()) == []  # Oleg has gone quiet too
    assert sit(vera, room).status == 200


def test_the_last_to_go_quiet_closes_the_room_and_a_private_one_is_left_alone(vera, later):
    rooms = vera.open_room(listed=True), vera.open_room()
    later(seconds=61)
    sweep()
    assert [vera.room(room)["status"] for room in rooms] == ["closed", "open"]


def test_whoever_keeps_a_full_table_waiting_loses_their_seat(vera, oleg, guest, later):
    room, anna = vera.open_room(listed=True, rules={"seats": 3}), guest("Anna")
    sit(oleg, room)
    assert oleg.ready(room)["ready_by"] is None
    later(seconds=0)
    ready_by = sit(anna, room).body["ready_by"]
    assert datetime.fromisoformat(ready_by) == timezone.now() + timedelta(seconds=30)
    later(seconds=29)
    oleg.delete(f"/rooms/{room['id']}/ready")
    assert anna.ready(room)["ready_by"] == ready_by
    sweep()
    assert None not in names(anna.room(room))
    later(seconds=1)
    sweep()
    room = anna.room(room)
    assert (names(room), room["ready_by"], room["seats"][2]["ready"]) == (
        [None, None, "Anna"],
        None,
        True,
    )


@pytest.mark.parametrize(("waited_for", "status"), [(False, 200), (True, 409)])
def test_leaving_and_coming_back_wins_no_time(vera, oleg, waited_for, status):
    room = vera.open_room(listed=True)
    oleg.post(f"/rooms/{room['id']}/join")
    if waited_for:
        vera.ready(room)
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    assert oleg.call("POST", f"/rooms/{room['id']}/join").status == status


def test_if_nobody_is_ready_any_more_nobody_is_turned_out(vera, oleg, later):
    room = vera.open_room(listed=True)
    sit(oleg, room)
    vera.ready(room)
    vera.delete(f"/rooms/{room['id']}/ready")
    later(seconds=31)
    sweep()
    assert (names(vera.room(room)), vera.room(room)["ready_by"]) == (["Vera", "Oleg"], None)


@pytest.mark.parametrize("listed", [True, False])
def test_a_third_timeout_in_a_public_hand_brings_in_a_bot(vera, oleg, listed):
    match_id = start_match(vera, oleg, listed=listed, turn_seconds=30)["match_id"]
    seat = vera.view(match_id)["hand"]["turn"]
    slow, other = (vera, oleg) if seat == 0 else (oleg, vera)
    for timeouts in (1, 2, 3):
        run_due(match_id)  # the lead
        assert bool(other.view(match_id)["seats"][seat]["bot"]) == (listed and timeouts == 3)
        if timeouts < 3:
            other.move(other.view(match_id), type="take")
            slow.move(slow.view(match_id), type="done")


def test_one_cannot_resign_for_a_whole_table(vera, oleg):
    match_id = start_match(vera, oleg, listed=True, rules={"seats": 3}, bots=["easy"])["match_id"]
    assert not vera.view(match_id)["legal"]["resign"]
    refused = vera.call("POST", f"/matches/{match_id}/moves", {"after": 1, "type": "resign"})
    assert refused.problem == (409, "leave_instead")


@pytest.mark.parametrize("ending", ["resigning", "a new round"])
def test_a_leavers_seat_is_freed_when_the_match_ends(vera, oleg, guest, ending):
    room, anna = start_match(vera, oleg, listed=True), guest("Anna")
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    assert (found(anna), sit(anna, room).problem) == ([], (409, "room_full"))
    if ending == "resigning":
        vera.resign(room["match_id"])
        vera.ready(room)
    else:
        vera.ready(room, abandon=room["match_id"])
    assert (found(anna), vera.room(room)["seats"][1]["bot"]) == ([room["id"]], None)
    sit(anna, room)
    assert anna.ready(room)["in_play"]
