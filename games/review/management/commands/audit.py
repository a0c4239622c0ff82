from argparse import ArgumentParser
from typing import Any

from django.utils import timezone

from games.proof.commands.verify import hex_digits
from games.proof.wording import counted
from games.review import derived, tallies
from games.review.audit import audit, played_since
from games.review.management.bulk import BulkCommand, moment, progress, say


class Command(BulkCommand):
    help = (
        "Replay every stored match, and check its deal, chain, moves, signature and derived "
        "columns, then its players' statistics and ratings. Safe while people play. Exits with 1 "
        "if anything is left bad."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--since", type=moment, metavar="DATE", help="only matches played since then (UTC)"
        )
        parser.add_argument(
            "--key",
            action="append",
            type=hex_digits,
            metavar="HEX",
            help="accept only this signer, whatever keys the database lists; repeat for several",
        )
        parser.add_argument(
            "--repair",
            action="store_true",
            help="rebuild derived columns, statistics and ratings from logs that hold",
        )

    def run(self, **options: Any) -> int:
        matches = played_since(options["since"])
        outcomes = audit(matches, keys=options["key"], repair=options["repair"], clock=timezone.now)
        good = mended = bad = 0
        for match_id, fault, repaired in progress(outcomes, matches.count(), "matches"):
            if fault is None:
                good += 1
                continue
            mended += repaired
            bad += not repaired
            say(f"{match_id}: {'repaired' if repaired else 'BAD'}: {fault.message} [{fault.code}]")
        repair = options["repair"]
        outcome, totals = "repaired" if repair else "BAD", []
        wrong = list(tallies.audit(matches if options["since"] else None, repair=repair))
        for player_id, _ in wrong:
            say(f"player {player_id}: {outcome}: the matches disagree with the tally [wrong_tally]")
        if wrong:
            totals.append(f"Statistics: {counted(len(wrong), 'player')}")
        for title, check in derived.CHECKS.items():
            found = 0
            for each in check(since=options["since"], repair=repair, clock=timezone.now):
                found += 1
                say(f"{each.subject}: {outcome}: {each.message} [{each.code}]")
            if found:
                totals.append(f"{title}: {found:,}")
        total = counted(good + mended + bad, "match", "matches")
        say(f"{total}: {good:,} good, {mended:,} repaired, {bad:,} bad")
        for line in totals:
            say(f"{line} {outcome.lower()}")
        return 1 if bad or (totals and not repair) else 0
