"""A short chaos run. Then, on what it leaves, each of its checks is given cause to fail."""

from contextlib import contextmanager
from itertools import chain

import httpx
import pytest

from benchmarks.chaos import checks
from benchmarks.chaos.cluster import running_cluster
from benchmarks.chaos.faults import Fault, Saboteur, plan
from benchmarks.chaos.recovery import not_recovered
from benchmarks.chaos.run import Visitor, run
from tests.operations.club import club_on, doubled, lost, stored_logs
from tests.operations.people import Habits, OutOfOrder, Person
from tests.support.api import some_move, start_match
from tests.support.processes import needs_postgresql, wait_until

pytestmark = needs_postgresql

ROUNDS = [
    [Fault("freeze", "web 1", 2), Fault("kill", "worker 1", 1, delay=1)],
    [Fault("fail_over", "dead primary", 2), Fault("kill", "Redis", 1, delay=1)],
    [Fault("stall", "web 2 to primary", 5), Fault("cut", "worker 2 to Redis", 1, delay=1)],
    [Fault("fail_over", "silent primary", 5, delay=1)],
]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("chaos")) as cluster:
        yield cluster


@pytest.fixture
def sql(cluster):
    return cluster.primary.sql


@pytest.mark.timeout(600)
def test_play_outlasts_faults_and_failovers(cluster):
    outcome = run(cluster, ROUNDS)
    assert outcome.failures == {}
    assert (outcome.figures["faults"], outcome.figures["failovers"]) == (7, 2)
    assert outcome.figures["unavailable"] > 0


def test_play_goes_on_while_the_first_host_in_the_list_stays_silent(cluster):
    assert cluster.primary is cluster.servers[0]
    with club_on(*cluster.nodes) as club:
        club.open_room("socket", "rest", rules={"seats": 3}, bots=["easy"])
        with Saboteur(cluster).fail_over("silent primary"):
            club.finish()


def test_a_seed_gives_one_plan_with_every_kind_of_fault():
    rounds = plan(seed=1, faults=200)
    assert rounds == plan(seed=1, faults=200) != plan(seed=2, faults=200)
    faults = [*chain(*rounds)]
    assert len(faults) == 200 > len(rounds)
    assert {fault.kind for fault in faults} == {"kill", "freeze", "cut", "stall", "fail_over"}
    assert max(fault.seconds for fault in faults) > checks.DEADLINE_SECONDS


def test_a_fact_too_many_or_too_few_is_found(cluster, sql):
    vera = cluster.nodes[0].guest()
    match_id = start_match(vera, mode="same_device")["match_id"]
    assert match_id in map(str, checks.unfinished(cluster.primary))
    view = vera.view(match_id)
    vera.move(view, type="resign", seat=0)
    assert match_id not in map(str, checks.unfinished(cluster.primary))
    assert not checks.misjournalled(cluster.primary)

    its_facts, columns = (
        "FROM games_journal WHERE type = 'match.ended' AND data ->> 'match_id' = %s",
        "type, at, expires_at, data",
    )
    sql(f"INSERT INTO games_journal ({columns}) SELECT {columns} {its_facts}", match_id)
    assert [*map(str, checks.misjournalled(cluster.primary))] == [match_id]
    # Deleted, they would make the servers take their database for a restored one.
    sql(f"UPDATE games_journal SET type = '' WHERE id IN (SELECT id {its_facts})", match_id)
    assert [*map(str, checks.misjournalled(cluster.primary))] == [match_id]


def test_a_changed_log_is_found(cluster, sql):
    start_match(cluster.nodes[0].guest(), mode="same_device")
    [matches] = sql("SELECT count(*) FROM games_match")
    assert not checks.audit_faults(cluster.installation, matches)
    past_the_triggers = "SET session_replication_role = replica"
    sql(f"{past_the_triggers}; UPDATE games_entry SET hash = reverse(hash) WHERE seq = 1")
    assert checks.audit_faults(cluster.installation, matches)


def test_a_move_made_unasked_and_a_skipped_event_are_found(cluster):
    app = cluster.nodes[0].guest()
    room = start_match(app, mode="computer")
    person = Person(app, room, cluster.nodes, Habits())
    wait_until(lambda: some_move(app.view(room["match_id"])))
    view = app.view(room["match_id"])
    app.move(view)
    with pytest.raises(OutOfOrder):
        person.hear({"room": None, "match": view, "events": []})
    assert doubled(person, stored_logs(app, person)) == {(view["id"], view["seq"] + 1)}


@contextmanager
def without_table(sql, name):
    sql(f"ALTER TABLE {name} RENAME TO missing")
    try:
        yield
    finally:
        sql(f"ALTER TABLE missing RENAME TO {name}")


def test_a_500_is_found(cluster, sql):
    visitor = Visitor(cluster.nodes[0])
    with without_table(sql, "games_seat"):
        visitor.run()
    assert [each.status for each in checks.server_errors(visitor.requests)] == [500]
    assert checks.wrong_answers([visitor])


def test_no_answer_is_found_unless_the_node_was_down(cluster):
    node, saboteur = cluster.nodes[0], Saboteur(cluster)
    visitor = Visitor(node)
    visitor.patience = 0.1
    for freeze in (saboteur.freeze("web 1"), node.frozen()):
        with freeze, pytest.raises(httpx.TimeoutException):
            visitor.call("GET", "/healthz")
    owed = checks.to_nodes_that_were_up(visitor.requests, saboteur.was_down)
    assert checks.late(owed, deadline=0.1) == visitor.requests[1:]


def test_a_part_that_does_not_come_back_is_found(cluster):
    cluster.part("worker 2").kill()
    assert "worker 2 moves a bot" in not_recovered(cluster, [], seconds=1)
    assert checks.exited(cluster.installation) == [cluster.part("worker 2").log.name]


def test_a_standby_that_is_not_waited_for_loses_moves(cluster):
    cluster.replicate(synchronously=False)
    with club_on(*cluster.nodes) as club:
        vera, _ = club.open_room("socket", "socket")
        cluster.wait_for_standby()
        with cluster.replication.cut():
            club.plays_on()
    for person in club.people:
        person.join()
    cluster.primary.crash()
    cluster.promote_standby()
    wait_until(lambda: cluster.nodes[0].http.get("/readyz").json().get("code") == "restored")
    cluster.installation.run("restored", "--nothing-lost")  # untrue, but it shows what was
    wait_until(cluster.nodes[0].is_ready)
    app = cluster.nodes[0].app(vera.token)
    assert lost(vera, stored_logs(app, vera))
