"""What the server does by itself: bots, deals, and the sweep that finds lost work."""

from collections import defaultdict
from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone
from prometheus_client import REGISTRY

from ai.levels import choose
from ai.simple import greedy
from ai.warm import warm_up
from games.core.models import LogEntry, Match
from games.core.realtime import notify
from games.core.store import read, timing
from games.engine.moves import Move
from games.play.tasks import search
from games.play.turns import bots, due
from tests.support.api import some_move, start_match
from tests.support.deals import until_one_is_out
from tests.support.due import run_due

pytestmark = pytest.mark.postgresql


def bots_turn(person, level):
    view = person.view(start_match(person, mode="computer", bots=[level])["match_id"])
    while some_move(view):
        view = person.move(view)
    return Match.objects.get(pk=view["id"])


def last_mover():
    return LogEntry.objects.latest("seq").by


def moves_counted(level, effort):
    labels = {"level": level, "effort": effort}
    return REGISTRY.get_sample_value("durak_search_moves_total", labels) or 0


@pytest.fixture
def searches(monkeypatch):
    """The effort of each."""
    efforts = []

    def noting(level, seen, history, seed, effort):
        efforts.append(effort)
        return choose(level, seen, history, seed, effort)

    warm_up()
    monkeypatch.setattr("games.play.turns.bots.choose", noting)
    return efforts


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


def test_one_search_task_moves_several_bots_each_by_its_own_lateness(guest, searches, monkeypatch):
    matches = [bots_turn(guest(), "master") for _ in range(2)]
    now = timezone.now()
    for match, late_by in zip(matches, (0, 1), strict=True):
        since = now - timedelta(seconds=late_by)
        Match.objects.filter(pk=match.pk).update(
            due_at=since, waiting_since=since - timedelta(seconds=1), revision=match.revision + 1
        )
    monkeypatch.setattr(timezone, "now", lambda: now)
    monkeypatch.setattr(due, "act", lambda **_: pytest.fail("a move was committed alone"))
    search(*(part for match in matches for part in (str(match.id), match.seq)))
    assert sorted(searches) == [0, 1]
    assert [match.log.get(seq=match.seq + 1).by for match in matches] == ["bot:master"] * 2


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

    monkeypatch.setattr("games.play.turns.bots.choose", failing)
    run_due(bots_turn(vera, "easy").id)
    assert last_mover() == "bot:standard"
    assert "easy raised" in caplog.text


@pytest.mark.parametrize("level", ["expert", "master"])
def test_search_has_its_own_queue_and_standard_moves_if_it_is_late_and_not_compiled(
    vera, level, queued, caplog, monkeypatch
):
    monkeypatch.setattr(due, "is_warm", lambda: False)
    match, before = bots_turn(vera, level), moves_counted(level, "standard")
    run_due(match.id, may_search=False)
    assert LogEntry.objects.count() == match.seq
    assert {(task, options["queue"]) for task, *_, options in queued} == {("search", "search")}

    run_due(match.id, may_search=False, late_by=timing.GRACE)
    assert last_mover() == "bot:standard"
    assert f"{level} is late" in caplog.text
    assert moves_counted(level, "standard") == before + 1


@pytest.mark.parametrize(
    ("level", "late_by", "effort", "name"),
    [
        ("master", timedelta(0), 1, "full"),
        ("master", timedelta(seconds=0.6), 0.2, "less"),
        ("master", timedelta(seconds=1), 0, "least"),
        ("master", timedelta(minutes=1), 0, "least"),
        ("expert", timedelta(minutes=1), 1, "full"),
    ],
)
def test_a_late_master_thinks_less_but_makes_its_own_move(
    vera, searches, level, late_by, effort, name
):
    match, before = bots_turn(vera, level), moves_counted(level, name)
    while Match.objects.get().seq == match.seq:  # a throw is put off once
        run_due(match.id, may_search=late_by < timing.GRACE, late_by=late_by)
    assert last_mover() == f"bot:{level}"
    assert searches == [effort]
    assert moves_counted(level, name) == before + 1


def test_a_throw_is_not_chosen_again_with_another_effort(vera, searches):
    match = read.load(bots_turn(vera, "master").id)
    first = bots.think(match, "master", 1)
    assert bots.think(match, "master", 1, lateness=timing.GRACE) == first
    assert searches == [1]


def test_a_throw_that_is_put_off_is_searched_for_once(vera, searches, monkeypatch):
    monkeypatch.setattr("ai.expert.expert", greedy)  # which throws whenever it can
    bots_moves = LogEntry.objects.filter(by="bot:expert")
    wakings = 0
    while wakings == bots_moves.count():
        match = bots_turn(vera, "expert")
        for _ in range(12):
            if some_move(view := vera.view(match.id)):
                vera.move(view)
            else:
                wakings += run_due(match.id)
        while read.load(match.id).bots_to_move:
            wakings += run_due(match.id)
    assert len(searches) == bots_moves.count() < wakings


def test_a_bots_done_takes_a_third_of_its_delay_whatever_it_holds_and_the_rest_all_of_it(vera):
    waits = defaultdict(set)
    while not {"done", "throw"} <= waits.keys():
        view = vera.view(start_match(vera, mode="computer", rules={"seats": 4})["match_id"])
        match = Match.objects.filter(pk=view["id"])
        while (before := match.get()).ended_at is None and before.seq < 60:
            if before.turn == 0:
                vera.move(vera.view(before.id))
                continue
            passing = read.load(before.id).is_passing
            while (after := match.get()).seq == before.seq:
                due.act_together({after.id: after.seq}, clock=lambda after=after: after.due_at)
            kind = LogEntry.objects.get(match=after, seq=after.seq).type
            kind = "throw" if passing and kind == "attack" else kind
            waits[kind].add((after.waiting_since - before.waiting_since).total_seconds())
    assert waits.pop("done") == {0.2}
    assert set().union(*waits.values()) == {0.6}


def test_someone_who_is_out_can_skip_the_bots_play(guest):
    people = [guest() for _ in range(3)]
    room, out = until_one_is_out(*people)
    skipper, path = people[out], f"/matches/{room['match_id']}/skip"
    for seat in {0, 1, 2} - {out}:
        assert not skipper.view(room["match_id"])["legal"]["skip"]
        assert skipper.call("POST", path).problem == (422, "move_not_available")
        people[seat].delete(f"/rooms/{room['id']}/seats/{seat}")
    assert skipper.view(room["match_id"])["legal"]["skip"]
    for _ in range(2):
        assert not skipper.post(path)["legal"]["skip"]
    match = Match.objects.filter(pk=room["match_id"])
    asked_at = match.get().due_at
    while run_due(room["match_id"]):
        pass
    assert asked_at - timedelta(milliseconds=1) < match.get().ended_at <= asked_at


def test_the_time_of_a_searching_bots_pass_is_blurred(vera):
    match = read.load(bots_turn(vera, "master").id)
    delays = {timing.bot_delay(match, passing=True).total_seconds() for _ in range(200)}
    assert 0.2 <= min(delays) < 0.25 < 0.35 < max(delays) <= 0.4


def test_a_hands_steps_are_the_same_read_whole_or_bit_by_bit(vera, oleg, second_hand):
    for resigns in (False, False, True, False):
        match = read.load(UUID(second_hand))
        deal = match.position.checkpoints[-1].seq
        assert read.steps_of_hand(match) == read.steps(match, after=deal - 1)
        if resigns:
            vera.resign(second_hand)
            vera.move(vera.view(second_hand), type="deal")
        for _ in range(2):
            mover = (vera, oleg)[vera.view(second_hand)["hand"]["turn"]]
            mover.move(mover.view(second_hand))


def test_work_that_comes_early_is_queued_again(vera, queued):
    match = bots_turn(vera, "easy")
    queued.clear()
    for seq in (match.seq - 1, match.seq):
        due.act_together({match.id: seq}, clock=lambda: match.due_at - timedelta(milliseconds=20))
    assert queued == [("act", str(match.id), match.seq, {"eta": match.due_at})]
