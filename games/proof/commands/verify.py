"""`durak verify`: check records."""

import argparse
import json
import re
from collections import Counter

from games.proof.commands.output import run, say
from games.proof.commands.progress import documents_with_progress
from games.proof.faults import FALSE, HOLDS, UNREADABLE, Fault
from games.proof.files import Document, files_under
from games.proof.verify import Verdict, verify
from games.proof.wording import counted

LABELS = {HOLDS: "valid", FALSE: "FALSE", UNREADABLE: "UNREADABLE"}


def main(argv: list[str]) -> int:
    options = _parser().parse_intermixed_args(argv)
    return run(lambda: _verify_all(options))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="durak verify",
        description="Check each record's deal, hash chain, moves, result and signature.",
        epilog="Exit status, the highest over all records: 0 it holds; 1 it is false; "
        "2 it cannot be read, or needs a newer release.",
    )
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a record, JSON Lines of records, a folder of either, or - for standard input",
    )
    parser.add_argument(
        "--key",
        action="append",
        type=hex_digits,
        metavar="HEX",
        help="require this signer (listed at a server's /api/v1/keys); repeat for several",
    )
    parser.add_argument(
        "--head", type=hex_digits, metavar="HASH", help="require an entry with this hash"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per record")
    parser.add_argument("--quiet", action="store_true", help="leave out the records that hold")
    return parser


def hex_digits(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text.strip()):
        raise argparse.ArgumentTypeError("expected 64 hex digits")
    return text.strip().lower()


def _verify_all(options: argparse.Namespace) -> int:
    files = [file for name in options.files for file in files_under(name)]
    tally: Counter[int] = Counter()
    for document in documents_with_progress(files):
        verdict = _verdict(document, options)
        tally[verdict.status] += 1
        if verdict.holds and options.quiet:
            continue
        if options.json:
            say(json.dumps({"file": document.file, "line": document.line, **verdict.as_json()}))
        else:
            say(f"{document.place}: {LABELS[verdict.status]}: {verdict.message}")
    if not options.json and (tally.total() > 1 or options.quiet):
        counts = ", ".join(f"{tally[status]:,} {label.lower()}" for status, label in LABELS.items())
        caveat = "" if options.key else "; signers unchecked (see --key)"
        say(f"{counted(tally.total(), 'record')}: {counts}{caveat}")
    return max(tally)


def _verdict(document: Document, options: argparse.Namespace) -> Verdict:
    try:
        return verify(document.decoded(), key=options.key, head=options.head)
    except Fault as fault:
        return Verdict.of(fault)
