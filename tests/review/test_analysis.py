"""Who asks, who works and what is kept. How well Master judges is tested in tests/ai."""

import sys
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import limits
from ai.analysis import Verdict
from games.core.models import Analysis
from games.core.realtime import notify
from games.lobby.ratings.models import Rating
from games.review import analysis
from tests.support.api import play_out, start_match
from tests.support.deals import until_all_can_throw
from tests.support.due import run_due
from tests.support.processes import wait_until


@pytest.fixture
def queued(monkeypatch):
    """The tasks that would have been sent. None runs until the test says so."""
    jobs = []
    monkeypatch.setattr(
        notify,
        "queue_task",
        lambda task, *args, queue=None, **_: task == "analyse" and jobs.append((*args, queue)),
    )
    return jobs


@pytest.fixture
def judged(monkeypatch):
    """What Master would have been asked. Its stand-in finds that every move threw the hand."""
    asked = []

    def judge(view, history, played, seed):
        asked.append((view, history, played))
        return Verdict(played, 1.0, 0.0, True, True)

    monkeypatch.setattr(analysis, "analyse", judge)
    return asked


def work():
    for row in Analysis.objects.all():
        analysis.work_out(analysis_id=row.id, clock=timezone.now)


def analysed(person, match_id, query="hand=1"):
    path = f"/matches/{match_id}/analysis?{query}"
    assert person.call("GET", path).status == 202
    work()
    answer = person.call("GET", path)
    assert (answer.status, answer.body["ready"]) == (200, True)
    return answer.body


def own_moves(person, match_id, seat):
    events = person.get(f"/matches/{match_id}/events")["results"]
    return [event for event in events if event["seat"] == seat and event["by"] == "player"]


def let_pass(time):
    for row in Analysis.objects.all():
        row.requeue_at, row.leased_until = row.requeue_at - time, row.leased_until - time
        row.save()


def play_some(match_id, people, moves):
    for _ in range(moves):
        mover = people[people[0].view(match_id)["hand"]["turn"]]
        mover.move(mover.view(match_id))


@pytest.mark.postgresql
def test_a_real_worker_analyses_a_hand(node):
    vera = node.guest()
    match_id = start_match(vera, mode="computer")["match_id"]
    play_out(match_id, vera)
    path = f"/matches/{match_id}/analysis?hand=1"
    first = vera.call("GET", path)
    assert (first.status, first.headers["Retry-After"]) == (202, "1")
    wait_until(lambda: vera.call("GET", path).status == 200, timeout=280)

    decisions = vera.get(path)["decisions"]
    moves = own_moves(vera, match_id, 0)[-analysis.MOST_DECISIONS :]
    for decision, move in zip(decisions, moves, strict=True):
        assert decision["seq"] == move["seq"]
        assert decision["played"].items() <= move.items()
        assert 0 <= decision["played_chance"] <= 1
    held = vera.get(f"/matches/{match_id}/replay?at={decisions[0]['seq'] - 1}")["cards"]
    assert set(decisions[0]["preferred"]["cards"]) <= set(held)


def test_each_decision_is_judged_from_what_its_seat_knew(vera, oleg, second_hand, queued, judged):
    play_some(second_hand, (vera, oleg), 8)
    vera.resign(second_hand)
    vera.move(vera.view(second_hand), type="deal")
    found = analysed(oleg, second_hand, "hand=2")

    expected = [event["seq"] for event in own_moves(oleg, second_hand, 1) if event["seq"] > 3]
    assert expected and [decision["seq"] for decision in found["decisions"]] == expected
    for seq, (view, history, _) in zip(expected, judged, strict=True):
        truth = oleg.get(f"/matches/{second_hand}/replay?at={seq - 1}")
        hidden = {*truth["hands"][0], *truth["talon"][:-1]} - {*truth["seats"][0]["known"]}
        assert (list(view.cards), len(history)) == (truth["cards"], seq - 3)
        assert not [card for card in hidden if repr(card) in repr((view, history))]
    assert found["thrown_at"] is None  # he did not lose it


@pytest.mark.parametrize(
    ("preferred", "played", "mistake"), [(0.55, 0.5, True), (0.549, 0.5, False), (0.4, 0.5, False)]
)
def test_a_mistake_is_told_from_the_stored_chances(
    vera, oleg, queued, judged, preferred, played, mistake
):
    match_id = start_match(vera, oleg)["match_id"]
    play_some(match_id, (vera, oleg), 4)
    vera.resign(match_id)
    analysed(vera, match_id)
    row = Analysis.objects.get()
    del row.result["decisions"][0]["mistake"]  # which 1.x did not store
    other = {"type": "beat", "cards": ["AS"], "target": "2S"}
    chances = {"preferred_chance": preferred, "played_chance": played}
    row.result["decisions"][0].update(chances, preferred=other)
    row.save()
    decision = vera.get(f"/matches/{match_id}/analysis?hand=1")["decisions"][0]
    assert decision["mistake"] is mistake
    assert decision["preferred_chance"] == max(preferred, played)
    assert (decision["preferred"] == decision["played"]) == (preferred < played)


def test_a_long_hand_keeps_its_end(vera, oleg, queued, judged, monkeypatch):
    monkeypatch.setattr(analysis, "MOST_DECISIONS", 2)
    match_id = start_match(vera, oleg)["match_id"]
    play_some(match_id, (vera, oleg), 10)
    seat = vera.view(match_id)["hand"]["turn"]
    loser = (vera, oleg)[seat]
    loser.resign(match_id)

    found, seqs = (
        analysed(loser, match_id),
        [move["seq"] for move in own_moves(loser, match_id, seat)],
    )
    assert [decision["seq"] for decision in found["decisions"]] == seqs[-2:]
    assert (found["omitted"], found["thrown_at"]) == (len(seqs) - 2, seqs[-1])


def test_a_throw_out_of_order_is_judged_and_an_unasked_one_is_not(guest, queued, judged):
    people = [guest() for _ in range(4)]
    match_id = until_all_can_throw(people, "throw_in", room_for=3)["match_id"]
    hand = people[0].view(match_id)["hand"]
    _, unasked, early = (people[seat] for seat in hand["waiting"])
    seqs = [person.move(person.view(match_id))["seq"] for person in (early, unasked)]
    people[hand["defender"]].resign(match_id)

    assert analysed(early, match_id)["decisions"][-1]["seq"] == seqs[0]
    view, _, played = judged[-1]
    assert view.seat == view.bout.turn == played.seat == hand["waiting"][2]
    assert not {each["seq"] for each in analysed(unasked, match_id)["decisions"]} & set(seqs)


def test_a_hand_can_be_thrown_by_the_duraks_partner(guest, queued, judged):
    people = [guest() for _ in range(4)]
    match_id = start_match(*people, preset="teams")["match_id"]
    seat = people[0].view(match_id)["hand"]["turn"]
    lead = people[seat].move(people[seat].view(match_id))
    people[seat - 2].resign(match_id)
    assert analysed(people[seat], match_id)["thrown_at"] == lead["seq"]


def test_a_stand_ins_moves_are_not_the_players(vera, oleg, queued, judged):
    room = start_match(vera, oleg)
    match_id = room["match_id"]
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    for _ in range(4):
        run_due(match_id) or vera.move(vera.view(match_id))
    vera.resign(match_id)
    assert analysed(oleg, match_id)["decisions"] == []


def test_it_is_queued_once_and_worked_out_once(vera, resigned, queued, judged):
    path = f"/matches/{resigned}/analysis?hand=1"
    assert [vera.call("GET", path).status for _ in range(3)] == [202] * 3
    work()
    count = len(judged)
    let_pass(timedelta(days=1))
    work()
    assert len(vera.get(path)["decisions"]) == len(judged) == count > 0
    assert queued == [(Analysis.objects.get().id, "search")]


def test_a_lost_task_is_queued_again(vera, resigned, queued):
    path = f"/matches/{resigned}/analysis?hand=1"
    vera.get(path)
    let_pass(analysis.REQUEUE_AFTER)
    vera.get(path), vera.get(path)
    assert len(queued) == 2


def test_a_dead_workers_lease_runs_out(vera, resigned, queued, judged, monkeypatch):
    path = f"/matches/{resigned}/analysis?hand=1"
    vera.get(path)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(analysis, "analyse", lambda *_: sys.exit())
        work()

    let_pass(analysis.REQUEUE_AFTER)
    work()
    assert not vera.get(path)["ready"] and len(queued) == 1  # it might still be alive
    let_pass(analysis.LEASE)
    assert analysed(vera, resigned)["decisions"] and len(queued) == 2


@pytest.mark.usefixtures("rate_limits")
def test_only_new_work_counts_against_the_limit(vera, oleg, second_hand, queued, monkeypatch):
    monkeypatch.setitem(limits.RATES, "analyses", limits.parse("1/hour"))
    oleg.resign(second_hand)
    path = f"/matches/{second_hand}/analysis?hand="
    assert [vera.call("GET", path + hand).status for hand in "1121"] == [202, 202, 429, 202]
    assert Analysis.objects.count() == 1


def test_only_ones_own_seat_in_an_ended_hand(vera, guest, second_hand, queued):
    path = f"/matches/{second_hand}/analysis"
    assert vera.call("GET", f"{path}?hand=2").problem == (409, "match_in_play")
    assert {vera.call("GET", f"{path}?hand={hand}").status for hand in (0, 3, "x")} == {400}
    assert vera.call("GET", f"{path}?hand=1&seat=1").status == 404
    assert guest().call("GET", f"{path}?hand=1").status == 404
    assert not queued


def test_chances_follow_the_opponents_level_or_rating_but_mistakes_do_not(
    vera, oleg, queued, monkeypatch
):
    def judged_in(match_id):
        vera.move(vera.view(match_id))
        vera.resign(match_id)
        Analysis.objects.all().delete()
        [decision] = analysed(vera, match_id)["decisions"]
        return decision["played_chance"], decision["mistake"]

    def with_turn(*people, **room):
        while vera.view(match_id := start_match(*people, **room)["match_id"])["hand"]["turn"]:
            pass
        return match_id

    monkeypatch.setattr(
        analysis, "analyse", lambda _, __, move, seed: Verdict(move, 0.75, 0.7, False, False)
    )
    by_level = [
        judged_in(with_turn(vera, bots=[level])) for level in ("master", "standard", "easy")
    ]
    assert sorted(set(by_level)) == by_level and all(mistake for _, mistake in by_level)
    assert judged_in(with_turn(vera, oleg)) == by_level[0]
    Rating.objects.create(player_id=oleg.id, queue_id="duel", value=1125, matches=20)
    assert judged_in(with_turn(vera, oleg)) == by_level[1]
