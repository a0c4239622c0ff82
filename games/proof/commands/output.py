"""Writing to a terminal that untrusted text must not control."""

import os
import signal
import sys
from collections.abc import Callable


def say(line: str, *, error: bool = False) -> None:
    """Print one line, with control characters and whatever the terminal lacks as escapes."""
    stream = sys.stderr if error else sys.stdout
    if not line.isprintable():
        line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    print(line.encode(stream.encoding, "backslashreplace").decode(stream.encoding), file=stream)


def run(command: Callable[[], int]) -> int:
    """Run a command that Ctrl-C or a closed pipe (`| head`) may stop, without a traceback."""
    try:
        status = command()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
