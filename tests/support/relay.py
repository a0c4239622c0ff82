"""A TCP relay on loopback, whose connections can be made to go silent without closing."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from tests.support.processes import free_port


class Relay:
    """`url` is the one given, but through the relay. Leaving the `with` block ends it."""

    def __init__(self, url):
        parts, self._port = urlsplit(url), free_port()
        self.target_port = parts.port
        self.url = url.replace(f":{parts.port}", f":{self._port}", 1)
        self.cut_off = False  # new connections are silent too
        self._generation = 0
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        self._loop.run_until_complete(asyncio.start_server(self._relay, "127.0.0.1", self._port))
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._end_all(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def silence(self):
        """Nothing more passes on the connections that are open, not even their closing."""
        self._generation += 1

    async def _end_all(self):
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _relay(self, reader, writer):
        generation = None if self.cut_off else self._generation
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target_port)
            try:
                await asyncio.gather(
                    self._pump(reader, far_writer, generation),
                    self._pump(far_reader, writer, generation),
                )
            finally:
                far_writer.close()
        writer.close()

    async def _pump(self, reader, writer, generation):
        with suppress(OSError):
            while data := await reader.read(65536):
                if generation == self._generation:
                    writer.write(data)
                    await writer.drain()
        if generation == self._generation:
            writer.close()
