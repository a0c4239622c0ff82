"""Who has played whom: how varied a player's opponents are, and pairs that look like feeding."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from django.db.models import Q

from games.core.models import Match
from games.lobby.ratings.models import RANKED_AFTER_OPPONENTS, Rating, Rivalry, is_known
from games.lobby.ratings.skill import Finish

SHORT_MATCH = 20  # moves
OFTEN = 0.2  # of the matches of the one who has played fewer
LEAST_ONE_SIDED, ONE_SIDED = 5, 0.85
LEAST_CUT_SHORT, CUT_SHORT = 3, 0.5

_COUNTED = ("matches", "played", "first_ahead", "second_ahead", "cut_short", "met_at", "suspect")


class Rivalries:
    """Those among some ratings, which must be locked. Nothing is written before `save`."""

    def __init__(self, ratings: Collection[Rating]) -> None:
        stored = Rivalry.objects.filter(first__in=ratings, second__in=ratings)
        self._pairs = {(pair.first_id, pair.second_id): pair for pair in stored}
        self._changed: dict[tuple[int, int], Rivalry] = {}

    def count(
        self, ratings: Sequence[Rating], finish: Finish, match: Match, times: int = 1
    ) -> None:
        """`ratings` are by seat, and already count this match. A void counts it -1 times."""
        assert match.ended_at
        for one, other in _opponents(ratings, finish):
            first, second = ratings[one], ratings[other]
            was = self._pairs.get(key := (first.id, second.id), Rivalry(met_at=match.ended_at))
            short = match.seq < SHORT_MATCH or finish.gave_up(one) or finish.gave_up(other)
            pair = self._pairs[key] = self._changed[key] = Rivalry(
                first=first,
                second=second,
                matches=was.matches + times,
                played=was.played + times * (not finish.forfeiters),
                first_ahead=was.first_ahead + times * (finish.place(one) < finish.place(other)),
                second_ahead=was.second_ahead + times * (finish.place(other) < finish.place(one)),
                cut_short=max(was.cut_short + times * short, 0),
                met_at=max(was.met_at, match.ended_at),
            )
            pair.suspect = _is_suspect(pair)
            for rating in (first, second):
                rating.opponents += bool(pair.played) - bool(was.played)

    def save(self) -> None:
        Rivalry.objects.bulk_create(
            self._changed.values(),
            update_conflicts=True,
            unique_fields=["first", "second"],
            update_fields=_COUNTED,
        )


def count_known_opponents(rating: Rating) -> int:
    """Up to the number that ranks a player."""
    theirs = Q(is_known("second__"), first=rating) | Q(is_known("first__"), second=rating)
    return Rivalry.objects.filter(theirs, played__gt=0)[:RANKED_AFTER_OPPONENTS].count()


def _opponents(ratings: Sequence[Rating], finish: Finish) -> Iterator[tuple[int, int]]:
    for one, other in permutations(finish.seats, 2):
        if ratings[one].id < ratings[other].id and other not in finish.side(one):
            yield one, other


def _is_suspect(pair: Rivalry) -> bool:
    often = pair.matches >= OFTEN * min(pair.first.matches, pair.second.matches)
    ahead = max(pair.first_ahead, pair.second_ahead)
    one_sided = ahead >= max(LEAST_ONE_SIDED, ONE_SIDED * pair.matches)
    short = pair.cut_short >= max(LEAST_CUT_SHORT, CUT_SHORT * pair.matches)
    return often and (one_sided or short)
