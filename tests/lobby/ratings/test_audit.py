"""`durak audit` recomputes the ratings."""

import pytest
from django.db.models import F

from games.core.models import JournalEntry, Participant
from games.core.tasks import read_journal
from games.lobby.ratings import audit
from games.lobby.ratings.models import RatedSeat, Rating, Result, Rung
from tests.lobby.ratings.scenes import duel, rating_of
from tests.review.tampering import durak

pytestmark = pytest.mark.postgresql


@pytest.fixture
def played(vera, oleg, guest, monkeypatch):
    """Three rated duels, each of which depends on the one before. Vera is on the leaderboard."""
    monkeypatch.setattr(audit, "ROWS_PER_BATCH", 2)
    monkeypatch.setattr("games.lobby.ratings.listing.PROVISIONAL_FOR", 1)
    monkeypatch.setattr("games.lobby.ratings.listing.RANKED_AFTER_OPPONENTS", 0)
    vera.post("/me/credentials", {"username": "vera", "password": "a long password"})
    matches = [duel(vera, oleg), duel(oleg, vera), duel(vera, guest())]
    read_journal()
    return matches


def findings(*options):
    status, lines = durak("audit", *options)
    return status, [line[:-1].rpartition("[")[2] for line in lines if line.endswith("]")]


def everything():
    rungs = Rung.objects.exclude(players=0).values("value", "players")
    return [
        list(rows.order_by("id"))
        for rows in (Rating.objects.values(), RatedSeat.objects.values(), rungs)
    ]


def test_true_ratings_pass_even_with_a_player_deleted_and_a_match_unread(played, vera, oleg):
    duel(vera, oleg)
    oleg.delete("/me")
    assert durak("audit") == (0, ["4 matches: 4 good, 0 repaired, 0 bad"])


DAMAGE = {
    "wrong_rating_change": lambda: RatedSeat.objects.filter(before=1500, after=1531).update(mu=9),
    "wrong_rating": lambda: Rating.objects.filter(matches=1).update(value=2000),
    "wrong_ranks": lambda: Rung.objects.update(players=F("players") + 1),
}


@pytest.mark.parametrize("code", DAMAGE)
def test_a_changed_row_is_reported_alone_and_repaired(played, code):
    right = everything()
    DAMAGE[code]()
    damaged = everything()
    assert findings() == findings("--since", "2020-01-01") == (1, [code])
    assert everything() == damaged
    assert findings("--repair") == (0, [code])
    assert everything() == right


def test_a_player_who_is_wrongly_listed_is_taken_off(played, oleg):
    right = everything()
    Rating.objects.filter(player=oleg.id).update(listed=True)
    assert findings() == (1, ["wrong_rating", "wrong_ranks"])
    findings("--repair")
    assert everything() == right


def test_a_repair_carries_through_every_later_match(played, vera):
    was = rating_of(vera).value
    Participant.objects.filter(match=played[0], player=vera.id).update(quit=True, counted=False)
    assert findings("--repair")[1].count("wrong_rating_change") == 3
    assert findings() == (0, [])
    assert rating_of(vera).value < was - 30


def test_a_match_whose_fact_was_lost_is_rated_by_a_repair(vera, oleg):
    match_id = duel(vera, oleg)
    JournalEntry.objects.all().delete()
    assert durak("audit") == (
        1,
        [
            f"{match_id}: BAD: it has finished, and was never rated [not_rated]",
            "1 match: 1 good, 0 repaired, 0 bad",
            "Ratings: 1 bad",
        ],
    )
    assert not Result.objects.exists()
    assert findings("--repair") == (0, ["not_rated"])
    assert rating_of(vera).value == 1531


def test_one_repair_is_enough_while_people_play(played, vera, oleg, monkeypatch):
    Participant.objects.filter(match=played[0], player=vera.id).update(quit=True, counted=False)
    check_ratings, meanwhile = audit._check_ratings, [(vera, oleg)]

    def play_then_check(*arguments):
        while meanwhile:
            duel(*meanwhile.pop())
            read_journal()
        return check_ratings(*arguments)

    monkeypatch.setattr(audit, "_check_ratings", play_then_check)
    findings("--repair")
    assert findings() == (0, [])
