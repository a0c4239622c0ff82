#!/usr/bin/env python
"""`make image` runs this in a container: serve on loopback, wait for /readyz, and stop."""

import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx

START_SECONDS = 120
STOP_SECONDS = 30


def wait_until_ready(server: subprocess.Popen[bytes], url: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(url, trust_env=False).status_code == 200:
                return
        time.sleep(0.5)
    sys.exit("The image's server did not become ready.")


with socket.create_server(("127.0.0.1", 0)) as probe:  # the network may be the host's
    port = probe.getsockname()[1]
server = subprocess.Popen(["durak", "serve", "--host", "127.0.0.1", "--port", str(port)])
try:
    wait_until_ready(server, f"http://127.0.0.1:{port}/readyz")
finally:
    server.terminate()
    server.wait(STOP_SECONDS)
print("The image's server answered /readyz, and stopped.")
