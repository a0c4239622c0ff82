"""`durak audit` recomputes points, standings and trophies."""

import pytest
from django.db.models import F

from games.lobby.ratings.models import Result
from games.lobby.standings import audit
from games.lobby.standings.models import Rung, Score, Standing
from tests.lobby.ratings.scenes import changes, duel
from tests.lobby.ratings.test_audit import findings

pytestmark = pytest.mark.postgresql


@pytest.fixture
def played(arena, vera, oleg, guest, monkeypatch):
    """A finished arena, one of whose winners has since been erased."""
    monkeypatch.setattr(audit, "ROWS_PER_BATCH", 2)
    gone = guest()
    for two in [(vera, oleg), (gone, oleg), (vera, gone)]:
        arena.duel(*two)
    arena.finish()
    gone.delete("/me")


def everything():
    scores = Score.objects.values_list("match", "standing", "seat", "points", "proven")
    return set(scores), list(Standing.objects.order_by("id").values())


def raise_points_everywhere():
    Score.objects.update(points=2)
    Standing.objects.update(points=F("matches") * 2)


@pytest.mark.parametrize(
    ("tamper", "code"),
    [
        (raise_points_everywhere, "wrong_points"),
        (lambda: Score.objects.filter(standing__player__name="Vera").delete(), "wrong_points"),
        (lambda: Score.objects.update(proven=True), "wrong_points"),
        (lambda: Standing.objects.filter(points=0).update(points=9), "wrong_standing"),
        (lambda: Standing.objects.filter(points=4).update(listed=False), "wrong_standing"),
        (lambda: Standing.objects.filter(points=0).update(trophy=1), "wrong_trophy"),
        (lambda: Rung.objects.update(players=7), "wrong_ranks"),
        (lambda: Standing.objects.update(trophy=None), "wrong_trophy"),
    ],
)
def test_tampering_is_found_and_mended(played, tamper, code):
    right = everything()
    assert findings() == (0, [])
    tamper()
    status, codes = findings()
    assert status == 1 and code in codes
    assert findings("--repair")[0] == 0
    assert findings() == (0, []) and everything() == right


def test_a_match_that_is_about_to_be_scored_is_no_fault(vera, oleg):
    changes(vera, duel(vera, oleg))
    assert Result.objects.exists() and not Score.objects.exists()
    assert findings() == (0, [])
