"""What earns points, and a place on the leaderboard."""

from itertools import combinations

import pytest

from games.core.tasks import read_journal
from tests.lobby.ratings.scenes import duel, establish, rating_of
from tests.review.tampering import durak
from tests.support.queues import play_bouts, quick_match


def register(person):
    person.post("/me/credentials", {"username": f"u{person.id[:8]}", "password": "a long password"})
    return person


def outcome(person, match_id):
    """The others' after the asker's own: `(points, forfeit, withheld)`."""
    seats = person.get(f"/matches/{match_id}/ratings")["results"]
    seats.sort(key=lambda seat: seat["seat"] != person.view(match_id)["you"])
    return [(seat["after"] - seat["before"], seat["forfeit"], seat["withheld"]) for seat in seats]


@pytest.mark.parametrize("way", ["resign", "leave"])
@pytest.mark.parametrize(("bouts", "won"), [(0, 0), (2, 0), (3, 31)])
def test_giving_up_before_the_third_bout_is_over_earns_nothing(vera, oleg, way, bouts, won):
    room, people = quick_match(vera, oleg)
    match_id = play_bouts(room["match_id"], bouts)
    if way == "resign":
        oleg.resign(match_id)
    else:
        oleg.delete(f"/rooms/{room['id']}/seats/{people.index(oleg)}")
    assert outcome(vera, match_id) == [(won, not won, 0), (-31, not won, 0)]
    assert (rating_of(vera).matches, rating_of(oleg).matches) == (bool(won), 1)
    assert durak("audit")[0] == 0


@pytest.mark.parametrize(("bouts", "rating", "matches"), [(0, 1500, 0), (3, 1600, 12)])
def test_an_account_fed_by_fresh_ones_gains_little_and_is_not_ranked(
    vera, guest, bouts, rating, matches
):
    register(vera)
    for _ in range(12):
        last = duel(vera, guest(), bouts)
    read_journal()
    points, _, withheld = outcome(vera, last)[0]
    assert (points, withheld > 0) == (0, bool(bouts))
    own = vera.get("/leaderboards/duel/me")
    assert (own["rating"], own["matches"], own["rank"]) == (rating, matches, None)
    assert own["needs"]["known_opponents"] == 5
    assert vera.get("/leaderboards/duel")["results"] == []
    assert durak("audit")[0] == 0


def test_six_newcomers_who_play_each_other_twice_are_all_ranked(guest, monkeypatch):
    monkeypatch.setattr("games.lobby.grouping.FIRST_GAP", 1000)
    people = [register(guest()) for _ in range(6)]
    for one, other in combinations(people, 2):
        duel(one, other)
    for one, other in combinations(people, 2):
        duel(other, one)
    read_journal()
    ranks = {person.get("/leaderboards/duel/me")["rank"] for person in people}
    assert ranks == {1, 2, 3, 4, 5, 6}
    assert durak("audit")[0] == 0


def test_known_opponents_are_counted_before_a_player_has_enough_matches(vera, guest):
    establish(1500, known := guest())
    for _ in range(2):
        duel(vera, known)
    read_journal()
    assert vera.get("/leaderboards/duel/me")["needs"] == {
        "account": True,
        "matches": 8,
        "known_opponents": 4,
        "recent_match": False,
    }


def test_somebody_who_has_not_played_or_has_stopped_is_told_so(vera, oleg):
    establish(1700, oleg, days_ago=31)
    new, idle = (person.get("/leaderboards/DUEL/me") for person in (vera, oleg))
    assert (new["rating"], new["rank"], new["needs"]["matches"]) == (1500, None, 10)
    assert [name for name, needed in idle["needs"].items() if needed] == ["recent_match"]
    assert vera.call("GET", "/leaderboards/chess/me").status == 404


def test_a_forfeit_does_not_bring_an_idle_player_back_to_the_board(vera, oleg):
    establish(1600, vera, days_ago=31)
    duel(vera, oleg, bouts=0)
    read_journal()
    assert vera.get("/leaderboards/duel/me")["needs"]["recent_match"]
