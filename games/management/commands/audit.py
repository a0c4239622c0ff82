from argparse import ArgumentParser
from typing import Any

from django.utils import timezone

from games.management.bulk import BulkCommand, moment, progress, say
from games.proof.commands.verify import hex_digits
from games.proof.wording import counted
from games.services import tallies
from games.services.audit import audit, played_since


class Command(BulkCommand):
    help = (
        "Replay every stored match, and check its deal, chain, moves, signature and derived "
        "columns, then its players' statistics. Safe while people play. Exits with 1 if anything "
        "is left bad."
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
            help="rebuild derived columns and statistics from logs that hold",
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
        wrong = list(tallies.audit(matches if options["since"] else None, repair=options["repair"]))
        for player_id, repaired in wrong:
            outcome = "repaired" if repaired else "BAD"
            say(f"player {player_id}: {outcome}: the matches disagree with the tally [wrong_tally]")
        total = counted(good + mended + bad, "match", "matches")
        say(f"{total}: {good:,} good, {mended:,} repaired, {bad:,} bad")
        if wrong:
            outcome = "repaired" if options["repair"] else "bad"
            say(f"Statistics: {counted(len(wrong), 'player')} {outcome}")
        return 1 if bad or (wrong and not options["repair"]) else 0
