"""Quitting a rated match loses it."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import LogEntry, Participant, Room
from games.lobby import conduct
from games.play.rooms import attendance
from games.staff import sanctions
from tests.lobby.ratings.scenes import changes
from tests.support.api import some_move
from tests.support.backstage import next_seed
from tests.support.deals import play_until
from tests.support.due import run_due
from tests.support.queues import offer_room, play_bouts, quick_match

pytestmark = pytest.mark.postgresql


def quitters():
    return set(Participant.objects.filter(quit=True).values_list("seat", flat=True))


def play_on(match_id, people, until=lambda view: view["status"] != "playing"):
    while not until(view := people[0].view(match_id)):
        asked = [person.view(match_id) for person in people]
        mover = next(
            (
                n
                for n, own in enumerate(asked)
                if own["hand"]["turn"] == own["you"] and some_move(own)
            ),
            None,
        )
        if mover is None:
            run_due(match_id)
        else:
            people[mover].move(asked[mover])
    return view


@pytest.mark.parametrize("way", ["leave", "erase", "remove", "time out"])
def test_in_a_duel_it_resigns(vera, oleg, way):
    room, people = quick_match(vera, oleg)
    match_id = room["match_id"]
    seat = vera.view(match_id)["hand"]["turn"]
    quitter, other = people[seat], people[1 - seat]
    if way == "time out":
        run_due(match_id)
        other.move(other.view(match_id), type="take")
        run_due(match_id)  # a missed pass, which does not count
        run_due(match_id)
    elif way == "remove":
        sanctions.remove_player(
            room_id=UUID(room["id"]), player_id=UUID(quitter.id), now=timezone.now()
        )
    else:
        quitter.delete("/me" if way == "erase" else f"/rooms/{room['id']}/seats/{seat}")
    view = other.view(match_id)
    assert view["scorecard"] == [{"hand": 1, "durak": seat, "ending": "resigned"}]
    assert quitters() == {seat}
    assert other.room(room)["seats"][seat]["bot"] is None


def test_to_resign_a_duel_is_only_to_lose_it(vera, oleg):
    vera.resign(quick_match(vera, oleg)[0]["match_id"])
    assert quitters() == set()


def test_if_everybody_leaves_a_table_bots_finish_it_and_the_room_closes(guest):
    room, people = quick_match(*[guest() for _ in range(4)], queue="teams")
    for seat, person in enumerate(people):
        person.delete(f"/rooms/{room['id']}/seats/{seat}")
    attendance.close_deserted_rooms(timezone.now())
    while run_due(room["match_id"]):
        pass
    assert (people[0].view(room["match_id"])["status"], quitters()) == ("finished", {0, 1, 2})
    attendance.close_deserted_rooms(timezone.now())
    assert Room.objects.get().status == "closed"


def test_coming_straight_back_and_leaving_after_going_out_are_free(guest):
    room, people = quick_match(*[guest() for _ in range(4)], queue="four")
    match_id, path = room["match_id"], f"/rooms/{room['id']}"
    people[0].delete(f"{path}/seats/0")
    people[0].post(f"{path}/join")
    view = play_on(match_id, people, until=lambda view: any(seat["out"] for seat in view["seats"]))
    out = next(seat["seat"] for seat in view["seats"] if seat["out"])
    people[out].delete(f"{path}/seats/{out}")
    play_on(match_id, people)
    assert quitters() == set()


def test_coming_back_after_a_bot_has_taken_the_seat_out_is_too_late(guest):
    room, people = quick_match(*[guest() for _ in range(4)], queue="four")
    match_id, path = room["match_id"], f"/rooms/{room['id']}"
    view = play_on(match_id, people, until=lambda view: view["hand"]["talon"] == 0)
    seat = min((each for each in view["seats"] if not each["out"]), key=lambda each: each["count"])[
        "seat"
    ]
    people[seat].delete(f"{path}/seats/{seat}")
    view = play_on(match_id, people, until=lambda view: view["seats"][seat]["finish"])
    if view["status"] == "playing":
        people[seat].post(f"{path}/join")
        play_on(match_id, people)
    assert quitters() == {seat}


def leave(person, room, people):
    person.delete(f"/rooms/{room['id']}/seats/{people.index(person)}")


def points(person, match_id):
    return [after - before for before, after in changes(person, match_id)]


def rated_duel_until(wanted, vera, oleg):
    """Returns the room, and the people by seat."""
    room = offer_room(vera, oleg)
    people = sorted((vera, oleg), key=lambda person: person.room(room)["your_seats"])
    return play_until(wanted, people, room, next_seed(room)), people


def attacker_has_no_cards(glance):
    hand = glance["state"].hand
    return not hand.talon and not hand.held[hand.bout.attacker]


def test_leaving_after_playing_ones_last_card_is_free(vera, oleg):
    room, people = rated_duel_until(attacker_has_no_cards, vera, oleg)
    match_id = room["match_id"]
    hand = vera.view(match_id)["hand"]
    winner, loser = people[hand["attacker"]], people[hand["defender"]]
    leave(winner, room, people)
    view = loser.move(loser.view(match_id), type="take")
    assert (view["winners"], quitters()) == ([hand["attacker"]], set())
    assert points(loser, match_id)[hand["attacker"]] == 31


@pytest.mark.parametrize("can_beat", [True, False])
def test_the_defender_then_may_go_only_if_they_cannot_beat_it(vera, oleg, can_beat):
    room, people = rated_duel_until(
        lambda glance: attacker_has_no_cards(glance) and bool(glance["legal"]["beat"]) == can_beat,
        vera,
        oleg,
    )
    defender = vera.view(room["match_id"])["hand"]["defender"]
    leave(people[defender], room, people)
    run_due(room["match_id"])
    assert points(vera, room["match_id"])[defender] == -31
    assert quitters() == ({defender} if can_beat else set())


@pytest.mark.parametrize(("bouts", "last"), [(0, 0), (3, 94)])
def test_leavers_are_ranked_in_order_and_the_last_person_goes_freely(guest, bouts, last):
    room, people = quick_match(*[guest() for _ in range(4)], queue="four")
    play_bouts(room["match_id"], bouts)
    for seat in (2, 0, 3, 1):
        leave(people[seat], room, people)
    while run_due(room["match_id"]):
        pass
    assert quitters() == {0, 2, 3}
    assert points(people[1], room["match_id"]) == [-63, last, -94, -31]
    assert conduct.recent_faults(UUID(people[1].id), timezone.now()) == []


def test_coming_back_only_to_leave_as_the_last_person_changes_nothing(guest):
    room, people = quick_match(*[guest() for _ in range(4)], queue="four")
    match_id = play_bouts(room["match_id"])
    for person in people:
        leave(person, room, people)
    people[0].post(f"/rooms/{room['id']}/join")
    leave(people[0], room, people)
    while run_due(match_id):
        pass
    assert points(people[3], match_id) == [-94, -63, -31, 94]


@pytest.mark.parametrize(("bot_moves", "forfeit"), [(1, False), (6, True)])
def test_an_early_leaver_cannot_wait_to_see_whether_the_match_should_count(
    guest, bot_moves, forfeit
):
    room, people = quick_match(*[guest() for _ in range(4)], queue="four")
    match_id = room["match_id"]
    leave(people[0], room, people)
    made = LogEntry.objects.filter(seat=0)
    play_on(match_id, people, until=lambda view: made.count() >= bot_moves)
    people[0].post(f"/rooms/{room['id']}/join")
    play_on(match_id, people)
    seats = people[1].get(f"/matches/{match_id}/ratings")["results"]
    assert (seats[0]["quit"], seats[1]["forfeit"]) == (forfeit, forfeit)


def test_a_winner_who_left_freely_has_not_quit_if_the_loser_then_abandons(vera, oleg):
    oleg.join(room := vera.open_room())
    room = play_until(attacker_has_no_cards, [vera, oleg], room, next_seed(room))
    hand = vera.view(room["match_id"])["hand"]
    for role in ("attacker", "defender"):
        leave([vera, oleg][hand[role]], room, [vera, oleg])
    assert hand["attacker"] not in quitters()
