"""Adding ended matches to their players' tallies, and checking those against the matches.

A seat is marked `counted` in the transaction that adds it, under its player's lock. That makes it
exactly once, however many come to count it, and keeps out an erasure.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Player
from accounts.tokens import lock_player
from api_schema.pages import batches
from games.core.journal.facts import MatchEnded
from games.core.journal.reading import Reader
from games.core.models import Match, Participant, Tally
from games.engine.state import UNFINISHED
from games.review.stats import played_seats

SEATS_PER_BATCH = 500
MOST_SEATS_PER_TURN = 20_000
PLAYERS_PER_BATCH = 100

# What a damaged match raises. The audit reports it, and it must not hold up the others.
_DAMAGE = (KeyError, TypeError, ValueError)

Totals = defaultdict[tuple[UUID, str], Counter[str]]  # by player and mode


class WrongTally(NamedTuple):
    player_id: UUID
    repaired: bool


def _count_ended(facts: Sequence[MatchEnded], now: datetime) -> None:
    _count(_uncounted().filter(match_id__in=[fact.match_id for fact in facts]))


READER = Reader("statistics", (MatchEnded,), _count_ended)


def count_overlooked() -> None:
    """The matches of a player who was busy, and those that ended before there was a journal."""
    waiting = list(_uncounted().values_list("id", flat=True)[:MOST_SEATS_PER_TURN])
    for start in range(0, len(waiting), SEATS_PER_BATCH):
        _count(_uncounted().filter(pk__in=waiting[start : start + SEATS_PER_BATCH]))


def audit(matches: QuerySet[Match] | None = None, *, repair: bool = False) -> Iterator[WrongTally]:
    """Check the tallies of those who played in these matches, or of everybody."""
    players = Player.objects.only("id")
    if matches is not None:
        sat = Participant.objects.filter(player=OuterRef("pk"), match__in=matches)
        players = players.filter(Exists(sat))
    for batch in batches(players, PLAYERS_PER_BATCH):
        for player_id in _disagreeing([player.id for player in batch]):
            if _look_again(player_id, repair=repair):
                yield WrongTally(player_id, repair)


def _uncounted() -> QuerySet[Participant]:
    seats = Participant.objects.filter(counted=False, player__isnull=False)
    return seats.exclude(match__status__in=UNFINISHED)


@transaction.atomic
def _count(seats: QuerySet[Participant]) -> None:
    """Waits for no lock: a player who is busy is left for `count_overlooked`."""
    players = Player.objects.filter(pk__in=seats.values("player_id"))
    held = list(
        players.select_for_update(no_key=True, skip_locked=True).values_list("id", flat=True)
    )
    totals, counted = _stored(held), []
    for seat in played_seats(seats.filter(player__in=held)):
        with suppress(*_DAMAGE):
            totals[seat.player_id, seat.mode] += seat.results()
            counted.append(seat.id)
    _store(totals)
    Participant.objects.filter(pk__in=counted).update(counted=True)


def _disagreeing(player_ids: Sequence[UUID]) -> list[UUID]:
    stored = _stored(player_ids)
    true, unknown = _recounted(player_ids)
    wrong = {key[0] for key in {*stored, *true} if stored[key] != true[key]}
    early = _counted(player_ids).filter(match__status__in=UNFINISHED)
    return sorted(wrong.union(early.values_list("player_id", flat=True)) - unknown)


@transaction.atomic
def _look_again(player_id: UUID, *, repair: bool) -> bool:
    """Under lock, since a match that is counted between two reads looks like a fault."""
    if not (lock_player(player_id) and _disagreeing([player_id])):
        return False
    if repair:
        _counted([player_id]).filter(match__status__in=UNFINISHED).update(counted=False)
        Tally.objects.filter(player_id=player_id).delete()
        _store(_recounted([player_id])[0])
    return True


def _recounted(player_ids: Sequence[UUID]) -> tuple[Totals, set[UUID]]:
    """What the tallies should be, and the players for whom a damaged match leaves that unknown."""
    totals, unknown = Totals(Counter), set()
    for seat in played_seats(_counted(player_ids)):
        try:
            totals[seat.player_id, seat.mode] += seat.results()
        except _DAMAGE:
            unknown.add(seat.player_id)
    return totals, unknown


def _counted(player_ids: Sequence[UUID]) -> QuerySet[Participant]:
    return Participant.objects.filter(player__in=player_ids, counted=True)


def _stored(player_ids: Sequence[UUID]) -> Totals:
    rows = Tally.objects.filter(player__in=player_ids).values_list("player_id", "mode", "counts")
    totals = Totals(Counter)
    for player_id, mode, counts in rows:
        with suppress(AttributeError, TypeError):  # a damaged one is empty, and so fails its audit
            totals[player_id, mode] += counts
    return totals


def _store(totals: Totals) -> None:
    Tally.objects.bulk_create(
        [
            Tally(player_id=player, mode=mode, counts=each)
            for (player, mode), each in totals.items()
        ],
        update_conflicts=True,
        unique_fields=["player", "mode"],
        update_fields=["counts"],
    )
