"""Exact play, once two seats are left and each can work out the other's cards."""

from collections.abc import Sequence

import numpy as np

from ai.kernel import entry
from ai.kernel.jit import Array
from ai.kernel.solver import DRAW, ENDLESS, FRAME, LOSS, MOST_DEPTH, NO, PERFECT, UNKNOWN, WIN, YES
from ai.kernel.styles import SKILLED, THRIFTY
from ai.search.encoding import filled_position
from ai.search.weights import fixed
from games.engine.view import View

MEMO_SIZE = 1 << 17
GLANCE = 16  # every move first gets this fraction of the nodes, in case one is easy to prove
MOST_BOUTS = 30  # no win is hurried that is further off


def is_endgame(view: View) -> bool:
    return len(view.active) == 2 and view.talon <= 1  # the last card to draw is the trump card


def new_workspace() -> tuple[Array, Array]:
    """The solver's stack, and its memo, which holds for one set of rules."""
    return np.empty(MOST_DEPTH, FRAME), np.zeros(MEMO_SIZE, np.int64)


class Endgame:
    """Questions about one position, which share a budget of nodes and each other's work."""

    def __init__(self, view: View, nodes: int) -> None:
        assert view.bout.turn is not None
        self.nodes = nodes
        self._root, self._seat = filled_position(view), view.bout.turn
        self._workspace = new_workspace()

    def forces(
        self, move: int, goal: int, style: int = PERFECT, share: int = 1, bouts: int = ENDLESS
    ) -> int:
        answer, visited = entry.prove(
            fixed().lookup, self._root, *self._workspace,
            move, self._seat, goal, style, bouts, self.nodes // share,
        )  # fmt: skip
        self.nodes -= visited
        return answer

    def first_to_force(
        self, moves: Sequence[int], goal: int, style: int = PERFECT
    ) -> tuple[int | None, list[int]]:
        """A move that is sure to reach the goal, if one is found, and the moves not ruled out."""
        left = list(moves)
        for share in (GLANCE, 2):
            for move in list(left):
                answer = self.forces(move, goal, style, share if len(left) > 1 else 2)
                if answer == YES:
                    return move, left
                if answer == NO:
                    left.remove(move)
        return None, left

    def outcome(self, move: int) -> int | None:
        """What the move leads to with best play on both sides, if the nodes are enough to say."""
        for goal, short_of_it in ((DRAW, LOSS), (WIN, DRAW)):
            answer = self.forces(move, goal)
            if answer != YES:
                return None if answer == UNKNOWN else short_of_it
        return WIN

    def narrow(self, moves: list[int]) -> tuple[list[int], int | None]:
        """The moves that exact search leaves open, and what the first is proved to force."""
        winner, unsolved = self.first_to_force(moves, WIN)
        if winner is not None:
            return [winner], WIN
        if unsolved:
            return [move for move in moves if self.forces(move, DRAW, share=2) != NO] or moves, None
        drawer, open_moves = self.first_to_force(moves, DRAW)

        # No win can be forced, so look for one that an imperfect opponent would allow.
        for goal in (WIN,) if open_moves else (WIN, DRAW):
            for style in (THRIFTY, SKILLED):
                candidates = list(open_moves or moves)
                while (trap := self.first_to_force(candidates, goal, style)[0]) is not None:
                    if drawer is None:
                        return [trap], None
                    if self.outcome(trap) == DRAW:
                        return [trap], DRAW
                    candidates.remove(trap)
        return (open_moves or moves, None) if drawer is None else ([drawer], DRAW)

    def quickest(self, moves: Sequence[int], winner: int) -> int:
        """The first of the moves that win in the fewest bouts. `winner` is known to win.

        If the nodes are too few to count the bouts, the first that is found to win at all.
        """
        earlier = moves[: moves.index(winner)]
        first = (move for move in earlier if self.forces(move, WIN, share=4) == YES)
        winner = next(first, winner)
        for bouts in range(MOST_BOUTS):
            for move in moves:
                if (answer := self.forces(move, WIN, bouts=bouts)) != NO:
                    return move if answer == YES else winner
        return winner
