"""The bot levels, and the one function that plays any of them."""

from collections.abc import Sequence

from ai import simple
from ai.modelled import require_modelled
from ai.warm import warm_up
from games.engine.moves import Move
from games.engine.view import Seen, View

LEVELS: tuple[str, ...] = ("easy", "standard", "expert", "master")
SEARCH_LEVELS: frozenset[str] = frozenset({"expert", "master"})
STANDARD = "standard"  # plays wherever no level was chosen, or the chosen one cannot
# Standard is taken for a newcomer's equal. The gaps are Elo's, from the levels' scores in duels.
RATINGS = {"easy": 1340, "standard": 1500, "expert": 1615, "master": 1875}


def level_nearest(rating: float) -> str:
    return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


def choose(level: str, view: View, history: Sequence[Seen], seed: int, effort: float = 1) -> Move:
    """The move of a seat that is waited for. The same arguments always give the same move.

    `history` is the current hand from its deal, as that seat saw it. Only Master reads it, and
    it searches less for an `effort` below 1, down to 0. Search levels first wait for `warm_up`.
    """
    if view.seat is None or view.seat != view.bout.turn:
        raise ValueError("Only the seat with the turn has a move to choose.")
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {level!r}.")
    if level not in SEARCH_LEVELS:
        return simple.easy(view) if level == "easy" else simple.standard(view)

    require_modelled(view.rules)
    warm_up()
    from ai import expert, master  # these load Numba, which the other levels do without

    if level == "expert":
        return expert.expert(view)
    return master.decide(view, history, seed, effort).move
