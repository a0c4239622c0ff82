"""Looking back at a match. A hand is open to view once its secret is."""

from django.utils.translation import gettext as _

from api_schema.problems import Problem, invalid
from games.core.store import read
from games.core.store.loaded import LoadedMatch


def require_ended(match: LoadedMatch) -> None:
    if not match.state.ended:
        raise Problem("match_in_play")


def require_hand_over(match: LoadedMatch, hand: int) -> None:
    if hand > len(match.position.revealed_secrets):
        raise Problem("match_in_play")


def rewind(match: LoadedMatch, seq: int | None) -> LoadedMatch:
    """The match as it stood after an entry (by default its newest) of a hand that has ended."""
    seq = seq or match.seq
    if seq > match.seq:
        raise invalid("at", "max_value", _("The match has no such entry."))
    require_hand_over(match, match.position.hand_at(seq))
    return match.at(read.position_at(match, seq))
