"""What a solution is about, and how hard it is. It loads Numba."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ai import simple
from ai.puzzles.judge import Judge
from ai.puzzles.position import YOU, Position, every_move, has_won
from ai.puzzles.puzzle import THEMES, Puzzle
from games.engine.cards import STRENGTH, rank, suit
from games.engine.moves import Move
from games.engine.state import State
from games.engine.view import view

NODES = 100_000  # a third of what an attempt has, which may stray from the quickest line
LEAST_RATING, FOR_A_BOT, FOR_A_TRAP, MOST_TRAPS = 250, 140, 80, 6
_SIMPLE_BOTS = (simple.easy, simple.standard, simple.greedy)
_FORESIGHTS = range(6)  # in bouts, of bots that play as Standard does until they see a win


class _Turn(NamedTuple):
    state: State
    played: Move
    winning: Sequence[Move]
    losing: Sequence[Move]


def appraise(position: Position) -> Puzzle | None:
    """None unless it is proved to be won, with nodes to spare."""
    judge, state, turns = Judge(NODES), position.state(), []
    for made in judge.best_line(state):
        if made.move.seat == YOU:
            moves = list(every_move(state))
            winning = [move for move in moves if judge.wins(state, move)]
            losing = [move for move in moves if move not in winning]
            turns.append(_Turn(state, made.move, winning, losing))
        state = made.state
    rating = _rating(turns, judge)
    if judge.ran_out or not has_won(state):
        return None
    found = {theme for place in range(len(turns)) for theme in _themes_at(*turns[place:])}
    return Puzzle(position, rating, len(turns), tuple(each for each in THEMES if each in found))


def _rating(turns: Sequence[_Turn], judge: Judge) -> int:
    """By how many bots would go wrong along the solution, and how often Standard would."""
    errs = {
        bot: [turn for turn in turns if bot(view(turn.state, YOU)) in turn.losing]
        for bot in _SIMPLE_BOTS
    }
    traps, failing = errs[simple.standard], sum(map(bool, errs.values()))
    for bouts in _FORESIGHTS:
        failing += not all(
            any(judge.wins(trap.state, move, bouts) for move in trap.winning) for trap in traps
        )
    return LEAST_RATING + FOR_A_BOT * failing + FOR_A_TRAP * min(len(traps), MOST_TRAPS)


def _themes_at(turn: _Turn, *later: _Turn) -> Iterator[str]:
    """A theme counts only where the obvious move does not win."""
    seen, played = view(turn.state, YOU), turn.played
    if played.type in ("transfer", "show") and turn.losing:
        yield "transfer"
    if (obvious := simple.greedy(seen)) not in turn.losing:
        return
    if _holds_a_pair(turn, later):
        yield "holding_a_pair"
    if not played.cards:
        yield "taking_on_purpose" if played.type == "take" else "holding_back"
    elif len(played.cards) > 1:
        yield "leading_a_set"
    elif played.type == obvious.type:
        [card], [cheapest] = played.cards, obvious.cards
        if suit(card) == seen.trump != suit(cheapest):
            yield "giving_up_a_trump"
        else:
            yield "playing_high" if STRENGTH[card] > STRENGTH[cheapest] else "choosing_a_suit"


def _holds_a_pair(turn: _Turn, later: Sequence[_Turn]) -> bool:
    """To break up the pair now would lose, and both its cards are played in one later bout."""
    assert turn.state.hand
    held = list(map(rank, turn.state.hand.held[YOU]))
    tempting = {rank(card) for move in turn.losing for card in move.cards}
    tempting -= {rank(card) for move in turn.winning for card in move.cards}
    for _, bout in groupby(later, lambda each: each.state.hand and each.state.hand.bouts_played):
        played = [rank(card) for each in bout for card in each.played.cards]
        if any(held.count(each) > 1 and played.count(each) > 1 for each in tempting):
            return True
    return False
