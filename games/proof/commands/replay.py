"""`durak replay`: show a record in the terminal."""

import argparse
from itertools import chain
from typing import Any

from games.proof.commands.output import run, say
from games.proof.faults import Fault, Unreadable, quoted
from games.proof.files import documents
from games.proof.narrate import introduction, position, story
from games.proof.parse import read_header, read_record
from games.proof.verify import checked_steps, verify_parts


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="durak replay",
        description="Show a match bout by bout, with all hands face up.",
        epilog="A false record is shown up to its fault. The exit status is that of durak verify.",
    )
    parser.add_argument(
        "file", metavar="FILE", help="a record, JSON Lines, or - for standard input"
    )
    parser.add_argument("--at", type=int, metavar="N", help="show only the position after entry N")
    parser.add_argument("--match", metavar="ID", help="the match to show, from a file of several")
    options = parser.parse_args(argv)
    return run(lambda: _replay(options.file, options.match, options.at))


def _replay(file: str, match: str | None, at: int | None) -> int:
    try:
        _show(_only_record(file) if match is None else _find_record(file, match), at)
    except Fault as fault:
        say(f"{file}: {fault.message}", error=True)
        return fault.status
    return 0


def _show(fields: Any, at: int | None) -> None:
    record = read_record(fields)
    if at is not None and not 1 <= at <= len(fields["log"]):
        raise Unreadable("no_such_entry", f"--at must be from 1 to {len(fields['log'])}")
    steps = checked_steps(record.header_text, record.secrets, record.log)
    if at is None:
        lines = story(steps)
    else:
        lines = (line for step in steps if step.entry.seq == at for line in position(step))
    for line in chain(introduction(read_header(record.header_text), fields.get("players")), lines):
        say(line)
    verdict = verify_parts(record)
    if verdict.code:
        raise Fault(verdict.code, verdict.message)


def _only_record(file: str) -> object:
    found = documents(file)
    first = next(found)
    if next(found, None):
        raise Unreadable("several_records", "this holds several records: choose one with --match")
    return first.decoded()


def _find_record(file: str, match: str) -> object:
    for document in documents(file):
        try:
            fields = document.decoded()
        except Unreadable:
            if document.line is None:
                raise
            continue  # damage to another match's line is no reason to give up on this one
        if isinstance(fields, dict) and fields.get("match") == match.lower():
            return fields
    raise Unreadable("no_such_match", f"no readable record here is of match {quoted(match)}")
