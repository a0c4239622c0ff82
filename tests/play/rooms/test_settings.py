"""`PATCH /rooms/{id}`."""

from uuid import UUID

import pytest
from django.utils import timezone

from api_schema.problems import Problem
from games.play.rooms import seats
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql


def change(person, room, **body):
    return person.call("PATCH", f"/rooms/{room['id']}", body)


def test_a_change_is_accepted_by_nobody_unseen_and_a_repeat_changes_nothing(vera, oleg):
    before = vera.open_room()
    oleg.join(before)
    oleg.ready(before)
    after = change(vera, before, rules={"transfer": True}, turn_seconds=60, pass_seconds=5).body
    assert (after["rules"]["transfer"], after["turn_seconds"], after["pass_seconds"]) == (
        True,
        60,
        5,
    )
    assert [seat["ready"] for seat in after["seats"]] == [False, False]
    unseen = {"commitment": before["next_commitment"]}
    assert oleg.call("POST", f"/rooms/{before['id']}/ready", unseen).problem == (409, "stale")
    oleg.ready(after)
    view = vera.view(vera.ready(after)["match_id"])
    assert view["rules"]["transfer"] and view["deadline"]
    assert change(vera, after, turn_seconds=60).status == 200
    assert change(vera, after, turn_seconds=61).problem == (409, "match_in_play")


def test_only_the_host_may(vera, oleg, guest):
    room = vera.open_room()
    oleg.join(room)
    assert change(oleg, room, listed=True).problem == (403, "host_only")
    assert change(guest(), room, listed="yes").problem == (404, "not_found")


def occupants(room):
    return [seat["player"]["name"] if seat["player"] else seat["bot"] for seat in room["seats"]]


@pytest.mark.parametrize(
    ("size", "left"),
    [
        (4, ["easy", "expert", "Vera", "Oleg"]),
        (3, ["easy", "Oleg", "Vera"]),
        (2, ["Oleg", "Vera"]),
    ],
)
def test_a_smaller_table_loses_free_seats_then_bots(vera, oleg, guest, size, left):
    founder = guest()
    room = founder.open_room(rules={"seats": 6})
    for person, seat in ((vera, 2), (oleg, 5)):
        person.post(f"/invites/{room['invite']['code']}/join", {"seat": seat})
    founder.delete(f"/rooms/{room['id']}/seats/0")
    for seat, bot in ((0, "easy"), (4, "expert")):
        vera.put(f"/rooms/{room['id']}/seats/{seat}", {"bot": bot})

    room = change(vera, room, rules={"seats": size}).body
    assert (occupants(room), [room["host"]]) == (left, room["your_seats"])
    oleg.ready(room)
    assert occupants(vera.view(vera.ready(room)["match_id"])) == left


def test_a_table_grows_and_never_shrinks_over_a_person(vera, oleg, guest):
    room = vera.open_room()
    assert len(change(vera, room, rules={"seats": 5}).body["seats"]) == 5
    oleg.join(room), guest().join(room)
    assert change(vera, room, rules={"seats": 2}).problem == (409, "seat_taken")


@pytest.mark.parametrize("mode", ["computer", "same_device"])
def test_a_saved_game_shrinks_too(vera, mode):
    room = change(vera, vera.open_room(mode, rules={"seats": 4}), rules={"seats": 2}).body
    assert len(vera.view(vera.ready(room)["match_id"])["seats"]) == 2


@pytest.mark.parametrize(
    ("service", "fields"),
    [
        (seats.seat_bot, {"level": "easy"}),
        (seats.vacate, {"occupant": "bot"}),
        (seats.call_stand_in, {}),
    ],
)
def test_a_seat_that_is_cut_while_a_request_waits_for_the_lock_is_not_found(vera, service, fields):
    ids = {"room_id": UUID(vera.open_room()["id"]), "player_id": UUID(vera.id)}
    with pytest.raises(Problem) as refusal:
        service(number=2, now=timezone.now(), **ids, **fields)
    assert refusal.value.code == "not_found"


@pytest.mark.parametrize(("mode", "added"), [("computer", "standard"), ("same_device", None)])
def test_a_saved_game_fills_its_new_seats(vera, mode, added):
    room = change(vera, vera.open_room(mode), rules={"seats": 3}).body
    assert room["seats"][2]["bot"] == added
    assert vera.ready(room)["in_play"]
    assert change(vera, room, listed=True).problem == (400, "invalid")


def test_listing_brings_a_clock_and_unlisting_shuts_strangers_out(vera, oleg):
    room = change(vera, vera.open_room(), listed=True).body
    assert (room["turn_seconds"], len(oleg.get("/tables")["results"])) == (30, 1)
    assert change(vera, room, turn_seconds=0).problem == (400, "invalid")
    assert change(vera, room, rules={"teams": True}).problem == (400, "invalid")
    change(vera, room, listed=False)
    assert oleg.get("/tables")["results"] == []
    assert oleg.call("POST", f"/rooms/{room['id']}/join").problem == (404, "not_found")


def test_listing_frees_a_leavers_seat_but_not_one_given_to_a_bot(vera, oleg, guest):
    room = start_match(vera, oleg, rules={"seats": 3}, bots=["easy"])
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.resign(room["match_id"])
    listed = change(vera, room, listed=True).body
    assert [seat["bot"] for seat in listed["seats"]] == [None, None, "easy"]
    assert [table["free_seats"] for table in guest().get("/tables")["results"]] == [1]


def test_earlier_matches_keep_the_rules_that_they_were_played_under(vera, oleg):
    room = start_match(vera, oleg)
    vera.resign(room["match_id"])
    change(vera, room, rules={"seats": 4, "teams": True})
    assert oleg.view(room["match_id"])["rules"]["seats"] == 2
    assert oleg.get("/me/stats")["modes"][0]["wins"] == 1
