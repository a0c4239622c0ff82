import subprocess
import sys

from tests.support.processes import ROOT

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
    collector.YOUNG_SECONDS = 0
    collecting = asyncio.create_task(collector.collect_steadily())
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
    growth = [[] for _ in range(sys.getallocatedblocks() // 5)]
    await looks(2)
    print(old() is None)

asyncio.run(main())
"""


def test_young_cycles_go_at_once_and_old_ones_when_the_heap_has_grown():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert printed.split() == ["True", "True", "False", "True"]
