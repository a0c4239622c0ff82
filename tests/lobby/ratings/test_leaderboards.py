"""Who is on a leaderboard, and at which rank."""

from datetime import timedelta
from random import Random
from uuid import UUID

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.tokens import create_token
from games.staff import sanctions
from tests.lobby.ratings.scenes import changes, duel, establish
from tests.support.api import App

pytestmark = pytest.mark.postgresql


def board(person, query=""):
    results = person.get(f"/leaderboards/duel{query}")["results"]
    return [(row["rank"], row["player"]["id"]) for row in results]


def test_every_page_and_every_window_has_the_true_ranks(vera, monkeypatch):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 4)
    random = Random(3)
    values = [random.choice((-20, 1500, 1500, 1500, 1501, 1900)) for _ in range(21)]
    joined = [(value, establish(value)) for value in values]
    right = list(enumerate((key for _, key in sorted(joined, key=lambda it: -it[0])), start=1))

    seen, query = [], ""
    while query is not None:
        seen += board(vera, query)
        cursor = vera.get(f"/leaderboards/duel{query}")["next_cursor"]
        query = cursor and f"?cursor={cursor}"
    assert seen == right
    for rank, key in right:
        own = App(token=create_token(player=Player.objects.get(pk=key), now=timezone.now()))
        assert board(own, "?around=me") == right[max(0, rank - 3) :][:4]


def test_it_leaves_out_guests_the_provisional_and_the_idle(vera, oleg, later):
    establish(1900, guest=True), establish(1900, matches=9), establish(1900, days_ago=31)
    fading = establish(1800, days_ago=29)
    establish(1600, vera)
    assert board(vera, "?around=me") == board(oleg) == [(1, fading), (2, vera.id)]
    assert board(oleg, "?around=me") == []
    later(days=2)
    assert board(vera, "?around=me") == [(1, vera.id)]


def test_a_guest_joins_it_by_registering_and_a_newcomer_by_a_tenth_match(vera, oleg):
    establish(1510, vera, guest=True), establish(1500, oleg, matches=9)
    vera.post("/me/credentials", {"username": "vera", "password": "a long password"})
    assert board(vera) == [(1, vera.id)]
    changes(oleg, duel(oleg, vera))
    assert board(vera, "?around=me") == [(1, oleg.id), (2, vera.id)]


@pytest.mark.parametrize("ending", ["lapses", "is lifted"])
def test_a_ban_keeps_a_player_off_until_it(vera, later, ending):
    rogue, now = establish(1900), timezone.now()
    establish(1500, vera)
    sanctions.ban(player_id=UUID(rogue), until=now + timedelta(hours=1), reason="", now=now)
    assert board(vera, "?around=me") == [(1, vera.id)]
    if ending == "lapses":
        later(hours=1)
    else:
        sanctions.lift_ban(player_id=UUID(rogue), now=now)
    assert board(vera, "?around=me") == [(1, rogue), (2, vera.id)]


def test_those_below_a_deleted_player_move_up(vera, oleg):
    establish(1900, oleg), establish(1500, vera)
    oleg.delete("/me")
    assert board(vera, "?around=me") == [(1, vera.id)]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("DUEL?around=Me", 200),
        ("chess", 404),
        ("duel?around=you", 400),
        ("duel?cursor=1500", 400),
        (f"duel?cursor=1500_{'9' * 30}", 400),
    ],
)
def test_what_may_be_asked(vera, path, status):
    assert vera.call("GET", f"/leaderboards/{path}").status == status
