"""Moves in different matches that share one commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import NoneType
from uuid import UUID

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from api_schema.problems import Problem
from games.core.models import LogEntry, Match
from games.core.store import read, triggers
from games.core.store.loaded import derived_columns
from games.core.store.write import Overtaken
from games.engine.moves import Move
from games.play.matches import moves
from games.play.matches.commit import commit_alone, commit_together, decide
from games.play.matches.inputs import read_move
from games.play.matches.moves import decide_on_copy
from games.play.turns import due
from tests.core.test_store import statements
from tests.play.turns.test_due import bots_turn
from tests.support.api import some_move, start_match
from tests.support.processes import needs_postgresql, wait_until


@pytest.fixture
def new_match(vera, oleg):
    return lambda **rules: read.load(UUID(start_match(vera, oleg, rules=rules)["match_id"]))


def lead(match, nth=0):
    seat = match.state.turn
    move = Move("attack", seat, (sorted(match.state.hand.held[seat])[nth],))
    return decide(match, move, by="player", now=timezone.now())


def resignation(match):
    return decide(match, Move("resign", 0), by="player", now=timezone.now())


def assert_stored(decision):
    read.forget_all()
    assert read.load(decision.after.id) == decision.after
    row = Match.objects.get(pk=decision.after.id)
    row.checkpoints, row.scorecard = (
        tuple(map(tuple, rows)) for rows in (row.checkpoints, row.scorecard)
    )
    expected = derived_columns(decision.after.position, decision.step.entry)
    assert {name: getattr(row, name) for name in expected} == expected


def test_each_match_gets_its_own_entry_and_only_its_own_columns(new_match):
    decisions = [lead(new_match()), lead(new_match(penalty_limit=2), 1), lead(new_match())]
    with statements() as sent:
        assert commit_together(decisions) == decisions
    assert len(sent) == (1 if connection.vendor == "postgresql" else 6)
    for decision in decisions:
        assert_stored(decision)


def test_an_overtaken_move_and_the_end_of_a_match_are_left_out(vera, new_match):
    overtaken, renamed = lead(new_match()), lead(new_match())
    vera.resign(overtaken.after.id)
    vera.succeed("PATCH", "/me", {"name": "New"})
    ending, good = resignation(new_match()), lead(new_match())
    entries = LogEntry.objects.count()
    assert commit_together([overtaken, renamed, ending, good]) == [good]
    assert LogEntry.objects.count() == entries + 1


def test_of_two_moves_in_one_match_only_one_is_committed(new_match):
    match = new_match()
    [winner] = commit_together([lead(match, 0), lead(match, 1)])
    assert_stored(winner)


@needs_postgresql
@pytest.mark.django_db(transaction=True)
def test_a_locked_match_holds_up_no_other(new_match):
    locked, free = lead(new_match()), lead(new_match())
    with ThreadPoolExecutor(1) as elsewhere:
        with transaction.atomic():
            read.lock(locked.after.id)
            assert elsewhere.submit(commit_together, [locked, free]).result(30) == [free]
        assert elsewhere.submit(commit_together, [locked]).result(30) == [locked]
        elsewhere.submit(lambda: connection.close())


@needs_postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("change", "entries"), [({"revision": 2}, 1), ({"audit_seq": 7}, 2)])
def test_a_move_that_waited_for_a_lock_sees_what_its_holder_wrote(new_match, change, entries):
    decision = lead(new_match())
    row = Match.objects.filter(pk=decision.after.id)
    waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
    with ThreadPoolExecutor(1) as elsewhere:
        with transaction.atomic():
            row.update(**change)
            committing = elsewhere.submit(commit_alone, decision)
            wait_until(lambda: connection.cursor().execute(waiting).fetchone())
        assert isinstance(committing.exception(30), Overtaken if entries == 1 else NoneType)
        elsewhere.submit(lambda: connection.close())
    assert LogEntry.objects.count() == row.get(**change).seq == entries


@pytest.mark.django_db(transaction=True)
def test_those_who_wait_learn_which_of_their_moves_were_committed(
    vera, new_match, monkeypatch, caplog
):
    monkeypatch.setitem(connection.settings_dict, "CONN_MAX_AGE", 0)  # or the lane keeps its own
    overtaken, given_up, good, unlucky = (lead(new_match()) for _ in range(4))
    vera.resign(overtaken.after.id)

    async def wait_for(decisions):
        moves.share_commit_soon(given_up).cancel()
        return await asyncio.wait_for(asyncio.gather(*map(moves.share_commit_soon, decisions)), 30)

    def join(*decisions):
        return list(map(bool, asyncio.run(wait_for(decisions))))

    def lose_the_connection(decisions):
        raise OperationalError("gone")

    assert join(overtaken, good) == [False, True]
    assert_stored(good)
    monkeypatch.setattr(moves, "commit_together", lose_the_connection)
    with pytest.raises(Problem, match="unavailable"):
        join(unlucky)
    assert "gone" in caplog.text


def test_only_a_plain_move_is_decided_at_once_and_never_with_a_query(vera, oleg, new_match):
    match = new_match()
    leader = (vera, oleg)[match.state.turn]
    player_id, body = UUID(leader.id), some_move(leader.view(match.id))

    def at_once(body):
        return decide_on_copy(match, read_move(body, match, player_id), timezone.now())

    with statements() as sent:
        assert at_once(body).after.seq == 2
        assert at_once(body | {"after": 0}) is None
        assert at_once({"after": 1, "type": "take"}) is None
        assert at_once({"after": 1, "type": "deal"}) is None
        assert at_once({"after": 1, "type": "resign"}) is None
    assert sent == []


def act_on(*matches, late_by=timedelta(0)):
    now = max(match.due_at for match in matches) + late_by
    due.act_together({match.id: match.seq for match in matches}, clock=lambda: now)
    return [Match.objects.get(pk=match.id).seq - match.seq for match in matches]


def test_work_due_together_is_all_done_once(vera, oleg):
    between_hands = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    vera.resign(between_hands)
    levels = ("easy", "standard", "expert")
    matches = [Match.objects.get(pk=between_hands), *(bots_turn(vera, each) for each in levels)]
    assert act_on(*matches, late_by=-timedelta(minutes=2)) == [0, 0, 0, 0]
    assert act_on(*matches) == [1, 1, 1, 1]
    assert act_on(*matches) == [1, 1, 1, 1]


@pytest.mark.django_db(transaction=True)
def test_a_broken_match_does_not_stop_the_bots_beside_it(vera, caplog):
    broken, sound = bots_turn(vera, "easy"), bots_turn(vera, "easy")
    with triggers.lifted(connection):
        LogEntry.objects.filter(match=broken).update(hash="0")
    read.forget_all()
    assert act_on(broken, sound) == [0, 1]
    assert f"Failed while acting in match {broken.id}" in caplog.text


def test_matches_one_move_ahead_of_this_process_load_in_one_query(new_match):
    decisions = commit_together([lead(new_match()) for _ in range(3)])
    for decision in decisions:
        read.remember(decision.before.id, decision.before.position)
    with statements() as sent:
        loaded = read.load_many([decision.after.id for decision in decisions])
    assert len(sent) == 1
    assert set(loaded) == {decision.after for decision in decisions}


def test_ended_matches_do_not_crowd_out_those_in_play(new_match):
    playing, ended = new_match(), resignation(new_match()).after
    for number in range(5000):
        read.remember(UUID(int=number), ended.position)
    with statements() as sent:
        assert read.load(playing.id) == playing
    assert len(sent) == 1
