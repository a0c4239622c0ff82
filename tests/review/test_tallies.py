"""Statistics are counted once, whatever counts them, and can be checked and rebuilt."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.tokens import lock_player
from benchmarks.support.stock import stock
from games.core.models import JournalCursor, Match, Participant, Tally
from games.core.tasks import read_journal
from games.review import stats, tallies
from games.review.tasks import audit
from tests.review.tampering import durak
from tests.support.api import start_match
from tests.support.processes import needs_postgresql

pytestmark = pytest.mark.postgresql

WON = {"matches": 1, "hands": 1, "wins": 1}
LOST = {"matches": 1, "hands": 1, "hands_as_durak": 1}
ONE_GOOD = "1 match: 1 good, 0 repaired, 0 bad"


def results(person):
    return dict(+stats.results_by_mode(UUID(person.id))["online"])


def stored():
    return {str(tally.player_id): tally.counts for tally in Tally.objects.all()}


def test_a_match_is_counted_once_however_often_it_is_offered(vera, oleg, resigned):
    for _ in range(2):
        read_journal()
        assert stored() == {vera.id: WON, oleg.id: LOST}
        audit()
        JournalCursor.objects.filter(reader=tallies.READER.name).delete()
    oleg.resign(start_match(vera, oleg)["match_id"])
    read_journal()
    assert stored()[vera.id] == results(vera) == {"matches": 2, "hands": 2, "wins": 2}


def test_an_answer_reads_no_match_that_has_been_counted(vera, resigned):
    read_journal()
    Match.objects.update(scorecard="unreadable")
    assert results(vera) == WON


def test_a_match_in_play_is_in_the_answer_and_not_in_the_tally(oleg, second_hand):
    read_journal(), audit()
    assert (stored(), results(oleg)) == ({}, {"hands": 1, "hands_as_durak": 1})


def test_a_batch_takes_the_same_queries_however_many_matches(db):
    def queries(matches):
        stock(matches)
        with CaptureQueriesContext(connection) as captured:
            tallies.count_overlooked()
        return len(captured)

    assert queries(1) == queries(25)
    assert sum(counts["matches"] for counts in stored().values()) == 2 * 26


def test_a_long_history_is_counted_a_turn_at_a_time(db, monkeypatch):
    monkeypatch.setattr(tallies, "SEATS_PER_BATCH", 2)
    monkeypatch.setattr(tallies, "MOST_SEATS_PER_TURN", 5)
    stock(4)
    for counted in (5, 8, 8):
        tallies.count_overlooked()
        assert sum(counts["matches"] for counts in stored().values()) == counted


@pytest.mark.parametrize("counted_first", [True, False])
def test_an_erased_player_leaves_no_tally_and_changes_nobody_elses(
    vera, oleg, resigned, counted_first
):
    if counted_first:
        read_journal()
    oleg.delete("/me")
    read_journal(), audit()
    assert (stored(), results(vera)) == ({vera.id: WON}, WON)
    assert durak("audit") == (0, [ONE_GOOD])


def test_a_damaged_match_holds_up_no_other(vera, oleg, resigned):
    Match.objects.update(scorecard=[[1]])
    oleg.resign(start_match(vera, oleg)["match_id"])
    read_journal()
    assert stored()[vera.id] == WON
    assert durak("audit", "--repair")[0] == 0
    audit()
    assert stored()[vera.id]["wins"] == 2


DAMAGE = {
    "changed": lambda player: Tally.objects.filter(player=player).update(counts={"wins": 9}),
    "no counts": lambda player: Tally.objects.filter(player=player).update(counts=7),
    "lost": lambda player: Tally.objects.filter(player=player).delete(),
    "made up": lambda player: Tally.objects.create(player_id=player, mode="computer", counts=WON),
    "unmarked": lambda player: Participant.objects.filter(player=player).update(counted=False),
    "marked early": lambda player: Participant.objects.filter(player=player).update(counted=True),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_audit_finds_a_wrong_tally_and_repairs_it(vera, oleg, resigned, monkeypatch, damage):
    monkeypatch.setattr(tallies, "PLAYERS_PER_BATCH", 1)
    in_play = start_match(vera, oleg)["match_id"]
    read_journal()
    right, matches = stats.results_by_mode(UUID(vera.id)), "2 matches: 2 good, 0 repaired, 0 bad"
    DAMAGE[damage](vera.id)

    fault = "the matches disagree with the tally [wrong_tally]"
    assert durak("audit", "--since", "2999-01-01")[0] == 0
    assert durak("audit", "--since", "2020-01-01") == durak("audit")
    assert durak("audit") == (
        1,
        [f"player {vera.id}: BAD: {fault}", matches, "Statistics: 1 player bad"],
    )
    assert durak("audit", "--repair") == (
        0,
        [f"player {vera.id}: repaired: {fault}", matches, "Statistics: 1 player repaired"],
    )
    assert durak("audit") == (0, [matches])
    assert stats.results_by_mode(UUID(vera.id)) == right
    oleg.resign(in_play)
    assert results(vera)["wins"] == 2


def on_its_own_connection(work):
    try:
        return work()
    finally:
        connection.close()


@needs_postgresql
@pytest.mark.django_db(transaction=True)
def test_a_busy_player_is_not_waited_for_and_is_counted_later(vera, oleg, resigned):
    with transaction.atomic(), ThreadPoolExecutor(1) as worker:
        lock_player(UUID(vera.id))
        worker.submit(on_its_own_connection, read_journal).result(timeout=30)
    assert (stored(), results(vera)) == ({oleg.id: LOST}, WON)
    audit()
    assert stored() == {vera.id: WON, oleg.id: LOST}


@pytest.mark.django_db(transaction=True)
def test_answers_and_audits_stay_right_while_two_workers_count(monkeypatch):
    monkeypatch.setattr(tallies, "SEATS_PER_BATCH", 1)
    stock(10)
    player_id = Participant.objects.first().player_id
    right = stats.results_by_mode(player_id)
    with ThreadPoolExecutor(2) as workers:
        turns = [workers.submit(on_its_own_connection, tallies.count_overlooked) for _ in range(2)]
        while not all(turn.done() for turn in turns):
            assert stats.results_by_mode(player_id) == right
            assert list(tallies.audit()) == []
    assert [turn.result() for turn in turns] == [None, None]
    tallies.count_overlooked()
    assert Tally.objects.get(player=player_id).counts == dict(+right["online"])
