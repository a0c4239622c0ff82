"""What an operator may take out of the database in bulk: records, and deals that are over."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet

from games.core.models import Match
from games.core.store import archive
from games.core.store.archive import Row, StoredMatch
from games.engine.state import Score, State
from games.proof.chain import Header
from games.proof.fairness import Deal
from games.proof.record import build_record, result_of
from games.proof.shapes import NamelessRecordJson
from games.proof.shuffle import hand_secrets, shuffled_deck
from games.proof.signing import Signature


def ended_since(since: datetime | None) -> QuerySet[Match]:
    # The signature too: a wrong `ended_at` alone must not give away the secret of a live hand.
    ended = Match.objects.filter(ended_at__isnull=False).exclude(signature="")
    return ended.filter(ended_at__gte=since) if since else ended


def in_order_of_ending(ended: QuerySet[Match]) -> Iterator[StoredMatch]:
    for batch in archive.in_batches(ended, by="ended_at"):
        yield from batch


def stored_record(stored: StoredMatch) -> NamelessRecordJson:
    """The record as the database has it. It is not replayed, so damage is there to be found."""
    row = stored.row
    scorecard = tuple(Score(*score) for score in row["scorecard"])
    state = State(Header.from_text(row["header"]).rules, 0, scorecard, row["status"])
    return build_record(
        header_text=row["header"],
        secrets=stored.secrets,
        log=stored.log,
        result=result_of(state),
        signature=Signature(row["public_key"], row["signature"]),
    )


def rows_of(matches: QuerySet[Match]) -> Iterator[Row]:
    for rows in archive.rows_in_batches(matches):
        yield from rows


def ended_deals(row: Row) -> list[Deal]:
    """The deals of a match whose secrets are out: never that of a hand still in play."""
    over = row["checkpoints"] if row["signature"] else row["checkpoints"][: len(row["scorecard"])]
    header = Header.from_text(row["header"])
    rules, bots = header.rules, [level is not None for level in header.bots]
    return [
        Deal(shuffled_deck(secret, header.entropy, rules.deck), rules.seats, dealer, bots)
        for secret, (_, dealer) in zip(hand_secrets(row["seed"], len(over)), over, strict=True)
    ]
