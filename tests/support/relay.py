"""A TCP relay on loopback, whose connections can be made to go silent without closing."""

import asyncio
import threading
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

from tests.support.processes import free_port

KEEPALIVE_SECONDS = 30  # after which a server learns that a silent client has gone


class Relay:
    """`url` is the one given, but through the relay. Leaving the `with` block ends it."""

    def __init__(self, url):
        parts, self.port = urlsplit(url), free_port()
        self.target_port = parts.port
        self.url = url.replace(f":{parts.port}", f":{self.port}", 1)
        self.cut_off = False  # new connections are silent too
        self._generation = 0
        self._loop = asyncio.new_event_loop()
        self._passing = asyncio.Event()
        self._passing.set()

    def __enter__(self):
        listening = asyncio.start_server(self._relay, "127.0.0.1", self.port)
        self._server = self._loop.run_until_complete(listening)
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

    @contextmanager
    def cut(self):
        """Connections that are open, or are opened meanwhile, stay silent for good."""
        self.cut_off = True
        self.silence()
        try:
            yield
        finally:
            self.cut_off = False

    @contextmanager
    def stalled(self):
        """What is sent meanwhile arrives afterwards, even if its sender has given up."""
        self._loop.call_soon_threadsafe(self._passing.clear)
        try:
            yield
        finally:
            self._loop.call_soon_threadsafe(self._passing.set)

    async def _end_all(self):
        self._server.close()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

    async def _relay(self, reader, writer):
        generation = self._generation
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            if self.cut_off:
                await self._pump(reader, None, generation=None)
                return
            await self._passing.wait()
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target_port)
            with closing(far_writer):
                replies = asyncio.create_task(self._pump(far_reader, writer, generation))
                await self._pump(reader, far_writer, generation)
                await asyncio.wait_for(replies, KEEPALIVE_SECONDS)

    async def _pump(self, reader, writer, generation):
        with suppress(OSError):
            while data := await reader.read(65536):
                if await self._passes(generation):
                    writer.write(data)
                    await writer.drain()
        if await self._passes(generation):
            writer.close()

    async def _passes(self, generation):
        await self._passing.wait()
        return generation == self._generation
