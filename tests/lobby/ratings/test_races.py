"""Ratings under real threads."""

from functools import partial
from uuid import UUID

import pytest
from django.db import transaction

from games.core.store.rooms import hold_room
from games.core.tasks import read_journal
from games.lobby.ratings.models import Rating, Result
from games.lobby.ratings.tasks import tend_ratings
from tests.lobby.ratings.scenes import changes, duel, establish
from tests.review.tampering import durak
from tests.support.processes import needs_postgresql
from tests.support.queues import quick_match
from tests.support.threads import at_once

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]


def test_workers_players_and_an_erasure_at_once_rate_each_match_once(guest):
    people = [guest() for _ in range(4)]
    ring = list(zip(people, [*people[1:], people[0]], strict=True))
    played = [(winner, duel(winner, loser)) for winner, loser in ring * 2]
    asks = [partial(changes, *each) for each in played if each[0] is not people[0]]
    at_once(read_journal, read_journal, partial(people[0].delete, "/me"), *asks)
    read_journal()
    assert Result.objects.count() == 8
    assert list(Rating.objects.values_list("matches", flat=True)) == [4] * 4
    assert durak("audit") == (0, ["8 matches: 8 good, 0 repaired, 0 bad"])


def test_registering_during_a_tenth_match_gets_a_player_listed(vera, oleg):
    establish(1500, vera, matches=9, guest=True)
    match_id = duel(vera, oleg)
    account = {"username": "vera", "password": "a long password"}
    at_once(partial(vera.post, "/me/credentials", account), partial(changes, oleg, match_id))
    assert [row["rank"] for row in vera.get("/leaderboards/duel?around=me")["results"]] == [1]


@needs_postgresql
def test_a_locked_room_holds_up_no_rating_and_is_told_later(vera, oleg):
    room, people = quick_match(vera, oleg)
    people[1].resign(room["match_id"])
    with transaction.atomic():
        hold_room(UUID(room["id"]))
        at_once(read_journal)
        assert Result.objects.exists()
    assert [seat["rating"] for seat in vera.room(room)["seats"]] == [1500, 1500]
    tend_ratings()
    assert [seat["rating"] for seat in vera.room(room)["seats"]] == [1500, 1469]  # a forfeit
