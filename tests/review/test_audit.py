from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from benchmarks.support.stock import stock
from games.core.models import LogEntry, Match, SigningKey
from games.core.store import archive, read
from games.core.store.loaded import derived_columns
from games.proof.signing import public_key_of
from games.review import audit, tasks
from tests.review.tampering import copy_entry, durak, entry, rechain, row, snapshot, tampering
from tests.support.api import start_match
from tests.support.due import run_due
from tests.support.processes import sqlite_only

FOREIGN_KEY = "0b" * 32
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
WRONG_COLUMNS = {
    "status": "playing",
    "seq": 3,
    "head": "0" * 64,
    "together": [0, 1],
    "turn": 1,
    "checkpoints": [[2, 0]],
    "scorecard": [[1, 0, "resigned"]],
    "moved_at": LONG_AGO,
    "ended_at": None,
}


@pytest.fixture
def duel(db):
    """The id of a finished duel, stored among others."""
    return stock(3)[0]


def last_seq(match_id):
    return row(match_id).get().seq


def assert_caught(match_id, code, seq, *options):
    """It alone is named, its fault is recorded, and `--repair` leaves it as it is."""
    before = snapshot(match_id)
    status, [line, _] = durak("audit", "--repair", *options)
    assert status == 1
    assert line.startswith(f"{match_id}: BAD: {f'entry {seq}: ' if seq else ''}")
    assert line.endswith(f"[{code}]")
    stored = row(match_id).get()
    assert (stored.audit_fault.partition(":")[0], stored.audit_seq) == (code, seq)
    assert stored.seed[:20] not in line + stored.audit_fault
    assert snapshot(match_id) == before


def swap(match_id):
    for old, new in ((7, 9999), (8, 7), (9999, 8)):
        copy_entry(match_id, old, seq=new)
        entry(match_id, old).delete()


def insert(match_id):
    for seq in range(last_seq(match_id), 5, -1):
        copy_entry(match_id, seq, seq=seq + 1)
        entry(match_id, seq).delete()
    copy_entry(match_id, 5, seq=6)


def illegal_but_rechained(match_id):
    entry(match_id, 2).update(seat=1 - entry(match_id, 2).get().seat)
    rechain(match_id, signing_key=FOREIGN_KEY)


def rewritten(signing_key):
    def tamper(match_id):
        entry(match_id, 4).update(by="clock")
        rechain(match_id, signing_key=signing_key)

    return tamper


def new_header(match_id):
    row(match_id).update(header=row(match_id).get().header.replace('["",""]', '["ab",""]'))


TAMPERINGS = {
    "change a card": (lambda id: entry(id, 2).update(cards="2C"), "broken_chain", 2),
    "change a time": (lambda id: entry(id, 11).update(at="yesterday"), "broken_chain", 11),
    "drop an entry": (lambda id: entry(id, 9).delete(), "out_of_sequence", 9),
    "drop the log": (lambda id: LogEntry.objects.filter(match=id).delete(), "cut_short", 1),
    "swap entries": (swap, "broken_chain", 7),
    "insert an entry": (insert, "broken_chain", 6),
    "add an entry in front": (lambda id: copy_entry(id, 1, seq=0), "out_of_sequence", 1),
    "rechain an illegal move": (illegal_but_rechained, "illegal_move", 2),
    "rechain": (rewritten(None), "bad_signature", None),
    "rechain and sign": (rewritten(FOREIGN_KEY), "wrong_signer", None),
    "erase the signature": (lambda id: row(id).update(signature=""), "unsigned", None),
    "change the header": (new_header, "broken_chain", 1),
    "wreck the header": (lambda id: row(id).update(header="\x1b[2J"), "not_json", None),
    "change the seed": (lambda id: row(id).update(seed="1" * 64), "wrong_secret", None),
    "wreck the seed": (lambda id: row(id).update(seed="ab" * 20), "wrong_secret", None),
}


def test_honest_matches_pass_and_only_ended_ones_are_marked(resigned, second_hand):
    assert durak("audit") == (0, ["2 matches: 2 good, 0 repaired, 0 bad"])
    assert row(resigned).get().audited_at and not row(second_hand).get().audited_at


@pytest.mark.parametrize("name", TAMPERINGS)
def test_tampering_is_caught_where_it_happened(duel, name):
    tamper, code, seq = TAMPERINGS[name]
    with tampering():
        tamper(duel)
    assert_caught(duel, code, seq)


def test_an_entry_added_after_the_end_is_caught(duel):
    seq = last_seq(duel) + 1
    with tampering():
        copy_entry(duel, 1, seq=seq)
        rechain(duel)
    assert_caught(duel, "illegal_move", seq)


def test_one_match_cannot_pass_for_another(db):
    victim, donor = stock(2)
    columns, log = snapshot(donor)
    with tampering():
        LogEntry.objects.filter(match=victim).delete()
        LogEntry.objects.bulk_create(LogEntry(**fields | {"match_id": victim}) for fields in log)
        row(victim).update(**{name: columns[name] for name in columns if "id" not in name})
    assert_caught(victim, "wrong_match", None)


def test_a_cut_log_is_not_laundered_even_if_its_row_is_made_to_fit(duel):
    match = read.load(duel)
    [tenth] = read.entries(duel, after=9, upto=10)
    fitting = derived_columns(read.position_at(match, 10), tenth)
    with tampering():
        LogEntry.objects.filter(match=duel, seq__gt=10).delete()
        row(duel).update(**fitting)
    assert_caught(duel, "cut_short", 11)


def test_a_cut_log_of_a_match_in_play_is_not_laundered(second_hand):
    with tampering():
        entry(second_hand, 3).delete()
    assert_caught(second_hand, "cut_short", 3)
    row(second_hand).update(seq=2)
    assert_caught(second_hand, "head_not_found", None)


def test_pinned_keys_catch_a_forger_who_lists_their_own(duel, settings):
    with tampering():
        rewritten(FOREIGN_KEY)(duel)
    SigningKey.objects.create(public_key=public_key_of(FOREIGN_KEY), first_used_at=LONG_AGO)
    assert durak("audit")[0] == 0
    assert_caught(duel, "wrong_signer", None, "--key", public_key_of(settings.DURAK_SIGNING_KEY))


@sqlite_only  # PostgreSQL keeps to its types
@pytest.mark.parametrize("column", ["games_match SET seq", "games_entry SET cards"])
def test_a_value_of_the_wrong_type_does_not_stop_the_audit(duel, column):
    key = "id" if "games_match" in column else "match_id"
    with tampering(), connection.cursor() as cursor:
        cursor.execute(f"UPDATE {column} = x'ff' WHERE {key} = %s", [duel.hex])
    status, lines = durak("audit")
    assert (status, lines[-1]) == (1, "3 matches: 2 good, 0 repaired, 1 bad")


def test_every_derived_column_has_a_case(duel):
    [last] = read.entries(duel, after=last_seq(duel) - 1, upto=last_seq(duel))
    assert derived_columns(read.load(duel).position, last).keys() == WRONG_COLUMNS.keys()


@pytest.mark.parametrize("column", WRONG_COLUMNS)
def test_a_wrong_column_is_named_and_then_repaired(duel, column):
    columns, log = snapshot(duel)
    row(duel).update(**{column: WRONG_COLUMNS[column]})
    complaint = f"the log disagrees with {column} [wrong_column]"

    status, lines = durak("audit")
    assert (status, lines[0]) == (1, f"{duel}: BAD: {complaint}")
    assert snapshot(duel)[0][column] == WRONG_COLUMNS[column]
    status, lines = durak("audit", "--repair")
    assert (status, lines[0]) == (0, f"{duel}: repaired: {complaint}")
    assert snapshot(duel) == (columns | {"revision": 2}, log)
    assert row(duel).get().audit_fault == ""


def test_a_repaired_match_in_play_goes_on(vera):
    match_id = start_match(vera, mode="computer")["match_id"]
    while (view := vera.view(match_id))["hand"]["turn"] == 0 or view["seq"] == 1:
        vera.move(view) if view["hand"]["turn"] == 0 else run_due(match_id)
    row(match_id).update(seq=1, head=entry(match_id, 1).get().hash, due_at=None, sweep_at=None)

    assert durak("audit")[0] == 1
    assert row(match_id).get().audit_seq == 2
    assert durak("audit", "--repair")[0] == 0
    stored = row(match_id).get()
    assert stored.sweep_at and (stored.audited_at, stored.audit_seq) == (None, None)
    run_due(match_id, late_by=timedelta(seconds=1))  # a bot that throws in would wait a little
    assert vera.view(match_id)["seq"] == view["seq"] + 1


def test_a_repair_reaches_a_process_that_had_cached_the_wrong_score(vera, second_hand):
    right = vera.view(second_hand)
    row(second_hand).update(scorecard=[[1, 0, "resigned"]])
    read.forget_all()
    cached = read.load(UUID(second_hand)).position
    assert vera.view(second_hand) != right

    assert durak("audit", "--repair")[0] == 0
    read.remember(UUID(second_hand), cached)  # as any other process still has it
    assert read.load(UUID(second_hand)).state.scorecard[0].durak == 1


def test_a_move_between_reading_a_row_and_its_log_is_no_fault(oleg, second_hand, monkeypatch):
    rows_in_batches = archive.rows_in_batches

    def overtaken(*args, **options):
        for rows in rows_in_batches(*args, **options):
            oleg.resign(second_hand)
            yield rows

    monkeypatch.setattr(archive, "rows_in_batches", overtaken)
    assert durak("audit") == (0, ["1 match: 1 good, 0 repaired, 0 bad"])
    assert row(second_hand).get().audited_at


def test_batches_are_bounded_and_miss_nothing(db, monkeypatch):
    ids = stock(7)
    Match.objects.update(ended_at=LONG_AGO)
    monkeypatch.setattr(archive, "MATCHES_PER_BATCH", 4)
    monkeypatch.setattr(archive, "ENTRIES_PER_BATCH", 150)
    for order in ("id", "ended_at"):
        batches = list(archive.in_batches(Match.objects.all(), by=order))
        assert [stored.id for batch in batches for stored in batch] == sorted(ids)
        assert max(sum(len(stored.log) for stored in batch) for batch in batches) <= 150


def test_since_takes_the_matches_played_since(duel, second_hand):
    row(second_hand).update(created_at=LONG_AGO)
    yesterday = (timezone.now() - timedelta(days=1)).date().isoformat()
    assert durak("audit", "--since", yesterday) == (0, ["1 match: 1 good, 0 repaired, 0 bad"])


@pytest.mark.parametrize("options", [("--since", "Tuesday"), ("--key", "abc")])
def test_a_bad_option_is_refused(options):
    with pytest.raises(CommandError, match=r"such as|expected"):
        durak("audit", *options)


def test_the_regular_task_audits_each_ended_match_once(second_hand, monkeypatch, caplog):
    good, bad, later = stock(3)
    Match.objects.update(audited_at=None)
    with tampering():
        entry(bad, 5).delete()
    monkeypatch.setattr(audit, "MOST_PER_TURN", 2)

    tasks.audit()
    assert (row(good).get().audit_fault, row(bad).get().audit_seq) == ("", 5)
    assert f"Match {bad} failed its audit: entry 5" in caplog.text
    first_time = row(good).get().audited_at
    assert first_time and not row(later).get().audited_at

    tasks.audit()
    assert row(good).get().audited_at == first_time
    assert str(Match.objects.get(audited_at=None).id) == second_hand
