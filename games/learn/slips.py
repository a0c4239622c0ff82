"""The wins that a player let slip in a hand's endgame, as puzzles."""

from collections.abc import Collection, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ai.puzzles.position import Position
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.engine.state import State
from games.learn.models import Puzzle
from games.learn.puzzles import as_row
from games.proof.chain import Entry

NODES = 500_000  # for one hand
MOST_TURNS, MOST_SLIPS = 60, 3  # in one hand, the last


class Slip(NamedTuple):
    hand: int
    seq: int
    puzzle: Puzzle


def slips_in(match: LoadedMatch, hand: int, seats: Collection[int]) -> list[Slip]:
    """Of a hand that has ended. Each is set at the start of the bout in which it happened."""
    from ai.puzzles.appraisal import appraise
    from ai.puzzles.judge import Judge

    judge, slips = Judge(NODES), list[Slip]()
    for position, state, entry in reversed(list(_turns(match, hand, seats))[-MOST_TURNS:]):
        if any(slip.puzzle.id == position.id for slip in slips):
            continue
        is_thrown = entry.move.type == "resign" or judge.throws(state, entry.move)
        if is_thrown and judge.is_won(state):
            if found := appraise(position):
                slips.append(Slip(hand, entry.seq, as_row(found)))
            if len(slips) == MOST_SLIPS:
                break
    Puzzle.objects.bulk_create([slip.puzzle for slip in slips], ignore_conflicts=True)
    stored = Puzzle.objects.in_bulk([slip.puzzle.id for slip in slips])
    return [slip._replace(puzzle=stored[slip.puzzle.id]) for slip in reversed(slips)]


def _turns(
    match: LoadedMatch, hand: int, seats: Collection[int]
) -> Iterator[tuple[Position, State, Entry]]:
    """Their own moves in the endgame, each with the latest position that a puzzle could be."""
    steps = pairwise(read.steps_in(match, hand))
    for _, bout in groupby(steps, lambda two: two[0].state.hand and two[0].state.hand.bouts_played):
        starts: dict[int, Position] = {}
        for before, step in bout:
            if (seat := before.state.turn) is None or seat not in seats:
                continue
            if position := Position.of(before.state, seat):
                starts[seat] = position
            if seat in starts and (step.entry.move.seat, step.entry.by) == (seat, "player"):
                yield starts[seat], before.state, step.entry
