"""A try at a puzzle: each move is judged, and met by the most stubborn defence."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ai.puzzles.position import THEM, Position, Step, has_won, step
from games.engine.moves import Move
from games.engine.state import State

MOST_MOVES = 100
NODES = 300_000  # for judging, and for each of the two lines that follow a failure

Status = Literal["playing", "solved", "failed"]


class Outcome(NamedTuple):
    status: Status
    line: Sequence[Step]
    mistake: int | None = None  # if proved, its place in the line, which goes on to punish it
    solution: Sequence[Step] = ()


def attempt(position: Position, moves: Sequence[Move]) -> Outcome:
    """Raises `Refusal`. A move is wrong only if that is proved, and those after it are ignored.

    Nothing is kept between tries: the same moves always get the same answers.
    """
    from ai.puzzles.judge import Judge

    judge, state, line = Judge(NODES), position.state(), list[Step]()
    still_won = 0  # how much of the line is proved to keep the win
    for move in moves:
        before, place = state, len(line)
        line.append(step(state, move))
        state = line[-1].state
        if move.type == "resign" or judge.throws(before, move):
            return _failure(position, line, place, still_won)
        while state.turn == THEM:
            line.append(step(state, judge.most_stubborn(state)))
            state = line[-1].state
        if state.ended and not has_won(state):
            return _failure(position, line, place, still_won)
        still_won = still_won if judge.ran_out else len(line)
    return Outcome("solved" if state.ended else "playing", line)


def state_after(start: State, line: Sequence[Step]) -> State:
    return line[-1].state if line else start


def _failure(position: Position, line: list[Step], last_move: int, still_won: int) -> Outcome:
    from ai.puzzles.judge import Judge

    start, right = position.state(), line[:still_won]
    solution = right + Judge(NODES).best_line(state_after(start, right))
    if not has_won(state_after(start, solution)):  # they had strayed into too large a search
        solution = Judge(NODES).best_line(start)
    mistake = last_move if last_move == still_won else None
    return Outcome("failed", line + Judge(NODES).best_line(line[-1].state), mistake, solution)
