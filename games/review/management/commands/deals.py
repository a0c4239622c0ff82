import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.core.management import CommandError

from games.engine.rules import OPTIONS, Rules, unmet_need
from games.proof.fairness import Deal, fresh_deals, render, report
from games.review import archive
from games.review.audit import played_since
from games.review.management.bulk import DAMAGE, BulkCommand, moment, progress, say


class Command(BulkCommand):
    help = (
        "Report on the fairness of the stored deals, or of fresh ones: trumps and aces by seat, "
        "people against bots, and card by position. Exits with 1 if they look biased."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument(
            "--since", type=moment, metavar="DATE", help="only matches played since then (UTC)"
        )
        source.add_argument("--fresh", type=_count, metavar="N", help="shuffle N new deals instead")
        parser.add_argument("--seats", type=int, choices=OPTIONS["seats"], help="with --fresh")
        parser.add_argument("--deck", type=int, choices=OPTIONS["deck"], help="with --fresh")
        parser.add_argument("--json", action="store_true", help="print every row, as JSON")

    def run(self, **options: Any) -> int:
        table = {name: options[name] for name in ("seats", "deck") if options[name]}
        deals: Iterable[Deal]
        if need := unmet_need(Rules(**table)):
            raise CommandError(f"These do not go together: {need}.", returncode=2)
        if count := options["fresh"]:
            deals = progress(fresh_deals(count, **table), count, "deals")
        elif table:
            raise CommandError("--seats and --deck go with --fresh.", returncode=2)
        else:
            deals = _stored_deals(options["since"])
        found = report(deals)
        self.stdout.write(json.dumps(found.as_json()) if options["json"] else render(found))
        return 1 if found.flagged else 0


def _stored_deals(since: datetime | None) -> Iterator[Deal]:
    matches = played_since(since)
    for row in progress(archive.rows_of(matches), matches.count(), "matches"):
        try:
            yield from archive.ended_deals(row)
        except DAMAGE:
            say(f"{row['id']}: left out, too damaged to read: see `durak audit`", error=True)


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("expected a whole number, 1 or more")
    return int(text)
