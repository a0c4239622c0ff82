"""Coming back to a seat, taking a leaver's, and being kept out."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import Participant, Seat
from games.staff.sanctions import remove_player
from tests.support.api import App, start_match


def leave(person, room, seat):
    person.delete(f"/rooms/{room['id']}/seats/{seat}")


def come_back(person, room, body=None):
    return person.call("POST", f"/rooms/{room['id']}/join", body)


def by_invite(person, room):
    return person.call("POST", f"/invites/{room['invite']['code']}/join")


@pytest.mark.parametrize("between_hands", [False, True])
def test_a_leaver_needs_no_code_while_the_match_lasts(vera, oleg, between_hands):
    room = start_match(vera, oleg, rules={"penalty_limit": 2})
    if between_hands:
        vera.resign(room["match_id"])
    leave(oleg, room, 1)
    vera.post(f"/rooms/{room['id']}/invite")
    assert oleg.view(room["match_id"])["seats"][1]["away"] == "left"
    for body in (None, {"seat": 0}):
        seat = come_back(oleg, room, body).body["seats"][1]
        assert (seat["player"]["id"], seat["bot"], seat["away"]) == (oleg.id, None, None)
    assert oleg.view(room["match_id"])["seats"][1]["away"] is None


def test_a_rooms_id_lets_nobody_else_in(vera, oleg, guest):
    room = start_match(vera, oleg)
    leave(oleg, room, 1)
    assert come_back(guest(), room).problem == (404, "not_found")
    vera.resign(room["match_id"])
    assert come_back(oleg, room).problem == (404, "not_found")
    assert come_back(oleg, vera.open_room()).problem == (404, "not_found")


def test_on_one_device_coming_back_changes_nothing(vera):
    room = start_match(vera, mode="same_device")
    assert come_back(vera, room).body == room


@pytest.mark.parametrize("rematch", [False, True])
def test_after_the_match_a_leavers_seat_is_open_to_whoever_comes(vera, oleg, rematch):
    room = start_match(vera, oleg)
    invite = f"/invites/{room['invite']['code']}"
    leave(oleg, room, 1)
    assert App().get(invite)["free_seats"] == 0
    vera.resign(room["match_id"])
    if rematch:
        vera.resign(vera.ready(room)["match_id"])
    assert (App().get(invite)["free_seats"], vera.room(room)["seats"][1]["bot"]) == (1, "standard")
    back = oleg.join(room)
    assert (back["your_seats"], back["seats"][1]["bot"], back["in_play"]) == ([1], None, False)


def test_a_bot_that_the_host_chose_gives_way_to_nobody(vera, oleg):
    room = start_match(vera, oleg)
    leave(oleg, room, 1)
    vera.resign(room["match_id"])
    vera.put(f"/rooms/{room['id']}/seats/1", {"bot": "easy"})
    assert by_invite(oleg, room).problem == (409, "room_full")


@pytest.mark.parametrize("dodges", [False, True])
def test_a_barred_player_is_kept_out_by_every_way_in(vera, oleg, guest, dodges):
    room = vera.open_room()
    oleg.join(room)
    if dodges:
        leave(oleg, room, 1)
    for _ in range(2):
        vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}&bar=true")
    room = vera.post(f"/rooms/{room['id']}/invite")
    assert by_invite(oleg, room).problem == come_back(oleg, room).problem == (409, "barred")
    assert guest().join(room)["your_seats"] == [1]
    assert oleg.join(vera.open_room())["your_seats"] == [1]
    oleg.delete("/me")


def test_only_the_host_bars_and_only_another_person(vera, oleg):
    room = vera.open_room(rules={"seats": 3}, bots=["easy"])
    oleg.join(room)
    seats = f"/rooms/{room['id']}/seats"
    assert oleg.call("DELETE", f"{seats}/0?occupant={vera.id}&bar=true").status == 403
    for path in (f"{seats}/2?occupant=bot&bar=true", f"{seats}/0?bar=true"):
        assert vera.call("DELETE", path).problem == (400, "invalid")


def test_a_seat_that_a_moderator_took_is_never_given_back(vera, oleg):
    room = start_match(vera, oleg)
    remove_player(room_id=UUID(room["id"]), player_id=UUID(oleg.id), now=timezone.now())
    assert vera.room(room)["seats"][1]["away"] == "removed"
    assert come_back(oleg, room).problem == (404, "not_found")
    vera.resign(room["match_id"])
    assert by_invite(oleg, vera.room(room)).problem == (409, "barred")


def test_a_quitter_can_be_barred_from_the_seat_that_a_bot_is_keeping(vera, oleg):
    room = start_match(vera, oleg)
    leave(oleg, room, 1)
    vera.resign(room["match_id"])
    vera.delete(f"/rooms/{room['id']}/seats/1?occupant={oleg.id}&bar=true")
    assert by_invite(oleg, room).problem == (409, "barred")
    assert vera.room(room)["seats"][1]["bot"] == "standard"


def test_a_seat_that_the_first_release_gave_back_during_an_upgrade_is_theirs(vera, oleg, guest):
    room = start_match(vera, oleg)
    leave(oleg, room, 1)
    Seat.objects.filter(number=1).update(player=oleg.id, bot=None, in_match=True)
    Participant.objects.filter(seat=1).update(bot=None)
    assert vera.room(room)["seats"][1]["away"] is None
    assert vera.resign(room["match_id"])["seats"][1]["away"] is None
    assert by_invite(guest(), room).problem == (409, "room_full")


def test_an_invite_seats_a_player_where_they_ask(vera, oleg, guest):
    path = f"/invites/{vera.open_room(preset='teams')['invite']['code']}/join"
    for _ in range(2):
        assert oleg.post(path, {"seat": 2})["your_seats"] == [2]
    nina = guest()
    assert nina.call("POST", path, {"seat": 2}).problem == (409, "seat_taken")
    assert nina.post(path)["your_seats"] == [1]
