"""The bot levels, and the one function that plays any of them."""

from collections.abc import Sequence

from ai import simple
from games.engine.moves import Move
from games.engine.view import Seen, View

LEVELS: tuple[str, ...] = ("easy", "standard")
SEARCH_LEVELS: frozenset[str] = frozenset()


def choose(level: str, view: View, history: Sequence[Seen], seed: int) -> Move:
    """The move of the seat with the turn. The same arguments always give the same move.

    `history` is the current hand from its deal, as that seat saw it. Only search levels read it.
    """
    if view.seat is None or view.seat != view.bout.turn:
        raise ValueError("Only the seat with the turn has a move to choose.")
    if level == "easy":
        return simple.easy(view)
    if level == "standard":
        return simple.standard(view)
    raise ValueError(f"There is no bot level {level!r}.")
