import pytest

from games.core.models import Match, Seat
from tests.support.api import start_match
from tests.support.contract import openapi


def readiness(room):
    return [seat["ready"] for seat in room["seats"]]


def test_a_match_starts_with_the_shown_commitment_and_everyones_entropy(vera, oleg):
    room = vera.open_room()
    assert vera.ready(room, entropy="a1")["match_id"] is None
    oleg.join(room)
    started = oleg.ready(room, entropy="b2")
    view = oleg.view(started["match_id"])
    assert (view["commitment"], view["entropy"]) == (room["next_commitment"], ["a1", "b2"])
    assert started["next_commitment"] != room["next_commitment"]
    assert readiness(started) == [False, False]


def test_a_second_device_does_not_replace_the_first_ones_entropy(vera, oleg):
    room = vera.open_room()
    oleg.join(room)
    first = {"commitment": room["next_commitment"], "entropy": "a1", "only_if_first": True}
    path, second = f"/rooms/{room['id']}/ready", first | {"entropy": "a2"}
    vera.post(path, first)
    vera.ready(room, entropy="a3")
    vera.delete(path)
    assert vera.call("POST", path, second).problem == (409, "entropy_too_late")
    vera.ready(room)
    assert vera.view(oleg.ready(room)["match_id"])["entropy"] == ["a1", ""]

    assert vera.call("POST", path, first).status == 200
    assert vera.call("POST", path, second).problem == (409, "entropy_too_late")


def test_entropy_outlasts_a_lapsed_request_but_not_its_commitment_or_its_giver(vera, oleg):
    room = start_match(vera, oleg)
    vera.ready(room, abandon=room["match_id"], entropy="a1")
    oleg.resign(room["match_id"])
    vera.ready(room)
    match_id = oleg.ready(room)["match_id"]
    assert vera.view(match_id)["entropy"] == ["a1", ""]
    assert not Seat.objects.exclude(entropy="").exists()

    oleg.ready(room, abandon=match_id, entropy="b2")
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    assert not Seat.objects.exclude(entropy="").exists()


def test_seating_the_last_bot_starts_the_match(vera):
    room = vera.open_room()
    vera.ready(room)
    assert vera.put(f"/rooms/{room['id']}/seats/1", {"bot": "easy"})["match_id"]


def test_on_one_device_the_entropy_goes_to_seat_0(vera):
    room = vera.ready(vera.open_room("same_device"), entropy="ff")
    assert vera.view(room["match_id"])["entropy"] == ["ff", ""]


def test_a_repeat_changes_nothing_and_another_commitment_is_stale(vera):
    room = vera.open_room("computer")
    path, body = f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
    started = vera.post(path, body)
    assert vera.post(path, body)["version"] == started["version"]
    assert vera.call("POST", path, {"commitment": "0" * 64}).problem == (409, "stale")
    assert Match.objects.count() == 1


@pytest.mark.parametrize("entropy", ["A1", "xyz", "a" * 65, "a1\n", " a1", 12])
def test_entropy_is_never_altered_to_fit(vera, entropy):
    room = vera.open_room()
    body = {"commitment": room["next_commitment"], "entropy": entropy}
    assert vera.call("POST", f"/rooms/{room['id']}/ready", body).problem == (400, "invalid")


def test_being_ready_can_be_taken_back(vera, oleg):
    room = vera.open_room()
    oleg.join(room)
    vera.ready(room)
    assert readiness(vera.delete(f"/rooms/{room['id']}/ready")) == [False, False]
    assert oleg.ready(room)["match_id"] is None


def test_a_new_round_needs_everyone_to_name_the_match_it_ends(vera, oleg):
    room = start_match(vera, oleg)
    old = room["match_id"]
    unnamed = vera.call(
        "POST", f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
    )
    assert unnamed.problem == (409, "match_in_play")

    asked = vera.ready(room, abandon=old, entropy="aa")
    assert (readiness(asked), asked["match_id"]) == ([True, False], old)
    agreed = oleg.ready(room, abandon=old, entropy="bb")

    assert agreed["version"] > asked["version"]
    assert agreed == oleg.room(room)
    assert vera.view(agreed["match_id"])["entropy"] == ["aa", "bb"]
    last = vera.get(f"/matches/{old}/record")["log"][-1]
    assert (last["type"], last["reason"]) == ("abandon", "new_round")


def test_being_ready_lapses_when_the_match_ends(vera, oleg):
    room = start_match(vera, oleg)
    asked = vera.ready(room, abandon=room["match_id"])
    oleg.resign(room["match_id"])
    after = oleg.room(room)
    assert readiness(after) == [False, False]
    assert after["version"] > asked["version"]
    assert oleg.ready(room, abandon=room["match_id"])["match_id"] == room["match_id"]


@pytest.mark.parametrize("between_hands", [False, True])
def test_a_request_lapses_with_its_hand(vera, oleg, between_hands):
    room = start_match(vera, oleg, rules={"penalty_limit": 3})
    match_id = room["match_id"]
    if between_hands:
        oleg.resign(match_id)
    asked = vera.ready(room, abandon=match_id)
    vera.move(vera.view(match_id), type="deal") if between_hands else oleg.resign(match_id)
    after = oleg.room(room)
    assert (readiness(after), after["version"] > asked["version"]) == ([False, False], True)
    assert oleg.ready(room, abandon=match_id)["match_id"] == match_id


def test_a_new_round_can_be_declined(vera, oleg):
    room = start_match(vera, oleg)
    vera.ready(room, abandon=room["match_id"])
    for _ in range(2):
        assert readiness(oleg.post(f"/rooms/{room['id']}/decline")) == [False, False]
    oleg.resign(room["match_id"])
    vera.ready(room)
    assert readiness(oleg.post(f"/rooms/{room['id']}/decline")) == [True, False]


def test_leaving_is_not_agreeing(vera, oleg):
    room = start_match(vera, oleg)
    vera.ready(room, abandon=room["match_id"])
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    after = vera.room(room)
    assert (after["match_id"], readiness(after)) == (room["match_id"], [False, False])
    assert vera.ready(room, abandon=room["match_id"])["match_id"] != room["match_id"]


def test_the_example_in_the_schema_is_told_where_its_commitment_comes_from(vera):
    body = openapi()["paths"]["/api/v1/rooms/{room_id}/ready"]["post"]["requestBody"]
    example = body["content"]["application/json"]["examples"]["Example"]["value"]
    answer = vera.call("POST", f"/rooms/{vera.open_room()['id']}/ready", example)
    assert (answer.problem, "next_commitment" in answer.body["detail"]) == ((409, "stale"), True)
