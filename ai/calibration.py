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


def edge_of(seat: int, ratings: Sequence[float], rules: Rules) -> float:
    """How much stronger a seat's side is than the rest, if that seat plays on as Master would."""
    side, strengths = side_of(rules, seat), list(ratings)
    strengths[seat] = RATINGS["master"]
    others = (strength for other, strength in enumerate(strengths) if other not in side)
    return fmean(strengths[each] for each in side) - fmean(others)


def calibrated(chance: float, edge: float) -> float:
    if not 0 < chance < 1:
        return chance
    log_odds = SLOPE * log(chance / (1 - chance)) + SHIFT + PER_POINT * edge
    return round(1 / (1 + exp(-log_odds)), 3)
