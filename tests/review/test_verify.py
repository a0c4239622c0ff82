import json
import sys

import pytest

from api_schema.bodies import MOST_RECORD_BYTES
from games.proof import isolated
from games.review import verification
from tests.signed_records import resealed


@pytest.fixture
def record(vera, resigned):
    return vera.get(f"/matches/{resigned}/record")


def verdict_on(stranger, data, query=""):
    raw = data if isinstance(data, bytes) else json.dumps(data).encode()
    answer = stranger.call("POST", f"/verify{query}", raw=raw)
    assert answer.status == 200
    return answer.body


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_this_servers_record_holds_however_it_was_saved(stranger, record, encoding):
    verdict = verdict_on(stranger, json.dumps(record, indent=2).encode(encoding))
    assert (verdict["valid"], verdict["signed_here"]) == (True, True)
    assert verdict["established"]["result"] == record["result"]


def test_a_forgery_that_holds_is_not_signed_here(stranger, record):
    verdict = verdict_on(stranger, resealed(record | {"match": "\ud800"}))
    assert (verdict["valid"], verdict["signed_here"]) == (True, False)


def test_naming_this_servers_key_is_not_enough(stranger, record):
    key = record["signature"]["public_key"]
    resealed(record)["signature"]["public_key"] = key
    verdict = verdict_on(stranger, record)
    assert (verdict["code"], verdict["signed_here"]) == ("bad_signature", False)


def test_a_changed_entry_is_named(stranger, record):
    record["log"][2]["by"] = "clock"
    verdict = verdict_on(stranger, record)
    assert (verdict["status"], verdict["code"], verdict["seq"]) == (1, "broken_chain", 3)


def test_a_head_can_be_required(stranger, record):
    assert verdict_on(stranger, record, f"?head={record['log'][1]['hash']}")["valid"]
    assert verdict_on(stranger, record, f"?head={'0' * 64}")["code"] == "head_not_found"


@pytest.mark.parametrize("data", [b"", b"\xff\x00\xfe", b"[" * 5000, b"{}"], ids=len)
def test_what_is_no_record_is_unreadable(stranger, data):
    assert verdict_on(stranger, data)["status"] == 2


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(stranger, record):
    largest = json.dumps(record).encode().ljust(MOST_RECORD_BYTES)
    assert verdict_on(stranger, largest)["valid"]
    refusal = stranger.call("POST", "/verify", raw=largest + b" ")
    assert refusal.problem == (413, "too_large")
    assert "durak verify" in refusal.body["detail"]


def test_the_longest_match_on_offer_fits_when_indented(record):
    per_entry = len(json.dumps({"log": record["log"]}, indent=4)) / len(record["log"])
    most_hands, entries_in_a_long_hand = 6 * 19 + 1, 350
    assert most_hands * entries_in_a_long_hand * per_entry < MOST_RECORD_BYTES


def test_a_child_gives_the_same_verdicts_and_this_process_parses_nothing(
    stranger, record, monkeypatch
):
    cases = [
        (json.dumps(record).encode(), f"?head={record['log'][1]['hash']}"),
        (json.dumps(record).encode(), f"?head={'0' * 64}"),
        (json.dumps(resealed(record | {"match": "\ud800"})).encode(), ""),
    ]
    here = [verdict_on(stranger, *case) for case in cases]
    assert [(each["valid"], each["signed_here"]) for each in here] == [(1, 1), (0, 0), (1, 0)]
    monkeypatch.setattr(verification, "MOST_BYTES_IN_PROCESS", 10)
    monkeypatch.delattr(isolated, "load")
    assert [verdict_on(stranger, *case) for case in cases] == here


def test_a_child_that_is_late_is_given_up(stranger, record, monkeypatch):
    monkeypatch.setattr(verification, "MOST_BYTES_IN_PROCESS", 10)
    monkeypatch.setattr(verification, "CHILD_SECONDS", 0)
    answer = stranger.call("POST", "/verify", record)
    assert answer.problem == (503, "unavailable")
    assert "durak verify" in answer.body["detail"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a child's memory")
def test_a_file_of_brackets_cannot_take_much_memory(stranger, monkeypatch):
    monkeypatch.setattr(isolated, "MOST_MEMORY_BYTES", 48 * 2**20)
    verdict = verdict_on(stranger, b"[" + b"[]," * 10**6 + b"0]")
    assert "too many parts" in verdict["message"]


def test_verifications_are_limited(stranger, rate_limits):
    statuses = [stranger.call("POST", "/verify", raw=b"{}").status for _ in range(61)]
    assert statuses == [200] * 60 + [429]
