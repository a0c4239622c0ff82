"""Getting the search levels ready before a player has to wait for them."""

import argparse
import fcntl
import os
import subprocess
import sys
import threading
from pathlib import Path

_lock = threading.Lock()
_warm = threading.Event()


def is_warm() -> bool:
    return _warm.is_set()


def warm_up() -> None:
    """Block until search is ready in this process.

    Compiling holds the GIL for many seconds, so a child process fills Numba's cache if that is
    needed, and this one only reads it.
    """
    with _lock:
        if is_warm():
            return
        from ai.kernel.jit import NotCached, from_cache_only

        try:
            with from_cache_only():
                _load()
        except NotCached:
            paths = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
            environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
            command = [sys.executable, "-P", "-m", "ai.warm"]
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            _load()


def _load() -> None:
    from ai.search.rehearsal import rehearse

    rehearse()
    _warm.set()


def main(argv: list[str]) -> int:
    description = "Compile the bots' search, and keep it in Numba's cache for other processes."
    argparse.ArgumentParser(prog="durak warm", description=description).parse_args(argv)
    with Path(__file__).open("rb") as turnstile:
        fcntl.flock(turnstile, fcntl.LOCK_EX)  # one process compiles; the rest find it done
        _load()
    print("The bots' search is compiled.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
