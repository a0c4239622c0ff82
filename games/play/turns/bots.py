"""Asking a bot for its move. It is given a view and the public history, and nothing else."""

import logging
import threading
from datetime import timedelta
from typing import NamedTuple

from cachetools import LRUCache, cached

from ai.levels import SEARCH_LEVELS, STANDARD, choose
from games.core.realtime import metrics
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.engine.match import apply
from games.engine.moves import Move, check_shape
from games.engine.view import Seen, view, visible
from games.proof.replay import decks

logger = logging.getLogger(__name__)

FALLBACK_LEVEL = STANDARD


class Effort(NamedTuple):
    name: str
    share: float  # of a full search
    until: timedelta  # the lateness at which it gives way to the next


EFFORTS = (
    Effort("full", 1, timedelta(seconds=0.5)),
    Effort("less", 0.2, timedelta(seconds=1)),
    Effort("least", 0, timedelta.max),
)


def effort_for(level: str, lateness: timedelta) -> Effort:
    """Master thinks less as it falls behind, which lets its worker catch up."""
    return next(each for each in EFFORTS if level != "master" or lateness < each.until)


def history(match: LoadedMatch, seat: int) -> list[Seen]:
    """The latest hand, from its deal, as one seat saw it."""
    steps = read.steps_of_hand(match)
    return [Seen(step.entry.move, visible(step.effects, step.state, seat)) for step in steps]


def public_seed(head: str) -> int:
    """Randomness for a bot that owes nothing to a secret."""
    return int(head[:8], 16)


def think(
    match: LoadedMatch, level: str, seat: int, lateness: timedelta = timedelta(0)
) -> tuple[Move, str]:
    """Return a legal move and the level that chose it: Standard, if the bot itself failed."""
    if level in SEARCH_LEVELS:
        return _search(match, level, seat, effort_for(level, lateness))
    return _think(match, level, seat)


# A throw is chosen when a pass would be due, and asked for again when its own time comes.
@cached(
    LRUCache(maxsize=1024),
    key=lambda match, level, seat, _: (match.position.head, level, seat),
    lock=threading.Lock(),
)
def _search(match: LoadedMatch, level: str, seat: int, effort: Effort) -> tuple[Move, str]:
    move, player = _think(match, level, seat, effort.share)
    metrics.SEARCH_MOVES.labels(level, effort.name if player == level else player).inc()
    return move, player


def _think(match: LoadedMatch, level: str, seat: int, effort: float = 1) -> tuple[Move, str]:
    seen, seed = view(match.state, seat), public_seed(match.position.head)
    past = history(match, seat) if level == "master" and effort else []
    try:
        move = choose(level, seen, past, seed, effort)
        check_shape(move)
        apply(match.state, move, decks(match.position.header, ()))
    except Exception as error:
        # Only the type: an exception's text could quote the bot's cards.
        logger.error("%s raised %s in match %s", level, type(error).__name__, match.id)
        return choose(FALLBACK_LEVEL, seen, (), seed), FALLBACK_LEVEL
    return move, level
