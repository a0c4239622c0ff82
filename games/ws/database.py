"""Running services from the event loop.

Channels' own helper puts every socket's queries on one thread, where one lock wait stalls all.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

from api_schema.responses import DATABASE_DOWN

Result = TypeVar("Result")

THREADS = 8
_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="sockets")


def in_thread(service: Callable[[], Result]) -> asyncio.Future[Result]:
    """`service` must be safe to repeat: it is run again if its connection turns out to be dead."""
    return asyncio.get_running_loop().run_in_executor(_threads, _reconnecting, service)


def _reconnecting(service: Callable[[], Result]) -> Result:
    try:
        return service()
    except DATABASE_DOWN:
        connection.close()
    return service()
