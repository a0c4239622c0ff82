"""Finding puzzles in bots' games. Only whole numbers decide, so a seed gives the same anywhere."""

from collections.abc import Iterator
from itertools import count
from random import Random

from ai import simple
from ai.arena.table import positions
from ai.puzzles.appraisal import appraise
from ai.puzzles.judge import Judge
from ai.puzzles.position import YOU, Position, every_move
from ai.puzzles.puzzle import Puzzle
from games.engine.cards import cheapest
from games.engine.rules import Rules
from games.engine.view import view

MOST_CARDS = 11
NODES = 4000  # for all of the first moves, so that a plain search can check them too
LEAST_CHOICES, MOST_WINNING = 3, 2  # of the first moves

_BOTS = (simple.easy, simple.standard, simple.greedy)


def mine(seed: int) -> Iterator[Puzzle]:
    """Endless. At most one comes from a hand, and none comes twice."""
    found = set[str]()
    for hand in count():
        for position in _endgames(f"{seed}:{hand}", transfer=hand % 2 == 1):
            is_new = position.id not in found
            if (
                is_new
                and is_sharp(position)
                and (puzzle := appraise(position))
                and puzzle.length > 1
            ):
                found.add(position.id)
                yield puzzle
                break


def is_sharp(position: Position) -> bool:
    """Few of its first moves win, and the cheapest card is not one of them."""
    state, judge = position.state(), Judge(2 * NODES)
    moves = list(every_move(state))
    cards = {card for move in moves for card in move.cards}
    if len(moves) < LEAST_CHOICES:
        return False
    lowest, greedy = cheapest(cards, position.trump), simple.greedy(view(state, YOU))
    obvious = [greedy, *(move for move in moves if move.cards == (lowest,))]
    if not (greedy.cards and all(judge.throws(state, move) for move in obvious)):
        return False
    winning = sum(judge.wins(state, move) for move in moves)
    return judge.nodes >= NODES and 0 < winning <= min(MOST_WINNING, len(moves) // 2)


def _endgames(deal: str, *, transfer: bool) -> list[Position]:
    random = Random(f"bots:{deal}")
    bots = random.choices(_BOTS, k=2)
    played = positions(Rules(transfer=transfer), deal, lambda seen, _: bots[seen.seat or 0](seen))
    ends = (Position.of(state, state.turn or 0) for state, _ in played)
    small = [it for it in ends if it and len(it.yours + it.theirs + it.lead) <= MOST_CARDS]
    return random.sample(small, len(small))
