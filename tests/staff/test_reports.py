from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.staff.models import Meeting, Report
from tests.staff.scenes import lobby, report
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql


def test_a_report_keeps_the_name_as_it_was(vera, oleg):
    room = lobby(vera, oleg)
    answer = report(vera, oleg, room, reason="name", note="Look at it")
    oleg.succeed("PATCH", "/me", {"name": "An angel"})

    assert answer.status == 201
    row = Report.objects.get(pk=answer.body["id"])
    assert (row.name, row.reason, row.note, row.status) == ("Oleg", "name", "Look at it", "open")


def test_people_who_met_only_in_a_lobby_can_report_each_other_after_one_has_left(vera, oleg):
    room = lobby(vera, oleg)
    oleg.delete(f"/rooms/{room['id']}/seats/1")

    assert report(vera, oleg, room).status == 201
    assert report(oleg, vera, room).status == 201


def test_an_opponent_from_a_past_match_can_be_reported(vera, oleg):
    room = start_match(vera, oleg)
    oleg.resign(room["match_id"])
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.delete(f"/rooms/{room['id']}/seats/0")

    assert report(vera, oleg, room).status == 201


def test_only_someone_met_in_that_room_can_be_reported(vera, oleg, guest):
    room, stranger, latecomer = lobby(vera, oleg), guest(), guest()
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    latecomer.join(room)

    assert report(stranger, vera, room).problem == (404, "not_found")
    assert report(vera, stranger, room).problem == (404, "not_found")
    assert report(latecomer, oleg, room).problem == (404, "not_found")
    assert report(vera, oleg, oleg.open_room()).problem == (404, "not_found")
    assert report(vera, oleg, room, player_id=str(uuid4())).problem == (404, "not_found")
    assert report(vera, vera, room).problem == (400, "invalid")
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    "fault", [{"reason": "luck"}, {"note": "x" * 1001}, {"note": "a\0b"}, {"room_id": 7}, {"x": 1}]
)
def test_a_faulty_report_names_its_field(vera, oleg, fault):
    answer = report(vera, oleg, lobby(vera, oleg), **fault)

    assert answer.problem == (400, "invalid")
    assert [error["field"] for error in answer.body["errors"]] == list(fault)


def test_repeats_merge_until_the_report_is_closed(vera, oleg):
    room = lobby(vera, oleg)
    ids = {report(vera, oleg, room, note=note).body["id"] for note in ("One", "One", None, "Two")}

    row = Report.objects.get()
    assert (ids, row.times, row.note) == ({str(row.id)}, 4, "One\n\nTwo")
    Report.objects.update(status="dismissed")
    assert report(vera, oleg, room).body["id"] not in ids


def test_reports_are_rate_limited(vera, oleg, rate_limits):
    room = lobby(vera, oleg)

    assert [report(vera, oleg, room).status for _ in range(21)] == [201] * 20 + [429]
    assert report(oleg, vera, room).status == 201


def test_a_name_can_be_reported_from_anywhere_and_is_acted_on_like_any_other(vera, oleg, moderator):
    body = {"player_id": oleg.id, "reason": "name"}
    [report_id] = {vera.post("/reports", body)["id"] for _ in range(2)}
    refused = vera.call("POST", "/reports", body | {"reason": "cheating"})
    assert [error["field"] for error in refused.body["errors"]] == ["room_id"]
    shown = moderator.get(f"/admin/moderation/report/{report_id}/change/").text
    assert "Reset name" in shown and "Close room" not in shown


def test_neither_a_report_nor_an_erasure_reads_the_journal(vera, oleg):
    room = lobby(vera, oleg)
    with CaptureQueriesContext(connection) as queries:
        assert report(vera, oleg, room).status == 201
        oleg.delete("/me")
    assert not [query for query in queries if 'FROM "games_journal"' in str(query["sql"])]


def test_an_upgrade_keeps_the_meetings_that_were_still_in_the_journal(vera, oleg, guest):
    room = lobby(vera, oleg, gone := guest(), preset="table")
    gone.delete("/me")
    Meeting.objects.all().delete()
    migration = import_module("games.staff.migrations.0008_unread_meetings")
    migration.store_unread_meetings(apps, SimpleNamespace(connection=connection))
    assert (Meeting.objects.count(), report(vera, oleg, room).status) == (1, 201)
