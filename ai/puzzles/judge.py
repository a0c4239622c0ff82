"""Exact answers about one puzzle, within a budget of nodes. It loads Numba."""

from collections.abc import Sequence

from ai.kernel import entry
from ai.kernel.solver import DRAW, ENDLESS, NO, PERFECT, WIN, YES
from ai.puzzles.position import Step, every_move, step
from ai.search.encoding import encode_move, filled_position
from ai.search.endgame import MOST_BOUTS, new_workspace
from ai.search.weights import fixed
from ai.simple import standard
from games.engine.moves import Move
from games.engine.state import State
from games.engine.view import view

LONGEST_LINE = 80  # moves: in a drawn position, cards can pass to and fro for much longer


class Judge:
    """The same questions in the same order get the same answers, also once the nodes run out.

    Counting bouts is dear, and only chooses among equal moves, so it has as many nodes of its own.
    """

    def __init__(self, nodes: int) -> None:
        self.nodes, self._counting_nodes, self.ran_out = nodes, nodes, False
        self._workspace, self._lookup = new_workspace(), fixed().lookup
        self._state: State | None = None

    def wins(self, state: State, move: Move, bouts: int = ENDLESS) -> bool:
        """Whether it is proved to win for its seat, before so many more bouts have been led."""
        return self._forces(state, move, _mover(move), WIN, bouts) == YES

    def throws(self, state: State, move: Move) -> bool:
        """Whether it is proved not to."""
        return self._forces(state, move, _mover(move), WIN) == NO

    def is_won(self, state: State) -> bool:
        """By the seat that is waited for."""
        return any(self.wins(state, move) for move in _worth_trying(state))

    def best_move(self, state: State) -> Move:
        """The quickest win, or else a draw, or else the most stubborn defence."""
        moves = _worth_trying(state)
        if len(moves) == 1:
            return moves[0]
        if winning := [move for move in moves if self.wins(state, move)]:
            return self._quickest(state, winning)
        drawing = (each for each in moves if self._forces(state, each, _mover(each), DRAW) == YES)
        return next(drawing, None) or self.most_stubborn(state, moves)

    def most_stubborn(self, state: State, moves: Sequence[Move] = ()) -> Move:
        """Of a seat that is lost: the move after which the other needs the most bouts."""
        left = list(moves or _worth_trying(state))
        for bouts in range(MOST_BOUTS):
            if len(left) == 1:
                break
            holding = [
                move
                for move in left
                if self._forces(state, move, 1 - _mover(move), WIN, bouts) != YES
            ]
            if not holding:
                break
            left = holding
        return left[0]

    def best_line(self, state: State) -> list[Step]:
        """With best play on both sides, for as long as that is proved."""
        line: list[Step] = []
        while not state.ended and len(line) < LONGEST_LINE:
            move = self.best_move(state)
            if self.ran_out:
                break
            line.append(step(state, move))
            state = line[-1].state
        return line

    def _quickest(self, state: State, winning: Sequence[Move]) -> Move:
        for bouts in range(MOST_BOUTS if len(winning) > 1 else 0):
            if move := next((each for each in winning if self.wins(state, each, bouts)), None):
                return move
        return winning[0]

    def _forces(self, state: State, move: Move, seat: int, goal: int, bouts: int = ENDLESS) -> int:
        assert state.hand
        if state is not self._state:
            self._state, self._root = state, filled_position(view(state, state.turn))
        nodes = self.nodes if bouts == ENDLESS else self._counting_nodes
        answer: int
        answer, visited = entry.prove(
            self._lookup, self._root, *self._workspace, encode_move(move, state.hand.trump),
            seat, goal, PERFECT, bouts, nodes // 2,
        )  # fmt: skip
        if bouts == ENDLESS:
            self.nodes -= visited
            self.ran_out |= answer not in (YES, NO)
        else:
            self._counting_nodes -= visited
        return answer


def _mover(move: Move) -> int:
    assert move.seat is not None
    return move.seat


def _worth_trying(state: State) -> list[Move]:
    """Standard's first, so that among equals play looks natural.

    Throwing in card by card loses nothing, nor does covering attacks in any one order.
    """
    assert state.hand
    bout, natural = state.hand.bout, standard(view(state, state.turn))
    target = natural.target or next(iter(bout.uncovered), None)
    others = (
        move
        for move in every_move(state)
        if move.target in (None, target) and (len(move.cards) < 2 or bout.phase == "lead")
    )
    return list(dict.fromkeys((natural, *others)))
