"""Which facts are written, and that they are read back as they were."""

from datetime import timedelta
from functools import partial
from unittest.mock import ANY
from uuid import UUID

import pytest
from django.db import transaction
from django.utils import timezone

from games.core.journal import reading
from games.core.journal.facts import MatchEnded, PlayerSeated, RoundRequested
from games.core.journal.reading import Reader
from games.core.journal.writing import record
from games.core.models import JournalEntry, Tally
from games.core.tasks import read_journal
from games.play.rooms.opening import close_room
from tests.support.api import start_match


def listener(monkeypatch, *facts):
    heard = []
    reader = Reader("test", facts, lambda batch, now: heard.extend(batch))
    monkeypatch.setitem(reading.READERS, reader.name, reader)
    return heard


def test_sitting_down_asking_for_a_round_and_ending_are_each_one_fact(monkeypatch, vera, oleg):
    heard = listener(monkeypatch, PlayerSeated, RoundRequested, MatchEnded)
    room = start_match(vera, oleg)
    oleg.join(room)
    oleg.resign(room["match_id"])
    for _ in range(2):
        vera.ready(room)
    second = oleg.ready(room)["match_id"]
    close_room(room_id=UUID(room["id"]), now=timezone.now())
    for _ in range(2):
        read_journal()

    room_id, her, him = map(UUID, (room["id"], vera.id, oleg.id))
    ended = partial(MatchEnded, room_id=room_id, seats=ANY)
    assert heard == [
        PlayerSeated(room_id=room_id, player_id=her),
        PlayerSeated(room_id=room_id, player_id=him, others=(her,)),
        ended(
            match_id=UUID(room["match_id"]),
            status="finished",
            winners=[0],
            moves=1,
            ending="resigned",
        ),
        RoundRequested(room_id=room_id, player_id=her, others=(him,)),
        ended(match_id=UUID(second), status="abandoned", winners=[], ending="abandoned"),
    ]


def test_a_move_writes_none_and_a_rollback_takes_its_fact_along(vera, oleg):
    match_id = start_match(vera, oleg)["match_id"]
    before = JournalEntry.objects.count()
    leader = (vera, oleg)[vera.view(match_id)["hand"]["turn"]]
    leader.move(leader.view(match_id))
    with transaction.atomic():
        oleg.resign(match_id)
        assert JournalEntry.objects.count() == before + 1
        transaction.set_rollback(True)
    assert JournalEntry.objects.count() == before


def test_a_failing_reader_gets_its_facts_again_and_holds_up_no_other(monkeypatch, vera, oleg):
    monkeypatch.setattr(reading, "READERS", {"test": None} | reading.READERS)
    reading.register(Reader("test", (PlayerSeated,), lambda *_: 1 / 0))
    vera.resign(start_match(vera, oleg)["match_id"])
    read_journal()
    assert Tally.objects.count() == 2

    heard = listener(monkeypatch, PlayerSeated)
    read_journal()
    assert [str(fact.player_id) for fact in heard] == [vera.id, oleg.id]


@pytest.mark.parametrize(
    ("days", "read", "kept"),
    [
        (31, False, ["player.created", "player.seated", "match.started", "match.ended"]),
        (29, True, ["player.created", "match.started", "match.ended"]),
        (31, True, []),
    ],
)
def test_a_fact_is_kept_until_it_is_read_and_an_event_for_thirty_days(vera, days, read, kept):
    vera.resign(start_match(vera, mode="computer")["match_id"])
    read_journal() if read else reading.number_new_facts()
    reading.forget_old_facts(timezone.now() + timedelta(days=days))
    assert list(JournalEntry.objects.order_by("id").values_list("type", flat=True)) == kept


def test_a_fact_that_could_not_be_read_back_is_not_written(db):
    with pytest.raises(ValueError, match="player_id"), transaction.atomic():
        record(PlayerSeated(room_id=UUID(int=1), player_id=None), timezone.now())
    assert not JournalEntry.objects.exists()
