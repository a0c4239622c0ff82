"""Turning the networks' chances, which are between equals, into chances against this table."""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean

from ai.levels import RATINGS
from games.engine.rules import Rules
from games.engine.state import side_of

# Fitted on other deals than those that docs/contributors/bots.md measures.
SLOPE, SHIFT = 1.1, -0.2
PER_POINT = log(10) / 400  # of rating, as in Elo
# Who plays by rule of thumb, as Standard does, throws away this share of won games. Expert, none.
THROWN_AWAY = 0.55
_EXPERT, _STANDARD = (RATINGS["master"] - RATINGS[level] for level in ("expert", "standard"))


def edge_of(seat: int, ratings: Sequence[float], rules: Rules) -> float:
    """How much stronger a seat's side is than the rest, if that seat plays on as Master would."""
    side, strengths = side_of(rules, seat), list(ratings)
    strengths[seat] = RATINGS["master"]
    others = (strength for other, strength in enumerate(strengths) if other not in side)
    return fmean(strengths[each] for each in side) - fmean(others)


def calibrated(chance: float, edge: float, talon: int) -> float:
    """Of a position that is not solved. With nothing left to draw, a lost one stays lost."""
    weakness = min(max((edge - _EXPERT) / (_STANDARD - _EXPERT), 0), 1)
    gift = THROWN_AWAY * weakness if talon > 1 else 0
    if 0 < chance < 1:
        log_odds = SLOPE * log(chance / (1 - chance)) + SHIFT + PER_POINT * edge + log(1 - gift)
        chance = 1 / (1 + exp(-log_odds))
    return round(gift + (1 - gift) * chance, 3)
