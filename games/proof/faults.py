"""What can be wrong with a record."""

import json

HOLDS, FALSE, UNREADABLE = 0, 1, 2
_LONGEST_QUOTE = 70


class Fault(Exception):
    """The record is false. `code` is stable; `message` is one line that is safe to print."""

    status = FALSE

    def __init__(self, code: str, message: str, seq: int | None = None) -> None:
        self.code = code
        self.message = message if seq is None else f"entry {seq}: {message}"
        self.seq = seq
        super().__init__(self.message)


class Unreadable(Fault):
    """It is not a record, or it uses something that this release does not know."""

    status = UNREADABLE


def quoted(value: object) -> str:
    """A value from an untrusted file, made short and plain ASCII for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = json.dumps(value, default=repr)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
