"""A chaos run: clients in play on a cluster, a plan of faults, and then the checks."""

import logging
import os
import time
from contextlib import contextmanager, suppress
from itertools import chain
from statistics import mean
from typing import NamedTuple

from benchmarks.chaos import checks
from benchmarks.chaos.faults import Saboteur
from benchmarks.chaos.recovery import not_recovered
from tests.operations.club import club_on, doubled, lost, stored_logs
from tests.operations.people import Client, Habits

logger = logging.getLogger("chaos")

ROUNDS_BETWEEN_RECOVERIES = 10

_PATIENCE = checks.DEADLINE_SECONDS + 10
_SOCKET = Habits("socket", thinking=0.2, patience=_PATIENCE, stay=20)
_REST = _SOCKET._replace(moves_by="rest")
# They send a move again on the other node while the first may still be making it.
_HASTY_SOCKET, _HASTY_REST = (habits._replace(patience=1.5) for habits in (_SOCKET, _REST))


class Outcome(NamedTuple):
    figures: dict
    broken: dict  # by check: what broke it

    @property
    def failures(self):
        return {check: found for check, found in self.broken.items() if found}


class Visitor(Client):
    """Stays with one node whatever becomes of it, and asks it for other things than moves."""

    def __init__(self, node):
        super().__init__(node.guest().token, _PATIENCE)
        self.node = node

    def step(self):
        for method, path, body in (
            ("GET", "/healthz", None),
            ("GET", "/readyz", None),
            ("GET", "/api/v1/rooms", None),
            ("POST", "/api/v1/rooms", {"mode": "same_device", "resume": True}),
            ("GET", "/api/v1/me/stats", None),
        ):
            response = self.call(method, path, body)
            excused = response.status_code == 503 and path != "/healthz"
            assert response.is_success or excused, (path, response.text)
            time.sleep(0.2)


def run(cluster, rounds):
    saboteur, stuck, recoveries, loads = Saboteur(cluster), [], [], []
    began = time.monotonic()
    with club_on(*cluster.nodes) as club, _visitors_on(cluster.nodes) as visitors:
        _open_rooms(club)
        clients = [*club.people, *visitors]
        club.plays_on()
        for number, faults in enumerate(rounds, start=1):
            saboteur.carry_out(faults)
            loads.append(os.getloadavg()[0])
            if number % ROUNDS_BETWEEN_RECOVERIES == 0 or number == len(rounds):
                mended = time.monotonic()
                stuck = not_recovered(cluster, [each for each in club.people if not each.failure])
                recoveries.append(time.monotonic() - mended)
                logger.info("recovery: %.1f s, at a load of %.1f", recoveries[-1], loads[-1])
            if stuck or any(client.failure for client in clients):
                break
        with suppress(AssertionError):  # the checks say why
            club.play_out()

    people, requests = club.people, [*chain(*(client.requests for client in clients))]
    owed = checks.to_nodes_that_were_up(requests, saboteur.was_down)
    stored = {person: stored_logs(_reader(cluster, person), person) for person in people}
    matches, entries = cluster.primary.sql("SELECT count(*), sum(seq) FROM games_match")
    figures = {
        "faults": len(saboteur.done),
        "failovers": sum(fault.kind == "fail_over" for fault in saboteur.done),
        "minutes": round((time.monotonic() - began) / 60, 1),
        "matches": matches,
        "moves": entries,
        "timeouts": max(person.seen(by="clock") for person in people),
        "requests": len(owed),
        "unavailable": sum(request.status == 503 for request in owed),
        "slowest_answer_s": round(max(request.seconds for request in owed), 1),
        "slowest_recovery_s": round(max(recoveries, default=0), 1),
        "mean_load": round(mean(loads), 1),
        "peak_load": round(max(loads), 1),
    }
    broken = {
        "lost": [*set().union(*(lost(person, stored[person]) for person in people))],
        "doubled": [*chain(*(doubled(person, stored[person]) for person in people))],
        "out_of_order": checks.out_of_order(clients),
        "late": checks.late(owed),
        "server_errors": checks.server_errors(requests),
        "wrong_answers": checks.wrong_answers(clients),
        "stuck": stuck + checks.exited(cluster.installation),
        "unfinished": checks.unfinished(cluster.primary),
        "misjournalled": checks.misjournalled(cluster.primary),
        "audit_faults": checks.audit_faults(cluster.installation, matches),
    }
    return Outcome(figures, broken)


def _open_rooms(club):
    club.open_room(_SOCKET, _REST)
    club.open_room(_HASTY_SOCKET, _HASTY_REST)
    club.open_room(_SOCKET, mode="computer")
    club.open_room(_REST, mode="computer", bots=["easy"])
    dawdler = _SOCKET._replace(dawdles=True)
    club.open_room(_SOCKET, dawdler, rules={"seats": 4}, bots=["easy", "standard"], turn_seconds=5)


def _reader(cluster, person):
    return max(cluster.nodes, key=lambda node: bool(node.is_ready())).app(person.token)


@contextmanager
def _visitors_on(nodes):
    visitors = [Visitor(node) for node in nodes]
    try:
        for visitor in visitors:
            visitor.start()
        yield visitors
    finally:
        for visitor in visitors:
            visitor.done = True
