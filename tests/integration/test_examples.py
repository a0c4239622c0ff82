"""The programs in docs/apps/examples, against a real server."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import count
from types import SimpleNamespace
from uuid import uuid4

import pytest

from tests.integration.backend import Backend
from tests.support.api import http_transport
from tests.support.backstage import make_service_key
from tests.support.processes import ROOT, wait_until
from tests.support.threads import together

DYING = """
import httpx, os, runpy, sys
send, calls_left = httpx.Client.send, int(sys.argv[1])
def dying(*arguments, **options):
    global calls_left
    answer, calls_left = send(*arguments, **options), calls_left - 1
    return answer if calls_left else os._exit(9)
httpx.Client.send, sys.argv = dying, sys.argv[2:]
runpy.run_path(sys.argv[0])
"""


@pytest.fixture
def backend(node):
    return Backend(http_transport(node.http), node.backstage(make_service_key, uuid4().hex))


def start(example, node, backend, *arguments, dies_at=None):
    python = [sys.executable, "-c", DYING, str(dies_at)] if dies_at else [sys.executable]
    command = [*python, ROOT / "docs/apps/examples" / example, node.url, *arguments]
    variables = os.environ | {"DURAK_KEY": backend.token, "no_proxy": "127.0.0.1"}
    return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True)


class Bank:
    """Runs coins.py. Whatever is asked of it, no coin is made or lost."""

    def __init__(self, node, backend, file):
        self.node, self.backend, self.file = node, backend, file

    def start(self, *command):
        return start("coins.py", self.node, self.backend, self.file, *command)

    def run(self, *command):
        running = self.start(*command)
        printed, _ = running.communicate(timeout=60)
        balances = {account: int(coins) for account, coins in map(str.split, printed.splitlines())}
        assert running.returncode == 0 and sum(balances.values()) == 0
        return balances

    def holds(self, *people, command=()):
        """Theirs, and then what is on the table."""
        balances = self.run(*command)
        return [balances[account] for account in (*(person.id for person in people), "table")]

    def stake(self, *people):
        references = [uuid4().hex for _ in people]
        together(
            [
                partial(self.run, "stake", *each)
                for each in zip(references, ids(people), strict=True)
            ]
        )
        return references


def ids(people):
    return [person.id for person in people]


@pytest.fixture
def bank(node, backend, tmp_path):
    gate = {"title": "For coins", "gated": True}
    backend.put("/queues/stakes", gate | {"retired": False})
    yield Bank(node, backend, tmp_path / "coins")
    backend.put("/queues/stakes", gate | {"retired": True})  # other tests share this server


def staked_duel(one, other):
    for player in (one, other):
        player.put("/me/ticket", {"queue": "stakes"})
    room = {"id": wait_until(lambda: one.get("/me/ticket")["room_id"])}
    one.ready(room)
    return other.ready(room)


def test_the_winner_takes_the_stakes_and_a_void_gives_them_back(bank, backend):
    vera, oleg = backend.player(), backend.player()
    bank.run("stake", f" {(hers := uuid4().hex)} ", vera.id.upper())
    bank.stake(oleg)
    assert bank.holds(vera, oleg, command=("stake", hers, vera.id)) == [90, 90, 20]
    room = staked_duel(vera, oleg)
    assert bank.holds(vera, oleg, command=("withdraw", hers)) == [90, 90, 20]
    oleg.delete(f"/rooms/{room['id']}/seats/{room['your_seats'][0]}")
    assert bank.holds(vera, oleg) == [110, 90, 0]

    backend.post(f"/matches/{room['match_id']}/void", {"reason": "A program"})
    assert bank.holds(vera, oleg) == [100, 100, 0]
    with closing(sqlite3.connect(bank.file, isolation_level=None)) as books:
        books.execute("UPDATE feed SET cursor = '7'")  # as a restore leaves it
    assert bank.holds(vera, oleg) == [100, 100, 0]


def test_a_stake_that_is_never_played_for_goes_back(bank, backend):
    vera, oleg, nobody = backend.player(), backend.player(), SimpleNamespace(id=str(uuid4()))
    hers, *_ = bank.stake(vera, oleg, nobody)
    vera.put("/me/ticket", {"queue": "stakes"})
    oleg.delete("/me")
    assert bank.holds(vera, oleg, nobody, command=("withdraw", hers)) == [100, 100, 100, 0]
    assert vera.call("PUT", "/me/ticket", {"queue": "stakes"}).problem == (403, "pass_required")


@pytest.mark.slow
def test_a_run_that_is_killed_at_any_call_loses_nothing(bank, backend, node):
    """Each call reaches the server, and the program dies before it has the answer."""
    vera, oleg = backend.player(), backend.player()

    def killed_at_each_call(*command):
        for fatal in count(1):
            dying = start("coins.py", node, backend, bank.file, *command, dies_at=fatal)
            dying.communicate(timeout=60)
            if dying.returncode == 0:
                assert fatal > 2
                return

    killed_at_each_call("stake", spare := uuid4().hex, vera.id)
    killed_at_each_call("withdraw", spare)
    bank.stake(vera, oleg)
    oleg.resign(staked_duel(vera, oleg)["match_id"])
    killed_at_each_call()
    assert bank.holds(vera, oleg) == [110, 90, 0]
    assert vera.get("/me/matchmaking")["passes"] == []


def test_a_knockout_of_four_has_one_winner(node, backend):
    def play(winner, loser):
        [room] = wait_until(
            lambda: [r for r in loser.get("/rooms")["results"] if not r["match_id"]]
        )
        winner.ready(room)
        if loser is players[3]:
            loser.delete("/me")
        else:
            loser.resign(loser.ready(room)["match_id"])

    players = [backend.player() for _ in range(4)]
    with start("knockout.py", node, backend, *(player.id for player in players)) as knockout:
        try:
            for winner, loser in [(1, 0), (2, 3), (2, 1)]:
                play(players[winner], players[loser])
            assert knockout.communicate(timeout=60)[0].split() == [players[2].id]
        finally:
            knockout.kill()
