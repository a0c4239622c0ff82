"""No fact is missed or doubled, whatever writers and readers do at the same time."""

import sys
import threading
from functools import partial
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Block, Player
from games.core.journal import reading
from games.core.journal.facts import PlayerSeated
from tests.core.journal import tally
from tests.support.processes import (
    POSTGRESQL_URL,
    Installation,
    Process,
    needs_postgresql,
    wait_until,
)
from tests.support.threads import at_once

pytestmark = [pytest.mark.django_db(transaction=True), needs_postgresql]


def test_a_fact_that_commits_after_a_later_one_was_read_is_still_read():
    inserted, overtaken = threading.Event(), threading.Event()

    def overtake():
        assert inserted.wait(30)
        later = tally.write()
        tally.read()
        overtaken.set()
        return later

    slow = partial(tally.write, lambda: (inserted.set(), overtaken.wait(30)))
    earlier, later = at_once(slow, overtake)
    assert tally.copied() == [later]
    tally.read()
    assert tally.copied() == [later, earlier]


def test_many_writers_and_rival_readers(monkeypatch):
    monkeypatch.setattr(reading, "BATCH", 7)
    finished = []

    def write():
        try:
            for _ in range(40):
                tally.write()
        finally:
            finished.append(True)

    def read():
        while len(finished) < 5:
            tally.read()

    at_once(*[write] * 5, *[read] * 3)
    tally.read()
    assert len(tally.written()) == 200
    assert sorted(tally.copied()) == tally.written()


def test_writers_and_readers_killed_at_work(tmp_path):
    url = urlsplit(POSTGRESQL_URL)._replace(path=f"/{connection.settings_dict['NAME']}").geturl()
    with Installation(tmp_path, DATABASE_URL=url) as installation:
        processes = [
            installation.keep(
                Process(
                    [sys.executable, "-m", "tests.core.journal.tally", role],
                    log=tmp_path / f"{number}.log",
                    env=installation.env,
                )
            )
            for number, role in enumerate(("write", "read", "write", "read"))
        ]
        for process in processes:
            enough = len(tally.copied()) + 100
            process.wait_for(lambda enough=enough: len(tally.copied()) > enough).kill()
            process.start()
        assert "Traceback" not in installation.logs()
    wait_until(lambda: tally.read() or len(tally.copied()) >= len(tally.written()))
    assert sorted(tally.copied()) == tally.written()


def test_a_player_erased_while_a_reader_writes_about_them(vera, oleg, guest):
    room, third, erasures = vera.open_room(rules={"seats": 3}), guest(), [oleg]
    for person in (oleg, third):
        person.join(room)

    def block_then_erase(facts, now):
        newcomers = Player.objects.filter(pk__in=[fact.player_id for fact in facts if fact.others])
        for player in newcomers:
            Block.objects.create(blocker_id=vera.id, blocked=player, created_at=now)
        while erasures:
            at_once(partial(erasures.pop().delete, "/me"))

    reading.number_new_facts()
    reading.catch_up(reading.Reader("test", (PlayerSeated,), block_then_erase), timezone.now())
    assert str(Block.objects.get().blocked_id) == third.id
