"""Whether every part is back at work. Play alone would not tell: its twin covers for it."""

import time
from contextlib import suppress

import httpx
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import WebSocketException

from tests.support.sockets import Socket

RECOVERY_SECONDS = 45


def not_recovered(cluster, people, seconds=RECOVERY_SECONDS):
    """Wait for a fresh sign of life from everything. Returns what gave none."""
    signs = {
        f"{name} moves a bot": _grows(lambda port=port: _moves_made(port))
        for name, port in cluster.metrics_ports.items()
    }
    signs["the sweep runs"] = _grows(
        lambda: cluster.primary.sql("SELECT at FROM games_pulse WHERE part = 'sweep'") or ()
    )
    for number, node in enumerate(cluster.nodes, start=1):
        signs[f"web {number} is ready"] = node.is_ready
        signs[f"web {number} is heard through Redis"] = lambda node=node: _is_heard(node, cluster)
    for number, person in enumerate(people, start=1):
        signs[f"person {number} is told of a move"] = _grows(person.seen)
    give_up = time.monotonic() + seconds
    while signs and time.monotonic() < give_up:
        time.sleep(0.2)
        signs = {name: shows for name, shows in signs.items() if not shows()}
    return list(signs)


def _grows(measure):
    before = measure()
    return lambda: measure() > before


def _moves_made(port):
    try:
        page = httpx.get(f"http://127.0.0.1:{port}", trust_env=False, verify=False, timeout=15).text
    except httpx.TransportError:  # it is starting
        return 0
    samples = (each for family in text_string_to_metric_families(page) for each in family.samples)
    return sum(sample.value for sample in samples if sample.name == "durak_moves_total")


def _is_heard(node, cluster):
    """A reaction is not stored, so no sweep can stand in for the channel layer."""
    [other] = set(cluster.nodes) - {node}
    with suppress(AssertionError, OSError, WebSocketException, httpx.TransportError):
        sender = node.guest()
        room = sender.open_room()
        with Socket(other, room["id"]) as hearer:
            hearer.hello(sender.token)
            sender.post(f"/rooms/{room['id']}/reactions", {"code": "thanks"})
            while hearer.receive(timeout=1)["type"] != "reaction":
                pass
            return True
