"""A void gives back a match's points, once."""

from uuid import uuid4

import pytest
from django.db.models import F

from games.core.tasks import read_journal
from games.lobby.ratings.models import RatedSeat, Rating, Void
from games.staff.models import Action
from tests.integration.backend import Backend, new_key
from tests.lobby.ratings.scenes import duel, establish, rating_of
from tests.review.tampering import durak
from tests.staff.scenes import act, page
from tests.support.queues import quick_match

pytestmark = pytest.mark.postgresql

WHY = {"reason": "Played by a program"}


@pytest.fixture
def backend(db):
    return Backend(token=new_key())


def gain(person, match_id):
    seat = person.get(f"/matches/{match_id}/ratings")["results"][person.view(match_id)["you"]]
    return seat["after"] - seat["before"]


def test_it_undoes_one_match_once_and_the_audit_agrees_before_and_after_more(
    backend, vera, oleg, guest
):
    first, nina = duel(vera, oleg), guest()
    record, second = vera.get(f"/matches/{first}/record"), duel(nina, vera)
    for _ in range(2):
        assert backend.post(f"/matches/{first}/void", WHY)["voided"]
    assert (rating_of(oleg).value, rating_of(oleg).matches, rating_of(oleg).opponents) == (
        1500,
        0,
        0,
    )
    read_journal()
    assert gain(vera, second) == rating_of(vera).value - 1500 < 0
    assert durak("audit")[0] == 0

    third = duel(oleg, vera)
    assert gain(oleg, third) == rating_of(oleg).value - 1500
    was = rating_of(vera).value
    backend.post(f"/matches/{second}/void", WHY)
    assert rating_of(vera).value == was - gain(vera, second)
    assert durak("audit")[0] == 0

    seats = [vera.get(f"/matches/{each}/ratings")["results"] for each in (first, third)]
    assert [[seat["voided"] for seat in each] for each in seats] == [[True] * 2, [False] * 2]
    assert vera.get(f"/matches/{first}/record") == record
    told = [event["data"] for event in backend.events() if event["type"] == "match.voided"]
    assert told == [{"match_id": first, **WHY}, {"match_id": second, **WHY}]
    assert Action.objects.filter(kind="void").count() == 2


def test_the_audit_finds_a_void_whose_points_did_not_go_back(backend, vera, oleg):
    backend.post(f"/matches/{duel(vera, oleg)}/void", WHY)
    Rating.objects.filter(player=vera.id).update(mu=F("mu") + 31, value=1531)
    assert durak("audit")[0] == 1
    durak("audit", "--repair")
    assert rating_of(vera).value == 1500


def test_the_leaderboard_follows(backend, vera, oleg):
    establish(1500, vera, matches=20), establish(1580, oleg, matches=20)
    _, match_id = duel(vera, oleg), duel(vera, oleg)
    read_journal()
    assert vera.get("/leaderboards/duel/me")["rank"] == 1
    backend.post(f"/matches/{match_id}/void", WHY)
    assert vera.get("/leaderboards/duel/me")["rank"] == 2


def test_only_an_ended_match_can_be_voided_and_an_unrated_one_moves_nothing(
    backend, vera, oleg, resigned
):
    def asked(match_id, body=WHY):
        return backend.call("POST", f"/matches/{match_id}/void", body)

    assert asked(quick_match(vera, oleg)[0]["match_id"]).problem == (409, "match_in_play")
    assert (asked(uuid4()).status, asked(resigned, {}).status) == (404, 400)
    assert asked(resigned).body["voided"]
    assert {rating.value for rating in Rating.objects.all()} == {1500}


def test_staff_void_one_match_or_all_of_a_cheats_recent_ones(moderator, vera, oleg, guest):
    nina = guest()
    own, honest = [duel(vera, oleg), duel(vera, nina), duel(vera, oleg)], duel(nina, oleg)
    read_journal()
    act(moderator, "games/match", "void", own[0])
    assert "undone" in page(moderator, f"games/match/{own[0]}/change/")
    assert "Void recent matches" in page(moderator, f"accounts/player/{vera.id}/change/")
    act(moderator, "accounts/player", "void", vera.id)
    assert {str(void.match_id) for void in Void.objects.all()} == set(own)
    assert (rating_of(vera).value, rating_of(nina).value) == (1500, 1500 + gain(nina, honest))
    assert "Void recent matches" not in page(moderator, f"accounts/player/{vera.id}/change/")
    assert durak("audit")[0] == 0


def test_voided_wins_over_newcomers_make_room_for_real_ones(backend, vera, guest):
    for match_id in [duel(vera, guest()) for _ in range(4)]:
        backend.post(f"/matches/{match_id}/void", WHY)
    assert (rating_of(vera).value, rating_of(vera).played_at) == (1500, None)
    assert gain(vera, duel(vera, guest())) > 20
    assert durak("audit")[0] == 0


def test_a_repair_of_a_voided_seat_leaves_later_matches_alone(backend, vera, oleg):
    backend.post(f"/matches/{duel(vera, oleg)}/void", WHY)
    duel(vera, oleg)
    read_journal()
    right = rating_of(vera).value
    RatedSeat.objects.filter(result__match__void__isnull=False).update(after=F("after") + 50)
    durak("audit", "--repair")
    assert (rating_of(vera).value, durak("audit")[0]) == (right, 0)


def test_a_player_pages_through_their_own_changes_and_sees_the_void(
    vera, oleg, backend, monkeypatch
):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 1)
    won, lost = duel(vera, oleg), duel(oleg, vera)
    read_journal()
    backend.post(f"/matches/{won}/void", WHY)
    first = vera.get("/me/rating-changes")
    second = vera.get(f"/me/rating-changes?cursor={first['next_cursor']}")
    assert [
        (each["match_id"], each["after"] > each["before"], each["voided"])
        for each in first["results"] + second["results"]
    ] == [(lost, False, False), (won, True, True)]
    assert second["next_cursor"] is None
