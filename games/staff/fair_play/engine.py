"""A seat that Master plays: it makes Master's hard choices more often than a strong person does."""

from datetime import datetime
from math import log

from games.lobby.ratings.models import Rating
from games.staff.fair_play.examinations import Totals, add_up, latest_of
from games.staff.fair_play.flags import Finding

# Shares of the hard choices. Master does not agree with itself in all, given another seed.
MASTER, STRONG_PERSON = 0.85, 0.62
# The logarithm of how much likelier the choices are from Master than from that person.
BAR, BAR_IF_EVEN = 6.0, 4.5
EVEN_SPREAD, LEAST_TIMED = 0.35, 50


def detect(rating: Rating, since: datetime) -> Finding | None:
    rows = latest_of(rating, since)
    if not is_engine(totals := add_up(rows)):
        return None
    return Finding(totals._asdict(), [row.match_id for row in rows])


def is_engine(totals: Totals) -> bool:
    """Even timing only lowers the bar: an honest script has it too."""
    odds = totals.agreed * log(MASTER / STRONG_PERSON)
    odds += (totals.hard - totals.agreed) * log((1 - MASTER) / (1 - STRONG_PERSON))
    is_even = totals.timed >= LEAST_TIMED and (totals.spread or 0) < EVEN_SPREAD
    return odds >= (BAR_IF_EVEN if is_even else BAR)
