"""The programs in docs/apps/examples, against a real server."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from uuid import uuid4

import pytest

from tests.integration.backend import Backend
from tests.support.api import http_transport, play_out, start_match
from tests.support.backstage import make_service_key
from tests.support.processes import ROOT, wait_until


@pytest.fixture
def backend(node):
    return Backend(http_transport(node.http), node.backstage(make_service_key, uuid4().hex))


def start(example, node, backend, *arguments):
    command = [sys.executable, ROOT / "docs/apps/examples" / example, node.url, *arguments]
    variables = os.environ | {"DURAK_KEY": backend.token, "no_proxy": "127.0.0.1"}
    return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True)


def test_coins_are_paid_once_however_often_it_runs(node, backend, tmp_path):
    def balances():
        printed, _ = start("coins.py", node, backend, tmp_path / "coins").communicate(timeout=60)
        found = dict(line.split() for line in printed.splitlines())
        return [found.get(player.id) for player in (vera, oleg)]

    def rated_duel():
        for player in (vera, oleg):
            player.put("/me/ticket", {"queue": "duel"})
        room = {"id": wait_until(lambda: vera.get("/me/ticket")["room_id"])}
        vera.ready(vera.room(room))
        return oleg.ready(oleg.room(room))["match_id"]

    vera, oleg = backend.player(), backend.player()
    oleg.resign(start_match(vera, oleg)["match_id"])
    oleg.resign(rated_duel())
    assert balances() == [None, None]

    play_out(match_id := rated_duel(), vera, oleg)
    views = [player.view(match_id) for player in (vera, oleg)]
    earned = ["10" if view["you"] in view["winners"] else "1" for view in views]
    assert balances() == earned
    with closing(sqlite3.connect(tmp_path / "coins", isolation_level=None)) as books:
        books.execute("UPDATE feed SET cursor = '7'")  # as a restore leaves it
    oleg.delete("/me")
    assert balances() == [earned[0], None]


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
