from contextlib import contextmanager
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from games.core.models import LogEntry, Match, Room
from games.core.store import read, triggers
from games.core.store.loaded import BrokenLog
from games.core.store.write import Overtaken
from games.engine.moves import Move
from games.play.matches import moves
from games.play.matches.commit import commit, commit_together
from games.play.matches.inputs import MoveRequest, read_move
from games.play.matches.moves import decide_on_copy
from tests.support.api import play_out, some_move, start_match
from tests.support.processes import sqlite_only


@contextmanager
def statements():
    sent = []

    def note(execute, sql, *arguments):
        sent.append(sql)
        return execute(sql, *arguments)

    with connection.execute_wrapper(note):
        yield sent


@pytest.fixture
def ended(vera, oleg):
    match_id = start_match(vera, oleg)["match_id"]
    vera.resign(match_id)
    return UUID(match_id)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games_entry SET seat = 1",
        "DELETE FROM games_entry",
        "DELETE FROM games_match",
        "UPDATE games_match SET header = '{}'",
        "UPDATE games_match SET seed = ''",
        "UPDATE games_match SET signature = 'ff'",
    ],
)
def test_the_database_refuses_to_change_history(ended, statement):
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)


@pytest.mark.django_db(transaction=True)
def test_migrating_puts_lost_triggers_back(ended, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(triggers, "install", lambda connection: None)
        with triggers.lifted(connection):
            pass
    assert LogEntry.objects.update(by="player") == 2
    call_command("migrate", verbosity=0)
    wipes = ["DELETE FROM"] + ["TRUNCATE"] * (connection.vendor == "postgresql")
    for wipe in wipes:
        with pytest.raises(DatabaseError, match="append-only"):
            connection.cursor().execute(f"{wipe} games_entry")


def test_a_move_decided_on_an_old_copy_writes_nothing(vera, oleg):
    room = start_match(vera, oleg, rules={"penalty_limit": 2})
    old = read.load(UUID(room["match_id"]))
    vera.resign(room["match_id"])
    with pytest.raises(Overtaken):
        commit(old, Move("resign", 1), by="player", now=timezone.now())
    assert LogEntry.objects.count() == 2


def test_an_old_copy_cannot_move_for_someone_who_has_left(vera, oleg):
    room = start_match(vera, oleg)
    old = read.load(UUID(room["match_id"]))
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    asked = MoveRequest(
        player_id=UUID(oleg.id), move=Move("resign", 1), after=1, viewer=old.viewer(UUID(oleg.id))
    )
    with pytest.raises(Overtaken):
        commit(old, asked.move, by="player", now=timezone.now())
    with pytest.raises(Exception, match="bot_in_seat"):
        moves.play(old.id, asked, now=timezone.now(), most_steps=10)


def test_a_cold_load_equals_the_cached_one_and_reads_only_the_latest_hand(vera, oleg, monkeypatch):
    match_id = UUID(start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"])
    play_out(match_id, vera, oleg)
    cached = read.load(match_id)
    read.forget_all()
    rows, entry_from_row = [], read.entry_from_row
    monkeypatch.setattr(read, "entry_from_row", lambda row: rows.append(row) or entry_from_row(row))
    assert read.load(match_id) == cached
    assert rows[0][0] == cached.position.checkpoints[-1].seq - 1 > 1


def test_a_move_that_was_rolled_back_is_not_remembered(vera, oleg):
    match_id = start_match(vera, oleg)["match_id"]
    before = vera.view(match_id)
    with transaction.atomic():
        vera.resign(match_id)
        transaction.set_rollback(True)
    assert vera.view(match_id) == before


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "damage", ["UPDATE games_entry SET type = 'swap'", "DELETE FROM games_entry"]
)
def test_an_entry_that_cannot_be_read_is_an_error_and_never_skipped(ended, damage):
    with triggers.lifted(connection):
        connection.cursor().execute(f"{damage} WHERE seq = 2")
    read.forget_all()
    with pytest.raises(BrokenLog, match="entry 2"):
        read.load(ended)


def test_a_move_takes_the_same_few_queries_however_long_the_match(vera, oleg):
    room = start_match(vera, oleg, rules={"penalty_limit": 20})
    match_id = UUID(room["match_id"])
    writes = 1 if connection.vendor == "postgresql" else 2

    def mover():
        person = (vera, oleg)[read.load(match_id).state.turn]
        return person, some_move(person.view(match_id))

    read.forget_all()
    for reads in (2, 1):  # the token, and the match unless this process made its last move
        person, body = mover()
        with statements() as over_rest:
            person.post(f"/matches/{match_id}/moves", body)
        assert len(over_rest) == reads + writes

        person, body = mover()
        match, player_id = read.load(match_id), UUID(person.id)
        asked = read_move(body, match, player_id)
        with statements() as over_socket:
            assert commit_together([decide_on_copy(match, asked, timezone.now())])
        assert len(over_socket) == writes
        assert "scorecard" not in over_socket[0]

        for _ in range(8):
            vera.move(vera.resign(match_id))


def test_a_room_has_at_most_one_unfinished_match(vera, oleg, ended):
    room = {"id": Room.objects.get().id}
    vera.ready(room)
    oleg.ready(room)
    with pytest.raises(DatabaseError, match=r"(?i)unique"), transaction.atomic():
        Match.objects.filter(pk=ended).update(ended_at=None)


@sqlite_only
def test_a_commit_on_sqlite_waits_for_the_drive(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
