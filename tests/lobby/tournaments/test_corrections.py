"""Voids, bans, removals and erasure, before and after the end."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.staff import sanctions
from tests.lobby.tournaments.scenes import trophies, work
from tests.review.tampering import durak
from tests.support.queues import play_bouts

pytestmark = pytest.mark.postgresql


@pytest.fixture
def field(arena, vera, oleg, guest):
    """Vera has beaten Oleg twice, Oleg has beaten Ivan, and then Ivan has beaten Olga."""
    ivan, olga = guest("Ivan"), guest("Olga")
    matches = [arena.duel(*two) for two in [(vera, oleg), (vera, oleg), (oleg, ivan), (ivan, olga)]]
    yield matches, [vera, oleg, ivan, olga]
    assert durak("audit")[0] == 0


def places(people):
    return [rank for person in people for _, rank in trophies(person) or [(None, None)]]


def announced(arena):
    both = arena.events("tournament.ended") + arena.events("tournament.corrected")
    return [[row["points"] for row in event["standings"]] for event in both]


def test_a_void_moves_points_and_trophies_at_once_and_the_feed_says_so(arena, backend, field):
    matches, people = field
    arena.finish()
    assert places(people) == [1, 2, 3, None]
    for match_id in [*matches[:2], matches[0]]:
        backend.post(f"/matches/{match_id}/void", {"reason": "A program"})
    assert arena.standings[:2] == [(1, "Oleg", 2, 1), (2, "Ivan", 2, 2)]
    assert places(people) == [None, 1, 2, None]
    assert announced(arena) == [[4, 2, 2, 0], [2, 2, 2, 0], [2, 2, 0, 0]]
    assert len(arena.events("tournament.ended")) == 1


def test_a_match_voided_before_it_is_scored_never_counts(arena, backend, vera, oleg):
    oleg.resign(match_id := play_bouts(arena.start(vera, oleg)["match_id"]))
    backend.post(f"/matches/{match_id}/void", {"reason": "A program"})
    work()
    assert [row[2:] for row in arena.standings] == [(0, 0), (0, 0)]


def test_a_ban_takes_places_and_trophies_for_as_long_as_it_lasts(arena, backend, later, field):
    _, [vera, *others] = field
    arena.finish()
    until = (timezone.now() + timedelta(days=1)).isoformat()
    backend.put(f"/players/{vera.id}/ban", {"until": until})
    assert [row[:2] for row in arena.standings] == [(1, "Oleg"), (2, "Ivan"), (3, "Olga")]
    assert places(others) == [1, 2, None]
    assert backend.get(f"/players/{vera.id}")["trophies"] == []
    assert (
        backend.get("/leaderboards/duel?season=current")["results"][0]["player"]["name"] == "Oleg"
    )
    later(days=1)
    sanctions.end_spent_bans(timezone.now())
    assert places([vera, *others]) == [1, 2, 3, None]
    assert announced(arena) == [[4, 2, 2, 0], [2, 2, 0], [4, 2, 2, 0]]


def test_somebody_taken_off_the_leaderboards_plays_but_is_not_ranked(arena, vera, oleg):
    sanctions.unrank(player_id=UUID(vera.id), now=timezone.now())
    arena.queue(vera)
    assert arena.shown["players"] == 0
    arena.duel(vera, oleg)
    assert arena.standings == [(1, "Oleg", 0, 1)]
    assert vera.get(f"{arena.path}/standings?around=me")["results"] == []
    sanctions.rank_again(player_id=UUID(vera.id), now=timezone.now())
    assert arena.standings[0] == (1, "Vera", 2, 1)


def test_erasure_frees_a_place_before_the_end_but_changes_no_result(arena, field):
    _, [vera, oleg, ivan, _] = field
    vera.delete("/me")
    arena.finish()
    oleg.delete("/me")
    assert [row[:2] for row in arena.standings] == [(2, "Ivan"), (3, "Olga")]
    assert places([ivan]) == [2] and announced(arena) == [[2, 2, 0]]


def test_a_banned_cheat_does_not_get_a_place_back_by_being_erased(arena, backend, field):
    _, [vera, oleg, *_] = field
    arena.finish()
    backend.put(f"/players/{vera.id}/ban", {})
    backend.delete(f"/players/{vera.id}")
    backend.post(f"/matches/{field[0][0]}/void", {"reason": "A program"})
    assert places([oleg]) == [1]
