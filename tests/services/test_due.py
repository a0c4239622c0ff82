"""What the server does by itself: bots, deals, and the sweep that finds lost work."""

from datetime import timedelta

import pytest
from django.utils import timezone

from ai.levels import choose
from games.engine.moves import Move
from games.models import LogEntry, Match
from games.realtime import notify
from games.services import due
from games.store import timing
from tests.support.api import some_move, start_match
from tests.support.due import run_due


def bots_turn(person, level):
    view = person.view(start_match(person, mode="computer", bots=[level])["match_id"])
    while some_move(view):
        view = person.move(view)
    return Match.objects.get(pk=view["id"])


def last_mover():
    return LogEntry.objects.latest("seq").by


@pytest.fixture
def queued(monkeypatch):
    jobs = []
    monkeypatch.setattr(notify, "queue_task", lambda *job, **options: jobs.append((*job, options)))
    return jobs


def test_a_bot_waits_out_its_delay_and_moves_once_however_often_it_is_asked(vera):
    match = bots_turn(vera, "easy")
    assert match.due_at - match.moved_at >= timedelta(milliseconds=600)

    def act(now):
        due.act(match_id=match.id, seq=match.seq, may_search=False, clock=lambda: now)
        return LogEntry.objects.count() - match.seq

    assert act(match.due_at - timedelta(milliseconds=1)) == 0
    assert act(match.due_at) == 1
    assert act(match.due_at + timedelta(hours=1)) == 1


def test_the_sweep_claims_lost_work_once_for_each_lease(vera, queued):
    match = bots_turn(vera, "easy")
    overdue = match.due_at + timing.GRACE
    counts = []
    for now in (match.due_at, overdue, overdue, overdue + due.LEASE):
        queued.clear()
        due.claim_overdue(now)
        counts.append(len(queued))
    assert counts == [0, 1, 0, 1]
    assert queued == [("act", str(match.id), match.seq, {"eta": None})]


def test_a_long_wait_is_left_to_the_sweep_which_queues_it_for_the_exact_time(vera, oleg, queued):
    start_match(vera, oleg, turn_seconds=3600)
    match = Match.objects.get()
    due.claim_overdue(timezone.now())
    assert queued == []
    due.claim_overdue(match.due_at - timedelta(seconds=6))
    assert queued == [("act", str(match.id), 1, {"eta": match.due_at})]


def test_work_due_together_shares_a_message_that_is_early_for_none_of_it():
    start = timezone.now().replace(microsecond=1000)
    soon, later = start + timedelta(milliseconds=10), start + timedelta(seconds=1)
    jobs = [
        notify.Job("act", ("a", 1), "default", soon),
        notify.Job("search", ("b", 2), "search", start),
        notify.Job("act", ("c", 3), "default", later),
        notify.Job("act", ("d", 4), "default", start),
    ]
    assert [(job.args, job.eta) for job in notify.share_messages(jobs)] == [
        (("b", 2), start),
        (("a", 1, "d", 4), soon),
        (("c", 3), later),
    ]


@pytest.mark.parametrize("mode", ["online", "computer"])
def test_the_server_deals_after_a_minute_in_online_rooms_only(vera, mode):
    room = start_match(vera, mode=mode, bots=["easy"], rules={"penalty_limit": 2})
    vera.resign(room["match_id"])
    match = Match.objects.get()
    assert run_due(match.id) == (mode == "online")
    if mode == "online":
        assert round((match.due_at - match.moved_at).total_seconds()) == 60
        assert (vera.view(match.id)["hand"]["number"], last_mover()) == (2, "system")


@pytest.mark.parametrize("failure", [lambda: 1 / 0, lambda: Move("deal"), lambda: Move("beat")])
def test_standard_moves_for_a_bot_that_fails(vera, monkeypatch, caplog, failure):
    def failing(level, *seen):
        return failure() if level == "easy" else choose(level, *seen)

    monkeypatch.setattr("games.services.bots.choose", failing)
    run_due(bots_turn(vera, "easy").id)
    assert last_mover() == "bot:standard"
    assert "easy raised" in caplog.text


@pytest.mark.parametrize("level", ["expert", "master"])
def test_search_has_its_own_queue_and_standard_moves_if_it_is_late(vera, level, queued, caplog):
    match = bots_turn(vera, level)
    run_due(match.id, may_search=False)
    assert LogEntry.objects.count() == match.seq
    assert {(task, options["queue"]) for task, *_, options in queued} == {("search", "search")}

    run_due(match.id, may_search=False, late_by=timing.GRACE)
    assert last_mover() == "bot:standard"
    assert f"{level} is late" in caplog.text
