"""The bytes that one player's socket receives in a hand of four, compressed and not."""

import asyncio
import json
import tempfile
from statistics import mean

import uvloop

from benchmarks.support.players import Player, play_hand, seat_people
from tests.support.processes import running_service

HANDS = 20


async def kilobytes_in_a_hand(port):
    room, players = await seat_people(port, 4, mode="online", preset="quick")
    protocol, sizes = players[0].socket.protocol, []
    receive = protocol.receive_data
    protocol.receive_data = lambda data: (sizes.append(len(data)), receive(data))
    for player in players:
        await player.ready(room)
    await asyncio.gather(*(play_hand(player, 0) for player in players))
    return sum(sizes) / 1000


async def run(port):
    for Player.compression in (None, "deflate"):
        sizes = [await kilobytes_in_a_hand(port) for _ in range(HANDS)]
        shown = {"mean_kb": round(mean(sizes), 1), "most_kb": round(max(sizes), 1)}
        print(json.dumps({"compression": Player.compression, **shown}))


def main(parser):
    parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, running_service(folder) as (_, node):
        uvloop.run(run(node.port))
