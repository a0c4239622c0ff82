"""Finding the records in files, folders and standard input, one record in memory at a time."""

import io
import json
import os
import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from games.proof.faults import Unreadable
from games.proof.parse import MOST_BYTES, load, too_large

STANDARD_INPUT = "-"
SUFFIXES = (".json", ".jsonl", ".ndjson")
_LINES_AHEAD = 100  # how far to look past blank lines for the start of JSON Lines


class Document(NamedTuple):
    """The bytes of what should be one record, or the reason they could not be had."""

    file: str
    line: int | None  # in JSON Lines
    content: bytes | Unreadable

    @property
    def place(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def decoded(self) -> object:
        if isinstance(self.content, Unreadable):
            raise self.content
        return load(self.content)


def files_under(name: str) -> list[str]:
    """The record files in a folder, at any depth. Any other name stands for itself."""
    if name == STANDARD_INPUT:
        return [name]
    # A folder that cannot be listed, or has no records, stays in the list to be reported.
    found: list[str] = []
    for folder, _, files in os.walk(name, onerror=lambda error: found.append(error.filename)):
        paths = (Path(folder, file) for file in files if file.lower().endswith(SUFFIXES))
        found.extend(str(path) for path in paths if not _is_special(path))
    return sorted(found) or [name]


def documents(name: str) -> Iterator[Document]:
    """One document for a record file, one per line for JSON Lines, and never none."""
    try:
        source = sys.stdin.fileno() if name == STANDARD_INPUT else name
        with open(source, "rb", closefd=name != STANDARD_INPUT) as stream:
            for line, content in _split(stream):
                yield Document(name, line, content)
    except Unreadable as fault:
        yield Document(name, None, fault)
    except IsADirectoryError:
        message = "this is a folder with no .json or .jsonl file in it"
        yield Document(name, None, Unreadable("no_file", message))
    except OSError as error:
        yield Document(name, None, Unreadable("no_file", f"cannot be read: {error.strerror}"))
    except UnicodeError:
        yield Document(name, None, Unreadable("not_json", "it is not UTF-8 or UTF-16 text"))


def _split(stream: io.BufferedReader) -> Iterator[tuple[int | None, bytes]]:
    # Lines can be found only in text. Each goes back to its own bytes, damage and all, so that
    # the limit is in bytes and one bad line does not hide the rest.
    encoding = json.detect_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline="")

    def as_bytes(part: str) -> bytes:
        data = part.encode(encoding, errors="surrogateescape")
        if len(data) > MOST_BYTES:
            raise too_large()
        return data

    lines = iter(lambda: text.readline(MOST_BYTES + 1), "")
    ahead: list[str] = []
    filled: list[bytes] = []
    for line in islice(lines, _LINES_AHEAD):
        ahead.append(line)
        if not line.isspace():
            filled.append(as_bytes(line))
        if len(filled) == 2 or sum(map(len, ahead)) > MOST_BYTES:
            break

    if len(filled) == 2 and any(map(_is_whole_object, filled)):
        numbered = enumerate(chain(ahead, lines), 1)
        yield from ((number, as_bytes(line)) for number, line in numbered if not line.isspace())
    elif whole := "".join(ahead) + text.read(MOST_BYTES + 1):
        yield None, as_bytes(whole)
    else:
        raise Unreadable("not_json", "the file is empty")


def _is_whole_object(line: bytes) -> bool:
    try:
        return isinstance(load(line), dict)
    except Unreadable:
        return False


def _is_special(path: Path) -> bool:
    """A pipe or a device, which could be waited on for ever."""
    try:
        return not path.is_file() and path.exists()
    except OSError:
        return False
