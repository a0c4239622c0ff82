"""Scheduling, and giving lost time back."""

from datetime import UTC, date, datetime, time, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from games.core import outages
from games.core.models import Outage
from games.lobby.tournaments.models import Series
from games.lobby.tournaments.scheduling import next_start
from games.staff.notices import switch_maintenance
from tests.lobby.tournaments.scenes import Arena, work


def minutes_of(arena):
    start, end = (datetime.fromisoformat(arena.shown[name]) for name in ("starts_at", "ends_at"))
    return (end - start) / timedelta(minutes=1)


def maintenance(on):
    switch_maintenance(on=on, moderator="anna", reason="", now=timezone.now())


def test_maintenance_gives_back_what_fell_within_it(backend, later, vera):
    arena = Arena(backend, later, starts_in=600)
    maintenance(on=True)
    later(minutes=100)
    work()
    assert (arena.shown["status"], minutes_of(arena)) == ("running", 150)
    later(minutes=5)
    maintenance(on=False)
    later(minutes=59)
    assert arena.ask(vera).status == 200, "before any sweep has moved the end"
    later(minutes=1)
    work()
    assert (arena.shown["status"], minutes_of(arena)) == ("finished", 155)


def test_outages_that_overlap_count_once_and_one_after_the_end_not_at_all(arena, later):
    start = timezone.now()
    for since, until in [(10, 20), (15, 30), (16, 17), (75, 85), (95, 200)]:
        times = {"since": since, "until": until}
        Outage.objects.create(**{name: start + timedelta(minutes=it) for name, it in times.items()})
    later(minutes=200)
    work()
    assert (arena.shown["status"], minutes_of(arena)) == ("finished", 90)


def test_it_does_not_end_while_the_server_is_down(arena, later, vera):
    def report():
        outages.report_node(node, "web", timezone.now(), interrupted=False)

    node = uuid4()
    later(minutes=50)
    report()
    later(minutes=30)
    work()  # the worker is back first
    assert arena.shown["status"] == "running"
    report()
    assert arena.ask(vera).status == 200
    work()
    assert minutes_of(arena) == 90


def test_the_same_terms_are_one_tournament_and_a_reference_names_one(backend, later):
    arena = Arena(backend, reference="cup")
    later(hours=2)
    assert backend.post("/tournaments", arena.terms)["id"] == arena.id
    other = arena.terms | {"starts_at": timezone.now().isoformat()}
    assert backend.call("POST", "/tournaments", other).problem == (409, "reference_reused")
    backend.delete(arena.path)
    assert backend.post("/tournaments", other)["id"] != arena.id


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("minutes", 0, "min_value"),
        ("minutes", 721, "max_value"),
        ("starts_at", "2020-01-01", "past"),
        ("starts_at", "9999-12-31T23:59", "too_far"),
        ("queue", "chess", "invalid_choice"),
        ("title", {"de": "Pokal"}, "invalid"),
        ("title", ["Cup"], "invalid"),
        ("title", {"en": " \u200b"}, "blank"),
        ("title", "Cup\x00", "control_character"),
        ("title", "C" * 81, "max_length"),
    ],
)
def test_bad_terms_are_refused(arena, backend, field, value, code):
    [fault] = backend.call("POST", "/tournaments", arena.terms | {field: value}).body["errors"]
    assert (fault["field"], fault["code"]) == (field, code)


@pytest.mark.parametrize(
    ("at", "every_days", "after", "start"),
    [
        (time(19), 1, "2027-03-26 17:00", "2027-03-27 17:00"),
        (time(19), 1, "2027-03-27 17:00", "2027-03-28 16:00"),  # summer time has begun
        (time(3, 30), 1, "2027-03-27 17:00", "2027-03-28 01:30"),  # a time that it skips
        (time(3, 30), 1, "2027-10-30 17:00", "2027-10-31 00:30"),  # and one that comes twice
        (time(3, 30), 1, "2027-10-31 00:30", "2027-11-01 01:30"),
        (time(19), 7, "2027-03-02 00:00", "2027-03-08 17:00"),
    ],
)
def test_a_series_keeps_to_the_clocks_of_its_zone(at, every_days, after, start):
    series = Series(first_day=date(2027, 3, 1), every_days=every_days, time=at, zone="Europe/Kyiv")
    after, start = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (after, start))
    assert next_start(series, after) == start
