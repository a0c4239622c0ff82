"""Scheduling and cancelling tournaments, and removing a player."""

from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import Permission, User
from django.utils import timezone

from accounts.models import Player
from games.lobby.tournaments.models import Tournament
from games.staff.models import Action
from tests.lobby.conftest import backend
from tests.lobby.tournaments.conftest import arena, mid_month
from tests.lobby.tournaments.scenes import trophies, work
from tests.staff.scenes import act, button_to, listed, page
from tests.support.staff import signed_in

__all__ = ["arena", "backend", "mid_month"]

pytestmark = pytest.mark.postgresql

MODEL = "tournaments/tournament"


def schedule(staff, **fields):
    """Returns the form's errors, by field."""
    form = {"title_en": "Evening", "queue": "duel", "minutes": 60, "every_days": 0}
    form |= {"day": timezone.now().date(), "time": "19:00", "zone": "Asia/Tbilisi"}
    response = staff.post(f"/admin/{MODEL}/add/", form | fields)
    return {} if response.status_code == 302 else response.context["form"].errors


def coming(person):
    return [
        (each["starts_at"][8:16], each["status"]) for each in person.get("/tournaments")["results"]
    ]


def trail():
    return list(
        Action.objects.exclude(moderator="test").order_by("id").values_list("kind", flat=True)
    )


def test_a_form_sent_twice_schedules_one_whose_title_stays_text(moderator, vera):
    assert (
        schedule(moderator, title_en="<b>Cup</b>")
        == schedule(moderator, title_en="<b>Cup</b>")
        == {}
    )
    made = Tournament.objects.get()
    assert made.starts_at == datetime(timezone.now().year, 3, 10, 15, tzinfo=UTC)
    for path in (
        f"{MODEL}/",
        f"{MODEL}/{made.id}/change/",
        f"{MODEL}/confirm/cancel/?id={made.id}",
    ):
        shown = moderator.get(f"/admin/{path}").text
        assert "&lt;b&gt;Cup" in shown and "<b>Cup" not in shown
    assert (
        listed(moderator, MODEL, q="cup")
        == listed(moderator, MODEL, status="upcoming")
        == {str(made.id)}
    )
    act(moderator, MODEL, "cancel", made.id)
    assert coming(vera) == [] and trail() == ["schedule", "cancel"]


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ({"title_en": " "}, "title_en"),
        ({"time": "15:59"}, "time"),
        ({"day": "9999-12-31"}, "day"),
        ({"day": "0001-01-01"}, "time"),
        ({"zone": "../etc"}, "zone"),
        ({"minutes": 721}, "minutes"),
    ],
)
def test_bad_terms_are_refused(moderator, fields, wrong):
    assert list(schedule(moderator, **fields)) == [wrong] and not Tournament.objects.exists()


def test_a_series_always_has_its_next_until_it_is_stopped(moderator, vera, later):
    assert schedule(moderator, every_days=1) == schedule(moderator, every_days=1) == {}
    work()
    assert coming(vera) == [("10T15:00", "upcoming")]
    later(hours=3)
    work()
    assert coming(vera) == [("10T15:00", "running"), ("11T15:00", "upcoming")]
    act(moderator, MODEL, "cancel", Tournament.objects.latest("starts_at").id)
    later(days=3, hours=2)
    work()
    assert coming(vera) == [("14T15:00", "upcoming")]
    moderator = signed_in(User.objects.get(username="anna"))
    assert "Every day at 19:00 in Asia/Tbilisi" in page(moderator, f"{MODEL}/")
    act(moderator, MODEL, "stop_series", Tournament.objects.earliest("starts_at").id)
    later(days=2)
    work()
    assert coming(vera) == [] and trail() == ["schedule", "cancel", "stop_series"]


def test_a_removed_player_is_out_until_put_back(moderator, arena, vera, oleg):
    def press(kind, path):
        moderator.post(button_to(kind, page(moderator, path)), {"reason": "Cheating"})

    arena.duel(vera, oleg)
    arena.duel(oleg, vera)
    room = arena.offer(vera, oleg)
    press("disqualify", f"{MODEL}/{arena.id}/change/")
    assert arena.standings == [(1, "Oleg", 2, 2)] and oleg.room(room)["status"] == "closed"
    vera.delete(f"{arena.path}/entry")
    assert arena.ask(vera).problem == (409, "disqualified")
    arena.finish()
    assert (trophies(vera), trophies(oleg)) == ([], [("tournament", 1)])
    press("reinstate", f"accounts/player/{vera.id}/change/")
    assert (trophies(vera), trophies(oleg)) == ([("tournament", 1)], [("tournament", 2)])
    assert len(listed(moderator, "games/room", q=arena.id, kind="tournament")) == 3
    assert "Put a player back in a tournament" in page(moderator, "moderation/action/", q=arena.id)


def test_the_page_says_where_a_leaders_points_came_from(moderator, arena, vera, oleg, guest):
    Player.objects.filter(pk=oleg.id).update(created_at=datetime(2020, 1, 1, tzinfo=UTC))
    for loser, bouts in [(oleg, 3), (oleg, 7), (guest(), 3)]:
        arena.duel(vera, loser, bouts)
    shown = page(moderator, f"{MODEL}/{arena.id}/change/")
    assert shown.count("Earned beside") == 1
    assert "beside 2 other players. New accounts: 1. Very short matches: 2" in shown


def test_looking_is_not_enough_to_schedule_or_cancel(arena):
    user = User.objects.create(username="viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_tournament"))
    viewer = signed_in(user)
    assert "confirm/" not in page(viewer, f"{MODEL}/{arena.id}/change/")
    for path in ("add/", f"confirm/cancel/?id={arena.id}"):
        assert viewer.post(f"/admin/{MODEL}/{path}", {"reason": "No"}).status_code == 403
