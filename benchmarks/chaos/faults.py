"""What can go wrong with a cluster, and a seeded plan of it."""

import logging
import random
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from benchmarks.chaos.cluster import CLIENTS, NODES, WORKERS
from tests.support.processes import Process

logger = logging.getLogger("chaos")

_PROCESSES = (*CLIENTS, "Redis", "primary", "standby")
_ROUTES = (
    *(f"{client} to {server}" for client in (*NODES, *WORKERS) for server in ("Redis", "primary")),
    "beat to Redis",
    *(f"all to {server}" for server in ("Redis", "primary") for _ in range(2)),
)
# Each kind's weight, and what it may strike. A kind is the name of a method of `Saboteur`.
_KINDS = {
    "kill": (25, _PROCESSES),
    "freeze": (30, _PROCESSES),
    "cut": (22, _ROUTES),
    "stall": (15, (*_ROUTES, "standby to primary")),
    "fail_over": (8, ("dead primary", "silent primary")),
}
_LENGTHS = {(0.2, 3): 78, (3, 8): 14, (11, 18): 8}  # the last outlast every deadline
_PAIRED = 0.35
_LAG_SECONDS = 1


class Fault(NamedTuple):
    kind: str
    target: str
    seconds: float
    delay: float = 0  # from the start of its round

    def clashes_with(self, other):
        """Not twice on one process or link, and one thing at a time to PostgreSQL's servers."""
        return bool(self._claims() & other._claims())

    def _claims(self):
        if self.kind == "fail_over":
            return {"servers", "links to primary"}
        if self.target in ("primary", "standby", "standby to primary"):
            return {"servers"}
        client, _, server = self.target.partition(" to ")
        return {f"links to {server}" if server else client}


def plan(seed, faults):
    """Rounds, each of one fault or of two that overlap."""
    dice, rounds = random.Random(seed), []
    while left := faults - sum(map(len, rounds)):
        first = _draw(dice)
        rounds.append([first._replace(delay=dice.uniform(0.3, 1.5))])
        if left > 1 and dice.random() < _PAIRED:
            while (second := _draw(dice)).clashes_with(first):
                pass
            delay = rounds[-1][0].delay + dice.uniform(0, first.seconds)
            rounds[-1].append(second._replace(delay=delay))
    return rounds


def plan_kills(seed, faults, within):
    """Rounds of one kill each, over about so many seconds. No part dies twice until all have."""
    dice, targets = random.Random(seed), []
    while len(targets) < faults:
        targets += dice.sample(_PROCESSES, len(_PROCESSES))
    return [
        [Fault("kill", target, dice.uniform(0.2, 3), delay=dice.uniform(0, 2 * within / faults))]
        for target in targets[:faults]
    ]


def _draw(dice):
    [kind] = dice.choices(list(_KINDS), [weight for weight, _ in _KINDS.values()])
    [length] = dice.choices(list(_LENGTHS), _LENGTHS.values())
    return Fault(kind, dice.choice(_KINDS[kind][1]), dice.uniform(*length))


class Saboteur:
    """An interrupted fault thaws what it froze, and starts nothing anew."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.done = []
        self._outages = defaultdict(list)

    def carry_out(self, faults):
        """One round. The time that it takes to break or mend a part is added to the plan's."""
        moments = [(fault.delay, "begin", fault) for fault in faults]
        moments += [(fault.delay + fault.seconds, "end", fault) for fault in faults]
        with ExitStack() as everything:
            under_way, clock = {fault: everything.enter_context(ExitStack()) for fault in faults}, 0
            for at, step, fault in sorted(moments):
                time.sleep(at - clock)
                clock = at
                logger.info("%s: %s %s (%.1f s)", step, fault.kind, fault.target, fault.seconds)
                if step == "begin":
                    under_way[fault].enter_context(getattr(self, fault.kind)(fault.target))
                else:
                    under_way[fault].close()
                    self.done.append(fault)

    def was_down(self, process, since, until):
        return any(began <= until and since <= ended for began, ended in self._outages[process])

    @contextmanager
    def kill(self, name):
        process = self.cluster.part(name)
        with self._outage(process):
            process.kill()
            yield
            if name in NODES:  # it may not be ready, if its database is away
                Process.start(process).wait_for(lambda: process.answers("/healthz"))
            else:
                process.start()

    @contextmanager
    def freeze(self, name):
        process = self.cluster.part(name)
        with self._outage(process), process.frozen():
            yield

    def cut(self, route):
        return _all_of(link.cut() for link in self._links(route))

    def stall(self, route):
        return _all_of(link.stalled() for link in self._links(route))

    @contextmanager
    def fail_over(self, how):
        """The standby misses the primary's last second, so only waiting for it saves the moves."""
        cluster = self.cluster
        cluster.wait_for_standby()
        with ExitStack() as old_host:
            with cluster.replication.cut():
                time.sleep(_LAG_SECONDS)
                if how == "silent primary":
                    old_host.enter_context(self.cut("all to primary"))
                cluster.primary.crash()
                cluster.promote_standby()
            yield
        cluster.make_standby()

    def _links(self, route):
        client, server = route.split(" to ")
        if client == "standby":
            return [self.cluster.replication]
        clients = CLIENTS if client == "all" else [client]
        return [self.cluster.links[each, self.cluster.part(server)] for each in clients]

    @contextmanager
    def _outage(self, process):
        began = time.monotonic()
        try:
            yield
        finally:
            self._outages[process].append((began, time.monotonic()))


@contextmanager
def _all_of(managers):
    with ExitStack() as stack:
        for manager in managers:
            stack.enter_context(manager)
        yield
