"""Codes, links, ids and dates, as people really paste and type them."""

from argparse import ArgumentTypeError
from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from limits import parse

from accounts import limits
from games.core.models import Match
from games.play.rooms.invite_codes import read_invite_code
from games.review.management.bulk import moment
from tests.staff.scenes import report
from tests.support.api import App, start_match
from tests.support.pasting import mangled

pytestmark = pytest.mark.postgresql

CODE = "0123456789012345"
ID = "7d3f5a52-2c1b-4e0e-8a44-91c6b7e0d2f3"
TOKEN = "00c0ffee12345678deadbeef9abcdef0"


def test_an_invite_is_found_by_its_code(vera, oleg):
    room = vera.open_room()
    for typed in mangled(room["invite"]["code"]):
        assert App().get(f"/invites/{quote(typed)}")["host_name"] == "Vera", ascii(typed)
    link = quote(f"{room['invite']['url']}/", safe="")
    assert App().get(f"/invites/{link}")["host_name"] == "Vera"
    assert oleg.post(f"/invites/{link}/join")["id"] == room["id"]


@pytest.mark.parametrize(
    "typed",
    [
        f"Join me at 8: HTTPS://10.0.0.7:8000/I/{CODE}/. 2 seats left",
        f"https://durak.test/i/{CODE}?click=1111222233334444",
        f"https://away.test/?to=https%3A%2F%2Fdurak.test%2Fi%2F{CODE}&h=1111222233334444",
        f"[durak.test/i/{CODE}](https://durak.test/i/{CODE})",
        "0123.4567.8901.2345",
    ],
)
def test_an_invite_code_is_read_from_its_link(typed):
    assert read_invite_code(typed) == CODE


def test_a_mistyped_invite_is_explained_and_counts_as_a_guess(vera, rate_limits, monkeypatch):
    code = vera.open_room()["invite"]["code"]
    monkeypatch.setitem(limits.RATES, "failed_invites", parse("4/day"))
    for typed in (code[1:], f"{code}7", f"O{code[1:]}", f"{code},{CODE}"):
        answer = App().call("GET", f"/invites/{typed}")
        assert answer.problem == (404, "not_found")
        assert answer.body["detail"] == "An invite code has 16 digits."
        assert answer.body["errors"][0]["code"] == "malformed"
    assert App().call("GET", f"/invites/{code}.").problem == (429, "rate_limited")


def test_a_shared_match_is_found_by_its_token(vera, oleg):
    match_id = start_match(vera, oleg)["match_id"]
    vera.resign(match_id)
    share = vera.put(f"/matches/{match_id}/share")
    token, link = share["token"], quote(share["url"], safe="")
    for typed in (*map(quote, mangled(token)), link):
        assert App().get(f"/shares/{typed}")["id"] == match_id, typed
    assert App().get(f"/shares/{link}/record")["match"] == match_id
    assert App().call("GET", f"/shares/{token}/nothing").status == 404
    cut_short = App().call("GET", f"/shares/{token[:-1]}")
    assert (cut_short.status, cut_short.body["errors"][0]["code"]) == (404, "malformed")


def test_an_id_in_a_body_may_be_its_link(vera, oleg):
    room = start_match(vera, oleg)
    link = f"https://durak.test/play/{room['id'].upper()}."
    assert report(vera, oleg, room, room_id=link).status == 201
    assert report(vera, oleg, room, room_id=room["id"][:-1]).problem == (400, "invalid")


@pytest.mark.parametrize(("page", "key"), [("i", CODE), ("r", TOKEN), ("play", ID), ("replay", ID)])
def test_a_mangled_address_leads_to_the_clean_one(client, page, key):
    clean = f"/{page}/{key}"
    assert client.get(clean).status_code == 200
    addresses = [f"/{page}/{quote(typed)}" for typed in mangled(key) if typed != key]
    for address in (*addresses, f"{clean}/", f"{clean}/).", clean.upper()):
        answer = client.get(f"{address}?at=3")
        assert (answer.status_code, answer.get("Location")) == (302, f"{clean}?at=3"), address
    assert "<html" in client.get(clean[:-1]).text  # the page says that it leads nowhere


@pytest.mark.parametrize(
    ("address", "leads_to"),
    [("/Rules", "/rules"), ("/verify/.", "/verify"), ("/rules/x", None), ("/play", None)],
)
def test_so_does_a_plain_pages(client, address, leads_to):
    answer = client.get(address)
    assert (answer.status_code, answer.get("Location")) == (302 if leads_to else 404, leads_to)


@pytest.mark.parametrize(
    ("typed", "day_and_hour"),
    [
        ("2026-02-01", (1, 0)),
        ("20260201", (1, 0)),
        ("20260201T090000+0200", (1, 7)),
        ("2026-02-01T09", (1, 9)),
        ("2026-W05-7", (1, 0)),
        ("“2026/2/1”.", (1, 0)),
        ("\u200e٢٠٢٦\u2011٠٢\u2011٠١ ", (1, 0)),
        ("２０２６－０２－０１\u00a0９：００", (1, 9)),
        ("2026-02-01, 09:00 UTC", (1, 9)),
        ("2026-02-01t09:00:00z", (1, 9)),
        ("2026-02-01 02:00", (1, 2)),
        ("2026-02-01T09:00+02:00", (1, 7)),
        ("2026-02-01T09+02", (1, 7)),
        ("2026-02-01 09+02:00", (1, 7)),
        ("20260201T09-0500", (1, 14)),
        ("2026-02-01T09:00:00.000 02:00", (1, 7)),
        ("2026-02-01 09:00  0200", (1, 7)),
        ("2026-02-01T22:00\u221205:00", (2, 3)),
    ],
)
def test_a_date_is_read_however_it_was_typed(typed, day_and_hour):
    assert moment(typed) == datetime(2026, 2, *day_and_hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2026", "year first"),
        ("1.2.26 09:00", "year first"),
        ("26-02-01", "year first"),
        ("2026-02-30", "no such date"),
        ("0001-01-01T00:00+05:00", "no such date"),
        ("2026-02-01+02:00", "such as"),
        ("2026-02-01 09.30", "such as"),
        ("2026-02-01 9:00 PM", "such as"),
        ("Tuesday", "such as"),
        ("1800011501000", "such as"),
        ("1800011501000.5", "such as"),
        ("1800011501000000", "such as"),
        ("2026020109000", "such as"),
        ("20260201+02:00", "such as"),
        ("20260201T09.30", "such as"),
        ("2026-02-01T0930.5", "such as"),
        ("2026-02-01 09-15", "such as"),
        ("2026.02.01.10", "such as"),
        ("2026-02-01T09:00+02:99", "such as"),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ArgumentTypeError, match=cause):
        moment(typed)


def test_history_reads_dates_in_the_same_way(vera):
    match_id = start_match(vera, mode="computer")["match_id"]
    Match.objects.update(created_at=datetime(2026, 2, 1, 8, tzinfo=UTC))

    [found] = vera.get("/matches?since=2026-02-01T09:00+02:00&until=2026/2/2.")["results"]
    assert found["id"] == match_id
    [fault] = vera.call("GET", "/matches?until=01/02/2026").body["errors"]
    assert fault["field"] == "until" and "year first" in fault["detail"]
    assert vera.call("GET", "/matches?since=1800011501000").problem == (400, "invalid")
