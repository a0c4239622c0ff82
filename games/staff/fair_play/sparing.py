"""Two opponents who go easy on each other, and on nobody else."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from math import comb, log
from typing import NamedTuple
from uuid import UUID

from games.core.models import Participant
from games.lobby.ratings.models import Rating
from games.staff.fair_play.examinations import add_up, latest_of, usual_in
from games.staff.fair_play.flags import Finding
from games.staff.fair_play.models import Examination

LEAST_MATCHES = 2  # in one, a bad hand can explain it all
LEAST_SHARE, TIMES_USUAL = 0.4, 2
# In surprise: of the two together, which is one in a million, and of the flagged one's own part.
BAR, OWN_BAR = 14.0, 4.0


class Mercy(NamedTuple):
    """One player's, to one opponent and to all the others."""

    chances: int = 0
    spared: int = 0
    other_chances: int = 0
    others_spared: int = 0

    @property
    def surprise(self) -> float:
        """Minus the logarithm of the chance of so much by luck, by Fisher's exact test."""
        spared = self.spared + self.others_spared
        ways = sum(
            comb(self.chances, here) * comb(self.other_chances, spared - here)
            for here in range(self.spared, min(self.chances, spared) + 1)
        )
        return log(comb(self.chances + self.other_chances, spared)) - log(ways)


class Dealings(NamedTuple):
    mercy: Mercy
    match_ids: Sequence[UUID]


def detect(rating: Rating, since: datetime) -> Finding | None:
    """Being spared flags nobody, or anyone could frame a rival."""
    assert rating.player_id
    by_opponent = _by_opponent(latest_of(rating, since))
    for other_id, (mercy, match_ids) in sorted(
        by_opponent.items(), key=lambda each: -each[1].mercy.surprise
    ):
        if len(match_ids) < LEAST_MATCHES or mercy.surprise < OWN_BAR:
            continue
        theirs = latest_of(Rating(player_id=other_id, queue_id=rating.queue_id), since)
        back, _ = _by_opponent(theirs).get(rating.player_id, Dealings(Mercy(), ()))
        if mercy.surprise + back.surprise >= BAR and _is_unusual(mercy, rating):
            evidence = {"chances_back": back.chances, "spared_back": back.spared}
            return Finding(mercy._asdict() | evidence, match_ids, other_id)
    return None


def _is_unusual(mercy: Mercy, rating: Rating) -> bool:
    assert rating.player_id
    usual = usual_in(rating.queue_id, but_for=rating.player_id)
    share = mercy.spared / mercy.chances
    return share >= max(LEAST_SHARE, TIMES_USUAL * usual.spared / max(usual.chances, 1))


def _by_opponent(rows: Sequence[Examination]) -> dict[UUID, Dealings]:
    by_match, totals = {row.match_id: row for row in rows}, add_up(rows)
    people = Participant.objects.filter(match__in=by_match, player__isnull=False)
    met = defaultdict(list)
    for match_id, seat, player_id in people.values_list("match_id", "seat", "player_id"):
        if (row := by_match[match_id]).chances and row.chances[seat]:
            met[player_id].append((match_id, row.chances[seat], row.spared[seat]))
    dealings = {}
    for player_id, meetings in met.items():
        match_ids, chances, spared = zip(*meetings, strict=True)
        to_others = totals.chances - sum(chances), totals.spared - sum(spared)
        dealings[player_id] = Dealings(Mercy(sum(chances), sum(spared), *to_others), match_ids)
    return dealings
