from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from django.utils import timezone

from games.social import friendships
from games.staff import sanctions
from tests.support.api import start_match
from tests.support.threads import at_once


def standing(person):
    rows = person.get("/me/friends")["results"]
    return [(row["player"]["name"], row["status"], row["online"]) for row in rows]


def ask(person, other):
    return person.call("PUT", f"/me/friends/{other.id}")


def test_asking_accepting_and_parting_can_each_be_sent_twice(vera, oleg):
    assert {ask(vera, oleg).body["status"] for _ in range(2)} == {"asked"}
    assert (standing(vera), standing(oleg)) == (
        [("Oleg", "asked", None)],
        [("Vera", "asking", None)],
    )
    assert {ask(oleg, vera).body["status"] for _ in range(2)} == {"friend"}
    assert standing(vera) == [("Oleg", "friend", False)]
    for _ in range(2):
        oleg.delete(f"/me/friends/{vera.id}")
    assert standing(vera) == standing(oleg) == []
    ask(vera, oleg)
    assert standing(oleg) == [("Vera", "asking", None)]


def test_oneself_and_nobody_are_refused(vera):
    assert ask(vera, vera).problem == (400, "invalid")
    assert vera.call("PUT", f"/me/friends/{uuid4()}").problem == (404, "not_found")


def test_a_declined_request_looks_sent_for_a_week_and_then_arrives(vera, oleg, later):
    sent = ask(vera, oleg).body
    oleg.delete(f"/me/friends/{vera.id}")
    later(days=6)
    assert (ask(vera, oleg).body, standing(oleg)) == (sent, [])
    oleg.delete(f"/me/friends/{vera.id}")  # which cannot reach a request that never came
    assert standing(vera) == [("Oleg", "asked", None)]
    later(days=1)
    ask(vera, oleg)
    assert standing(oleg) == [("Vera", "asking", None)]


def test_whoever_declined_can_change_their_mind(vera, oleg):
    ask(vera, oleg)
    oleg.delete(f"/me/friends/{vera.id}")
    ask(vera, oleg)
    assert ask(oleg, vera).body["status"] == "friend"


def test_a_block_ends_it_and_the_blocked_is_not_told(friends):
    vera, oleg = friends
    vera.put(f"/me/blocks/{oleg.id}")
    assert standing(vera) == standing(oleg) == []
    assert (ask(oleg, vera).body["status"], standing(vera)) == ("asked", [])
    assert ask(vera, oleg).problem == (409, "blocked")


def test_a_banned_players_request_is_off_the_list_until_the_ban_ends(friends, guest, later):
    (vera, oleg), anna, ivan = friends, guest("Anna"), guest("Ivan")
    ask(anna, vera), ask(ivan, vera)
    now = timezone.now()
    for person, until in [(oleg, None), (ivan, None), (anna, now + timedelta(hours=1))]:
        sanctions.ban(player_id=person.id, until=until, reason="spam", now=now)
    assert standing(vera) == [("Oleg", "friend", False)]
    later(hours=1)
    assert standing(vera) == [("Anna", "asking", None), ("Oleg", "friend", False)]


def test_requests_are_limited_but_answers_are_not(vera, guest, rate_limits):
    others = [guest() for _ in range(21)]
    assert [ask(vera, other).status for other in others] == [200] * 20 + [429]
    assert ask(vera, others[0]).status == 200
    ask(others[-1], vera)
    assert ask(vera, others[-1]).body["status"] == "friend"


def test_lists_have_an_end(vera, oleg, guest, monkeypatch):
    monkeypatch.setattr(friendships, "MOST_FRIENDS", 1)
    monkeypatch.setattr(friendships, "MOST_REQUESTS", 1)
    ask(vera, oleg)
    assert ask(vera, guest()).problem == (409, "too_many_friends")
    assert ask(guest(), oleg).status == 200
    assert standing(oleg) == [("Vera", "asking", None)]


@pytest.mark.django_db(transaction=True)
def test_two_who_ask_at_once_are_friends(vera, oleg):
    at_once(*[partial(ask, vera, oleg), partial(ask, oleg, vera)] * 2)
    assert standing(vera) + standing(oleg) == [("Oleg", "friend", False), ("Vera", "friend", False)]


@pytest.mark.django_db(transaction=True)
def test_a_block_against_an_acceptance_leaves_no_friendship(guest):
    for _ in range(5):
        vera, oleg = guest(), guest()
        ask(vera, oleg)
        at_once(partial(ask, oleg, vera), partial(vera.put, f"/me/blocks/{oleg.id}"))
        assert standing(vera) == []


def test_recent_people_come_once_each_and_latest_first(vera, oleg, guest):
    anna, ivan, gone = guest("Anna"), guest("Ivan"), guest()
    for other in (oleg, anna, ivan, gone, oleg):
        room = start_match(vera, other, rules={"seats": 3}, bots=["easy"])
    vera.put(f"/me/blocks/{ivan.id}")
    gone.delete("/me")
    met = vera.get("/me/recent")["results"]
    assert [each["player"]["name"] for each in met] == ["Oleg", "Anna"]
    assert met[0]["room_id"] == room["id"]
