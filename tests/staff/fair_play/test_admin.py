"""A flag's pages, and what a moderator does from them."""

import html
import re

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.lobby.ratings.models import Void
from games.staff.fair_play.feeding import Diet
from games.staff.fair_play.models import Examination, Flag
from games.staff.fair_play.sparing import Mercy
from games.staff.models import Action
from tests.staff.fair_play.scenes import examined, forfeit, go_round
from tests.staff.scenes import act, button_to, listed, page
from tests.support.staff import signed_in

pytestmark = pytest.mark.postgresql

FLAGS = "fair_play/flag"


@pytest.fixture
def flag(vera, oleg):
    examined(vera, match_id := forfeit(vera, oleg), hard=100, agreed=88)
    examined(oleg, match_id, hard=50, agreed=10)
    go_round(vera, oleg)
    return Flag.objects.get()


def shown(staff, flag):
    return page(staff, f"{FLAGS}/{flag.id}/change/")


def test_a_flag_is_shown_beside_what_is_usual_and_wherever_it_matters(moderator, flag, vera):
    text = shown(moderator, flag)
    assert text.index("88% (88 of 100)") < text.index("20% (10 of 50)")
    assert f"/admin/games/match/{flag.match_ids[0]}/change/" in text
    assert 'data-count="1"' in text
    for path in ("", f"accounts/player/{vera.id}/change/"):
        assert f"/admin/{FLAGS}/{flag.id}/change/" in page(moderator, path)
    assert listed(moderator, FLAGS, q="vera", kind="engine") == {str(flag.id)}
    assert listed(moderator, FLAGS, q="oleg") == set()


def test_voiding_closes_it_once_and_can_go_on_to_all_recent_matches(moderator, flag, vera, oleg):
    other = forfeit(vera, oleg)
    these, recent = map(
        html.unescape, re.findall(r'href="([^"]*/void/[^"]*)', shown(moderator, flag))
    )
    for _ in range(2):
        moderator.post(these, {"reason": "Master"})
    flag.refresh_from_db()
    assert (flag.status, flag.closed_by) == ("resolved", Action.objects.get(flag_id=flag.id))
    assert [str(void.match_id) for void in Void.objects.all()] == flag.match_ids
    assert "Void these matches" not in shown(moderator, flag)
    moderator.post(recent, {"reason": "Master"})
    assert Void.objects.filter(match=other).exists()


@pytest.mark.parametrize(
    ("kind", "status"),
    [("ban", "resolved"), ("resolve_flag", "resolved"), ("dismiss_flag", "dismissed")],
)
def test_a_closed_flag_comes_back_only_on_new_matches(moderator, flag, vera, oleg, kind, status):
    moderator.post(button_to(kind, shown(moderator, flag)), {"reason": "Seen", "length": "day"})
    go_round(vera)
    assert Flag.objects.get().status == status and Action.objects.get().kind == kind
    assert "left unchanged" in act(moderator, FLAGS, "dismiss_flag", flag.id)
    if kind == "dismiss_flag":
        examined(vera, match_id := forfeit(vera, oleg), hard=100, agreed=90)
        go_round(vera)
        assert Flag.objects.get(status="open").match_ids == [match_id]


def test_every_kind_is_shown_with_no_query_for_each_row_and_is_erased(moderator, flag, vera, oleg):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            shown(moderator, flag), page(moderator, f"{FLAGS}/"), page(moderator, "")
        return len(captured)

    with_one = queries()
    flag.match_ids.append(forfeit(vera, oleg))
    flag.save()
    evidence = {
        "fed": Diet(30, 9, 27, 27, 27, 0)._asdict(),
        "sparing": Mercy(8, 8, 40, 2)._asdict() | {"chances_back": 0, "spared_back": 0},
    }
    fed, sparing = (
        Flag.objects.create(
            player_id=oleg.id,
            other_id=vera.id,
            queue_id="duel",
            kind=kind,
            evidence=counts,
            match_ids=flag.match_ids,
            raised_at=timezone.now(),
        )
        for kind, counts in evidence.items()
    )
    assert queries() == with_one
    assert "90% (27 of 30)" in shown(moderator, fed)

    vera.delete("/me")
    assert "Deleted player" in shown(moderator, sparing)
    oleg.delete("/me")
    assert not Flag.objects.exists() and not Examination.objects.exists()


def test_flags_need_their_permission(flag, vera):
    user = User.objects.create(username="limited", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_player"))
    staff = signed_in(user)
    assert staff.get(f"/admin/{FLAGS}/{flag.id}/change/").status_code == 403
    assert FLAGS not in page(staff, "") + page(staff, f"accounts/player/{vera.id}/change/")
