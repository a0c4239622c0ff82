"""Who is examined, what is counted, and what it may cost."""

from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from ai import modelled
from ai.levels import choose
from ai.warm import warm_up
from games.core.models import LogEntry, Participant
from games.core.realtime.queue import LANES, SEARCH_QUEUE, app
from games.core.tasks import read_journal
from games.lobby.ratings.models import Rating
from games.lobby.ratings.voiding import void
from games.staff.fair_play import candidates, examinations, rounds, tasks
from games.staff.fair_play.models import Candidate, Examination
from tests.lobby.ratings.scenes import establish
from tests.review.tampering import tampering
from tests.staff.fair_play.scenes import forfeit, go_round, played
from tests.staff.scenes import report
from tests.support.queues import quick_match


def waiting():
    rows = Candidate.objects.values_list("rating__player", "urgent")
    return {str(player_id): urgent for player_id, urgent in rows}


@pytest.fixture
def short_matches_count(monkeypatch):
    monkeypatch.setattr(rounds, "SHORT_MATCH", 0)


def test_a_match_is_counted_once_and_under_rules_that_master_lacks(vera, oleg, monkeypatch):
    def level(name):
        return lambda view, history: choose(name, view, history, seed=1, effort=0.2)

    def counts(person):
        row = Examination.objects.get(player=person.id)
        return row.agreed, row.hard, row.timed, row.chances

    warm_up()
    match_id, (cheat, honest) = played((vera, oleg), level("master"), level("standard"))
    go_round(vera, oleg)
    agreed, hard, timed, chances = counts(cheat)
    assert 2 <= hard < timed and agreed >= hard - 1 and chances[0] == 0 < chances[1]
    assert counts(honest)[0] == 0 < counts(honest)[1]

    seated = Participant.objects.get(match=match_id, player=cheat.id)
    examinations.examine(seated, "duel")  # as a second worker might
    assert Examination.objects.count() == 2

    Examination.objects.all().delete()
    monkeypatch.setattr("ai.levels.require_modelled", refuse_rules)
    go_round(cheat)
    assert counts(cheat) == (0, 0, timed, chances)


def refuse_rules(rules):
    raise modelled.Unmodelled


@pytest.mark.postgresql
def test_the_top_and_the_reported_are_candidates(guest, monkeypatch):
    monkeypatch.setattr(candidates, "TOP", 1)
    high, low, new, accused = (guest() for _ in range(4))
    Rating.objects.filter(player=establish(1550)).update(listed=True)
    establish(1600, high, guest=True), establish(1500, low, guest=True)
    establish(1600, new, matches=1, guest=True)
    forfeit(high, low)
    room, _ = quick_match(new, accused)
    accused.resign(room["match_id"])
    report(accused, new, room, reason="name")
    report(new, accused, room, reason="cheating")
    read_journal()
    assert waiting() == {high.id: False, accused.id: True}
    assert str(candidates.next_candidate().rating.player_id) == accused.id


def test_a_round_stops_when_its_time_is_up_and_the_next_goes_on(vera, oleg, short_matches_count):
    def round_in_which_a_seat_takes_all_the_time():
        rounds.go_round(lambda: start + rounds.WORK * (Examination.objects.count() - before))

    forfeit(vera, oleg), forfeit(vera, oleg)
    start = timezone.now()
    Candidate.objects.create(
        rating=Rating.objects.get(player=vera.id), urgent=True, marked_at=start
    )
    for before in count():
        round_in_which_a_seat_takes_all_the_time()
        assert Examination.objects.count() == before + 1
        if not waiting():
            break
    assert before == 1


@pytest.mark.django_db
def test_it_has_a_lane_on_the_search_queue_and_idles_on_one_query(django_assert_num_queries):
    [entry] = (
        each for each in app.conf.beat_schedule.values() if "examine_matches" in each["args"]
    )
    assert entry["options"]["queue"] == SEARCH_QUEUE
    assert list(LANES.values()).count(LANES["examine_matches"]) == 1
    with django_assert_num_queries(1):
        tasks.examine_matches()


def test_damage_voids_and_erasure_stall_nothing(vera, oleg, short_matches_count):
    damaged, voided, sound = (forfeit(vera, oleg) for _ in range(3))
    void(match_id=voided, reason="", now=timezone.now())
    with tampering():
        LogEntry.objects.filter(match=damaged, seq=1).update(by="clock")
    go_round(vera, oleg)
    assert {str(row.match_id) for row in Examination.objects.all()} == {damaged, sound}

    gone = Rating.objects.get(player=oleg.id)
    Candidate.objects.create(rating=gone, urgent=True, marked_at=timezone.now())
    oleg.delete("/me")
    go_round(vera)
    assert (waiting(), Examination.objects.count()) == ({}, 2)

    rounds.forget_old_examinations(timezone.now() + timedelta(days=29))
    assert Examination.objects.count() == 2
    rounds.forget_old_examinations(timezone.now() + timedelta(days=31))
    assert Examination.objects.count() == 0
