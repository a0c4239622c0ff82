"""Noticing two accounts of which one may be feeding the other's rating."""

from collections.abc import Sequence
from datetime import datetime
from itertools import permutations

from games.lobby.ratings.models import Rating, Rivalry
from games.lobby.ratings.skill import Finish

SHORT_MATCH = 20  # moves
OFTEN = 0.2  # of the matches of the one who has played fewer
LEAST_ONE_SIDED, ONE_SIDED = 5, 0.85
LEAST_CUT_SHORT, CUT_SHORT = 3, 0.5

_COUNTED = ("matches", "first_ahead", "second_ahead", "cut_short", "met_at", "suspect")


def note_meeting(ratings: Sequence[Rating], finish: Finish, *, moves: int, at: datetime) -> None:
    """`ratings` are by seat. They must be locked, and already count this match."""
    stored = Rivalry.objects.filter(first__in=ratings, second__in=ratings)
    known = {(pair.first_id, pair.second_id): pair for pair in stored}
    pairs = []
    for one, other in permutations(finish.seats, 2):
        first, second = ratings[one], ratings[other]
        if first.id > second.id or other in finish.side(one):
            continue
        was = known.get((first.id, second.id), Rivalry())
        short = moves < SHORT_MATCH or bool(finish.quitters & {one, other})
        pair = Rivalry(
            first=first,
            second=second,
            matches=was.matches + 1,
            first_ahead=was.first_ahead + (finish.place(one) < finish.place(other)),
            second_ahead=was.second_ahead + (finish.place(other) < finish.place(one)),
            cut_short=was.cut_short + short,
            met_at=at,
        )
        pair.suspect = _is_suspect(pair)
        pairs.append(pair)
    Rivalry.objects.bulk_create(
        pairs, update_conflicts=True, unique_fields=["first", "second"], update_fields=_COUNTED
    )


def _is_suspect(pair: Rivalry) -> bool:
    often = pair.matches >= OFTEN * min(pair.first.matches, pair.second.matches)
    ahead = max(pair.first_ahead, pair.second_ahead)
    one_sided = ahead >= max(LEAST_ONE_SIDED, ONE_SIDED * pair.matches)
    short = pair.cut_short >= max(LEAST_CUT_SHORT, CUT_SHORT * pair.matches)
    return often and (one_sided or short)
