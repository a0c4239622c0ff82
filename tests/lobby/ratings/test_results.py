"""A finished rated match changes its players' ratings, once."""

from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from games.core.models import Match, Participant
from games.core.tasks import read_journal
from games.lobby.ratings.models import Rating, Result
from games.staff import sanctions
from tests.lobby.ratings.scenes import changes, duel, rating_of
from tests.support.api import play_out, some_move
from tests.support.due import run_due
from tests.support.queues import play_bouts, quick_match

pytestmark = pytest.mark.postgresql


def test_the_journal_rates_a_duel_and_its_room_and_profiles_show_it(vera, oleg):
    room, people = quick_match(vera, oleg)
    assert vera.get(f"/players/{oleg.id}")["ratings"] == []
    people[1].resign(play_bouts(room["match_id"]))
    version = vera.room(room)["version"]
    read_journal()
    after = vera.room(room)
    assert [seat["rating"] for seat in after["seats"]] == [1531, 1469]
    assert after["version"] == version + 1
    assert changes(oleg, room["match_id"]) == [(1500, 1531), (1500, 1469)]
    assert people[1].get(f"/players/{people[0].id}") == {
        **room["seats"][0]["player"],
        "joined_on": timezone.now().date().isoformat(),
        "ratings": [{"queue": "duel", "rating": 1531, "provisional": True, "matches": 1}],
        "trophies": [],
    }


def test_asking_needs_no_worker_and_rates_earlier_matches_first(vera, oleg):
    first, second = duel(vera, oleg), duel(oleg, vera)
    asked = changes(vera, second)
    assert {before for before, _ in asked} == {1531, 1469}
    read_journal()
    order = Result.objects.order_by("id").values_list("match", flat=True)
    assert list(map(str, order)) == [first, second]
    assert changes(vera, second) == asked
    assert rating_of(vera).matches == 2


def test_only_its_players_are_told_and_only_of_a_rated_match_that_finished(
    vera, oleg, guest, resigned
):
    def status(person, match_id):
        return person.call("GET", f"/matches/{match_id}/ratings").status

    room, _ = quick_match(vera, oleg)
    assert status(vera, room["match_id"]) == 404
    oleg.resign(play_bouts(room["match_id"]))
    vera.ready(room)
    rematch = oleg.ready(room)["match_id"]
    oleg.resign(rematch)

    stopped, _ = quick_match(vera, oleg)
    sanctions.close_room(room_id=UUID(stopped["id"]), now=timezone.now())
    read_journal()
    for match_id in (resigned, rematch, stopped["match_id"], uuid4()):
        assert status(vera, match_id) == 404
    assert (status(vera, room["match_id"]), status(guest(), room["match_id"])) == (200, 404)
    assert rating_of(vera).matches == 1


@pytest.mark.parametrize("queue", ["four", "teams"])
def test_a_quitter_at_a_table_loses_most(guest, queue):
    room, people = quick_match(*[guest() for _ in range(4)], queue=queue)
    people[1].delete(f"/rooms/{room['id']}/seats/1")
    stayers = [people[0], *people[2:]]

    def let_the_bot_move(match_id):
        if not any(some_move(person.view(match_id)) for person in stayers):
            run_due(match_id)

    play_out(room["match_id"], *stayers, while_waiting=let_the_bot_move)
    after = [after for _, after in changes(people[1], room["match_id"])]
    assert after[1] < min(1500, after[0], *after[2:])
    seats = people[0].get(f"/matches/{room['match_id']}/ratings")["results"]
    assert [seat["quit"] for seat in seats] == [False, True, False, False]


@pytest.mark.parametrize("when", ["in play", "before it is rated", "after"])
def test_deleting_an_account_changes_nobody_elses_rating(vera, oleg, when):
    match_id = play_bouts(quick_match(vera, oleg)[0]["match_id"])
    if when != "in play":
        oleg.resign(match_id)
    if when == "after":
        read_journal()
    oleg.delete("/me")
    read_journal()
    assert (rating_of(vera).value, Rating.objects.get(player=None).value) == (1531, 1469)
    assert vera.call("GET", f"/players/{oleg.id}").status == 404


def test_a_damaged_match_holds_up_no_other(vera, oleg):
    damaged, sound = duel(vera, oleg), duel(vera, oleg)
    Match.objects.filter(pk=damaged).update(head="0" * 64)
    Participant.objects.update(counted=True)
    read_journal()
    assert str(Result.objects.get().match_id) == sound
