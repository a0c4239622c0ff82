"""Matchmaking under real threads, and when the world changes between planning and seating."""

from collections import Counter
from functools import partial
from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import Queue, Room, Seat
from games.lobby import matcher
from games.lobby.models import Ticket
from games.lobby.pools import Pool
from games.staff import sanctions
from tests.support.queues import offer_room, pair, quick_match
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def queue_up(guest, count, queue="duel"):
    people = [guest() for _ in range(count)]
    for person in people:
        person.put("/me/ticket", {"queue": queue})
    return people


def open_seats_held():
    return Counter(
        map(str, Seat.objects.filter(room__status="open").values_list("player_id", flat=True))
    )


def test_several_matchers_at_once_seat_everybody_once(guest, monkeypatch):
    monkeypatch.setattr(matcher, "SEATS_PER_BATCH", 4)
    people = queue_up(guest, 16) + queue_up(guest, 8, "teams")
    at_once(*[pair] * 4)
    pair()  # for any table that they left to each other
    assert open_seats_held() == {person.id: 1 for person in people}
    assert Room.objects.count() == 10


def test_cancelling_against_pairing_leaves_no_quitter_seated_and_no_stayer_dropped(guest):
    for _ in range(4):
        people = queue_up(guest, 6)
        leavers, stayers = people[:3], people[3:]
        at_once(pair, *(partial(person.delete, "/me/ticket") for person in leavers), pair)
        pair()
        tickets = [person.get("/me/ticket") for person in stayers]
        matched = [p.id for p, ticket in zip(stayers, tickets, strict=True) if ticket["room_id"]]
        assert (len(matched), open_seats_held()) == (2, dict.fromkeys(matched, 1))
        for person in stayers:
            person.delete("/me/ticket")
        assert not Ticket.objects.exists()


def test_accepting_against_declining_either_starts_the_match_or_requeues(guest):
    for _ in range(5):
        keen, torn = guest(), guest()
        room = offer_room(keen, torn)
        torn.ready(room)
        ready = "POST", f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
        accepted, _ = at_once(partial(keen.call, *ready), partial(torn.delete, "/me/ticket"))
        ticket = keen.call("GET", "/me/ticket")
        outcome = accepted.status, keen.room(room)["in_play"], ticket.status
        assert outcome in {(200, True, 404), (410, False, 200)}
        keen.delete("/me/ticket")


@pytest.mark.parametrize("change", ["ban", "block", "cancel", "erase", "switch"])
def test_what_happens_after_a_table_is_planned_still_stops_it(guest, change):
    one, other = queue_up(guest, 2)
    queue, now = Queue.objects.get(name="duel"), timezone.now()
    tables = matcher.plan_tables(Pool(queue), now)
    assert len(tables) == 1
    {
        "ban": lambda: sanctions.ban(player_id=one.id, until=None, reason="", now=now),
        "block": lambda: one.put(f"/me/blocks/{other.id}"),
        "cancel": lambda: one.delete("/me/ticket"),
        "erase": lambda: one.delete("/me"),
        "switch": lambda: one.put("/me/ticket", {"queue": "four"}),
    }[change]()
    matcher.seat_tables(Pool(queue), tables, now)
    pair()
    assert (Room.objects.count(), other.get("/me/ticket")["status"]) == (0, "waiting")


def test_a_table_planned_before_its_queue_got_new_rules_is_not_seated(guest):
    queue_up(guest, 2)
    queue, now = Queue.objects.get(name="duel"), timezone.now()
    tables = matcher.plan_tables(Pool(queue), now)
    Queue.objects.filter(name="duel").update(rules=queue.rules | {"deck": 24})
    matcher.seat_tables(Pool(queue), tables, now)
    pair()
    assert Room.objects.get().rules["deck"] == 24


def test_going_back_to_a_rated_match_with_a_ticket_seats_nobody_twice(guest):
    room, [torn, *_] = quick_match(*(guest() for _ in range(4)), queue="four")
    torn.delete(f"/rooms/{room['id']}/seats/0")
    torn.put("/me/ticket", {"queue": "duel"})
    torn.post(f"/rooms/{room['id']}/join")
    [other] = queue_up(guest, 1)
    pair()
    assert torn.call("GET", "/me/ticket").status == 404
    assert other.get("/me/ticket")["status"] == "waiting"


def test_a_ban_against_pairing_never_leaves_the_banned_player_seated(guest):
    def ban(person):
        sanctions.ban(player_id=UUID(person.id), until=None, reason="", now=timezone.now())

    for _ in range(5):
        cheat, other = queue_up(guest, 2)
        at_once(pair, partial(ban, cheat))
        assert (open_seats_held(), other.get("/me/ticket")["status"]) == ({}, "waiting")
        other.delete("/me/ticket")


def test_a_matcher_that_dies_while_seating_leaves_everybody_waiting(guest, monkeypatch):
    people = queue_up(guest, 2)
    with monkeypatch.context() as patch:
        patch.setattr("games.play.rooms.opening.record_all", lambda *_: 1 / 0)
        pair()
    assert not Room.objects.exists()
    pair()
    assert open_seats_held() == {person.id: 1 for person in people}


def test_the_last_seat_goes_to_one(vera, guest):
    path = f"/rooms/{vera.open_room(listed=True)['id']}/join"
    answers = at_once(*(partial(guest().call, "POST", path) for _ in range(6)))
    assert sorted(answer.status for answer in answers) == [200] + [409] * 5
