"""What moderators see of ratings and quick match, and do about cheats."""

import pytest
from django.utils import timezone

from games.core.models import Match
from games.core.tasks import read_journal
from games.lobby.ratings.models import Rating, Rivalry
from games.lobby.ratings.rivalries import Rivalries
from games.lobby.ratings.skill import Finish
from games.staff.models import Action
from tests.lobby.ratings.scenes import duel, establish
from tests.staff.scenes import act, button_to, listed, page
from tests.support.queues import offer_room, quick_match


def test_a_cheat_is_taken_off_the_leaderboards_and_put_back(moderator, vera, oleg):
    def ranked():
        return [row["player"]["id"] for row in vera.get("/leaderboards/duel")["results"]]

    establish(1600, oleg), establish(1500, vera)
    act(moderator, "accounts/player", "unrank", oleg.id, reason="Plays himself")
    assert "left unchanged" in act(moderator, "accounts/player", "unrank", oleg.id)
    duel(oleg, vera)
    read_journal()
    assert ranked() == [vera.id]
    assert listed(moderator, "accounts/player", standing="unranked") == {oleg.id}

    back = button_to("rank_again", page(moderator, f"accounts/player/{oleg.id}/change/"))
    moderator.post(back, {"reason": "A mistake"})
    assert ranked() == [oleg.id, vera.id]
    trail = Action.objects.order_by("id").values_list("kind", "remark__text")
    assert list(trail) == [("unrank", "Plays himself"), ("rank_again", "A mistake")]


def test_pages_show_ratings_quits_and_cooling_down(moderator, vera, oleg, guest):
    room, people = quick_match(vera, oleg)
    oleg.delete(f"/rooms/{room['id']}/seats/{people.index(oleg)}")
    read_journal()
    for _ in range(2):
        offer_room(other := guest(), oleg)
        oleg.delete("/me/ticket")
        other.delete("/me/ticket")
    shown = page(moderator, f"accounts/player/{oleg.id}/change/")
    assert (shown.count(">Quit<"), shown.count(">Did not accept<")) == (1, 2)
    assert ">1469<" in shown and "Cooling down" in shown
    assert "Cooling down" not in page(moderator, f"accounts/player/{vera.id}/change/")
    assert "1500 → 1469" in page(moderator, f"games/match/{room['match_id']}/change/")
    assert "Quick match: duel" in page(moderator, f"games/room/{room['id']}/change/")


def test_rooms_are_filtered_by_kind_and_queue(moderator, vera, oleg, guest):
    private, public = vera.open_room()["id"], vera.open_room(listed=True)["id"]
    rated = quick_match(vera, oleg)[0]
    with_bots = quick_match(guest(), queue="four", bots_after=0)[0]["id"]
    kinds = {
        "private": {private},
        "listed": {public},
        "quick": {rated["id"], with_bots},
        "rated": {rated["id"]},
    }
    assert {kind: listed(moderator, "games/room", kind=kind) for kind in kinds} == kinds
    assert listed(moderator, "games/room", queue="four") == {with_bots}
    assert listed(moderator, "games/match", kind="rated") == {rated["match_id"]}


def test_a_pair_who_throw_matches_is_listed_even_if_one_is_deleted(moderator, vera, oleg, guest):
    honest = guest("Honest")
    duel(vera, honest)
    for _ in range(3):
        duel(vera, oleg)
    read_journal()
    shown = page(moderator, "ratings/rivalry/", q=vera.id)
    assert shown.index("Vera") < shown.index("Oleg") < shown.index("3 : 0")
    assert "Honest" not in shown
    assert listed(moderator, "ratings/rivalry", q="Honest") == set()
    oleg.delete("/me")
    assert "Deleted player" in page(moderator, "ratings/rivalry/", q="Vera")


@pytest.mark.postgresql
@pytest.mark.parametrize(
    ("winners", "matches_each", "suspect"),
    [("0000", 5, False), ("11111", 5, True), ("0101001", 7, False), ("00000", 100, False)],
)
@pytest.mark.django_db
def test_whole_matches_are_suspect_if_one_sided_and_frequent(winners, matches_each, suspect):
    ratings = [Rating.objects.create(queue_id="duel", matches=matches_each) for _ in range(2)]
    met, match = Rivalries(ratings), Match(seq=80, ended_at=timezone.now())
    for winner in winners:
        met.count(ratings, Finish([[1, 2], [2, 1]][int(winner)]), match)
    met.save()
    assert Rivalry.objects.get().suspect == suspect
