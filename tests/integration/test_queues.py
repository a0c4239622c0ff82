"""The operator's own queues."""

import pytest

from games.lobby.ratings.models import Rating
from games.staff.models import Action
from tests.lobby.tournaments.scenes import Arena
from tests.support.queues import offer_room, pair, quick_match

FIXED = (409, "rules_fixed")


def titles(person, language):
    listed = person.call("GET", "/queues", headers={"Accept-Language": language}).body["results"]
    return [each["title"] for each in listed]


def test_a_queue_is_made_once_and_keeps_what_a_change_leaves_out(backend, stranger):
    terms = {
        "title": {"EN": " Quick\n duel ", "ru": "Блиц"},
        "rules": {"deck": 24},
        "bots_after": 5,
    }
    made = backend.put("/queues/Blitz", terms)
    assert backend.put("/queues/blitz", terms) == made == stranger.get("/queues")["results"][-1]
    assert (made["name"], made["turn_seconds"], made["gated"]) == ("blitz", 30, False)
    assert titles(stranger, "ru")[::4] == ["Дуэль", "Блиц"]
    assert titles(stranger, "uk")[::4] == ["Дуель", "Quick duel"]

    changed = backend.put("/queues/blitz", {"title": "Blitz", "turn_seconds": 10})
    assert changed == made | {"title": "Blitz", "turn_seconds": 10}
    assert (
        backend.put("/queues/blitz", {"title": "Blitz", "bots_after": None})["bots_after"] is None
    )
    trail = list(Action.objects.order_by("id").values_list("kind", "moderator"))
    assert trail[1:] == [("add_queue", "key:coins"), *[("change_queue", "key:coins")] * 2]


def test_a_rated_match_or_a_tournament_fixes_the_rules(backend, vera, oleg):
    def change(queue, deck):
        return backend.call("PUT", f"/queues/{queue}", {"title": "New", "rules": {"deck": deck}})

    quick_match(vera, oleg)
    arena = Arena(backend, queue="four")
    assert change("duel", 52).problem == change("four", 52).problem == FIXED
    backend.delete(arena.path)
    assert change("duel", 36).status == change("four", 52).status == 200


@pytest.mark.parametrize(
    ("name", "terms", "field"),
    [
        ("q" * 33, {}, "name"),
        ("q", {"title": None}, "title"),
        ("q", {"rules": {"penalty_limit": 3}}, "rules.penalty_limit"),
        ("q", {"rules": {"teams": True}}, "rules.teams"),
        ("q", {"turn_seconds": 5}, "turn_seconds"),
        ("q", {"pass_seconds": 1}, "pass_seconds"),
        ("q", {"bots_after": 301}, "bots_after"),
    ],
)
def test_bad_terms_are_refused(backend, name, terms, field):
    answer = backend.call("PUT", f"/queues/{name}", {"title": "Q"} | terms)
    assert [fault["field"] for fault in answer.body["errors"]] == [field]


def test_a_queues_wait_for_bots_applies_to_tickets_that_give_none(backend, vera, oleg, later):
    vera.put("/me/ticket", {"queue": "four"})
    backend.put("/queues/four", {"title": "Four", "bots_after": 10})
    assert oleg.put("/me/ticket", {"queue": "four", "bots_after": 20})["bots_after"] == 20
    later(seconds=9)
    pair()
    assert [vera.get("/me/ticket")[name] for name in ("bots_after", "status")] == [10, "waiting"]
    later(seconds=1)
    pair()
    room = vera.room({"id": vera.get("/me/ticket")["room_id"]})
    assert sum(seat["bot"] == "standard" for seat in room["seats"]) == 3 and not room["rated"]
    assert oleg.get("/me/ticket")["status"] == "waiting"


@pytest.mark.parametrize(
    ("rating", "level"), [(1400, "easy"), (1450, "standard"), (1700, "expert"), (1800, "master")]
)
def test_the_bot_is_of_the_level_nearest_the_rating(vera, rating, level):
    Rating.objects.create(player_id=vera.id, queue_id="duel", value=rating)
    seats = offer_room(vera, bots_after=0)["seats"]
    assert [(seat["bot"], seat["rating"]) for seat in seats if not seat["player"]] == [
        (level, None)
    ]
