"""Delays and CPU time."""

import asyncio
from contextlib import suppress

import psutil


def percentile_ms(seconds, share):
    return round(1000 * sorted(seconds)[int(len(seconds) * share)], 2)


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def machine_seconds():
    times = psutil.cpu_times()
    return sum(times) - times.idle - times.iowait - times.steal


async def settle(process):
    """Wait for the bots' warm-up, which is no part of the load."""
    with suppress(TimeoutError):
        async with asyncio.timeout(120):
            used = -1
            while process.children() or cpu_seconds(process) - used > 0.1:
                used = cpu_seconds(process)
                await asyncio.sleep(1)
