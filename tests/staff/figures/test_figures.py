"""Daily roll-ups, and their page."""

import json
import re

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.staff.figures.models import Day
from games.staff.figures.rolling_up import roll_up
from tests.support.api import start_match
from tests.support.queues import pair
from tests.support.staff import signed_in

pytestmark = pytest.mark.postgresql

PAGE = "/admin/figures/day/"


@pytest.fixture
def story(guest, later):
    """Eight days with no worker. Returns Vera and Oleg, at noon on the ninth."""
    later(days=-8, hours=12 - timezone.now().hour)
    vera, oleg, _idle = guest("Vera"), guest("Oleg"), guest()
    room = start_match(vera, oleg, listed=True, rules={"transfer": True})
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.resign(room["match_id"])
    vera.succeed("PATCH", f"/rooms/{room['id']}", {"listed": False, "rules": {"transfer": False}})
    start_match(vera, mode="same_device")
    later(days=1)
    start_match(vera, mode="computer")
    later(days=6)
    for person in (vera, oleg):
        person.put("/me/ticket", {"queue": "duel"})
        later(seconds=4)
    pair()
    room = {"id": vera.get("/me/ticket")["room_id"]}
    for person in (vera, oleg):
        person.ready(room)
    later(days=1)
    return vera, oleg


def column(name):
    return list(Day.objects.filter(final=True).order_by("date").values_list(name, flat=True))


def test_missed_days_are_filled_in_from_what_is_stored(story):
    roll_up(timezone.now())
    assert column("players") == [2, 1, 0, 0, 0, 0, 0, 2]
    assert column("monthly_players") == [2] * 8
    assert column("new_players") == [3] + [0] * 7
    assert (column("back_after_1"), column("back_after_7")) == ([0, 1] + [0] * 6, [0] * 7 + [2])
    kinds = [{"listed": 1, "same_device": 1}, {"computer": 1}, *[{}] * 5, {"rated": 1}]
    assert column("kinds") == kinds
    assert sorted(json.loads(rules)["transfer"] for rules in column("rules")[0]) == [False, True]
    assert column("waits") == [{}] * 7 + [{"duel": [6, 8]}]
    assert (column("seats")[0], column("quits")[0]) == (2, 1)
    assert not re.search("Vera|Oleg|[0-9a-f]{8}", str(list(Day.objects.values())))


def test_short_turns_reach_the_same_rows_and_a_month_has_30_days(story, later):
    later(days=30)
    roll_up(timezone.now())
    at_once = list(Day.objects.order_by("date").values())
    assert column("monthly_players")[-3:] == [2, 2, 0]  # they last played on the eighth of 38 days
    Day.objects.filter(date__gte=at_once[-4]["date"]).delete()
    for done in (36, 37, 38):
        roll_up(timezone.now(), seconds=0)
        assert len(column("date")) == done
    assert list(Day.objects.order_by("date").values()) == at_once


def test_today_is_recounted_until_it_ends_and_an_erasure_changes_no_ended_day(story, guest, later):
    roll_up(timezone.now())
    ended = list(Day.objects.filter(final=True).order_by("date").values())
    for person in story:
        person.delete("/me")
    start_match(guest(), mode="computer")
    later(minutes=6)
    roll_up(timezone.now())
    assert Day.objects.get(final=False).matches == 1
    later(days=1)
    roll_up(timezone.now())
    *same, latest = Day.objects.filter(final=True).order_by("date").values()
    assert (same, latest["players"], latest["monthly_players"]) == (ended, 1, 1)


def test_the_page_draws_the_roll_ups_and_reads_nothing_else(story, moderator):
    assert "Charts appear once" in moderator.get(PAGE).text
    roll_up(timezone.now(), seconds=0)
    assert "The figures reach" in moderator.get(PAGE).text
    roll_up(timezone.now())
    with CaptureQueriesContext(connection) as queries:
        answer = moderator.get(PAGE, {"days": "a week"})
    assert not [query for query in queries if re.search('"(games|accounts)_', query["sql"])]
    assert answer.text.count("<canvas") == 9
    series = {chart.title: chart.series for chart in answer.context["charts"]}
    assert series["Return, %"] == {
        "After 1 day": [None, 33.3] + [None] * 6,
        "After 7 days": [None] * 7 + [66.7],
    }
    assert series["Quits, %"]["Quits"][:2] == [50, None]
    assert series["Matches by rules"]["A"] == [1, 1, 0, 0, 0, 0, 0, 1]
    assert "A: 2 seats, 36 cards<" in answer.text
    assert signed_in(User.objects.create(is_staff=True)).get(PAGE).status_code == 403
