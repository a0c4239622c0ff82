import subprocess
import sys

from tests.support import backstage
from tests.support.api import start_match
from tests.support.processes import ROOT, wait_until
from tests.support.sockets import InboxSocket, Socket

# In a process of its own, since the collector's settings are the whole interpreter's.
SCRIPT = """
import asyncio, gc, sys, weakref
from config.runtime import collector

class Knot:
    def __init__(self):
        self.me = self

async def looks(count):
    for _ in range(count * (collector.YOUNG_PER_LOOK + 1)):
        await asyncio.sleep(0)

async def main():
    collector.YOUNG_SECONDS, sockets = 0, 0
    collecting = asyncio.create_task(collector.collect_steadily(lambda: sockets))
    await looks(1)
    with collector.making_garbage():
        request = Knot()
        for _ in range(3):
            await asyncio.sleep(0)
        request = weakref.ref(request)
    young, old = weakref.ref(Knot()), Knot()
    await looks(1)
    old = weakref.ref(old)
    await looks(2)
    print(request() is None, young() is None, old() is None)
    growth = [[] for _ in range(2 * sys.getallocatedblocks())]
    sockets = len(growth) // collector.BLOCKS_PER_SOCKET
    await looks(2)
    print(old() is None)
    sockets = 0
    await looks(2)
    print(old() is None)

asyncio.run(main())
"""


def test_young_cycles_go_at_once_and_old_ones_when_the_heap_outgrows_its_sockets():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert printed.split() == ["True", "True", "False", "False", "True"]


def test_closed_sockets_are_freed_with_no_collection(node):
    vera, oleg, watcher = (node.guest() for _ in range(3))
    room = start_match(vera, oleg, listed=True)
    with (
        Socket(node, room["id"], "?compress=true") as playing,
        Socket(node, room["id"]) as watching,
        InboxSocket(node) as inbox,
    ):
        playing.hello(vera.token), watching.watch(watcher.token), inbox.hello(oleg.token)
        assert node.backstage(backstage.age_sockets) >= 3
    wait_until(lambda: node.backstage(backstage.aged_sockets_left) == 0, timeout=20)
