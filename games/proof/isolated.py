"""Verifying a stranger's file in a process of its own, with a deadline and bounded memory.

Parsing JSON holds the GIL throughout, so a thread would stall every socket of a server. A file of
nothing but brackets also takes over twenty times its size in memory.
"""

import pickle
import resource
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryFile

from games.proof.faults import Fault
from games.proof.parse import load, read_record
from games.proof.verify import Verdict, verify_parts

MOST_MEMORY_BYTES = 256 * 2**20

_IMPORT_ROOT = Path(__file__).parents[2]


def verify_knowing(data: bytes, *, keys: Collection[str], head: str | None) -> Verdict:
    """Anybody's record may hold, but its signer counts as checked only if it is one of `keys`."""
    try:
        record = read_record(load(data))
    except Fault as fault:
        return Verdict.of(fault)
    signer = record.signature.public_key
    return verify_parts(record, key=signer if signer in keys else None, head=head)


def verify_in_child(
    data: bytes, *, keys: Collection[str], head: str | None, seconds: float
) -> Verdict:
    """The same as `verify_knowing`, or `SubprocessError` if the child is late or dies."""
    command = [sys.executable, "-m", __name__, str(MOST_MEMORY_BYTES), head or "", *keys]
    with TemporaryFile() as file:  # a pipe is fed 4 KiB at a time, each with a wait for the GIL
        file.write(data)
        file.seek(0)
        child = subprocess.run(
            command, stdin=file, capture_output=True, cwd=_IMPORT_ROOT, timeout=seconds, check=True
        )
    verdict: Verdict = pickle.loads(child.stdout)
    return verdict


def _answer(most_memory: str, head: str, *keys: str) -> None:
    if sys.platform == "linux":  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (int(most_memory), int(most_memory)))
    verdict = verify_knowing(sys.stdin.buffer.read(), keys=keys, head=head or None)
    pickle.dump(verdict, sys.stdout.buffer)


if __name__ == "__main__":
    _answer(*sys.argv[1:])
