"""The puzzles in the file: each is what the manual says, and none ever changes."""

from hashlib import sha256
from itertools import islice

import pytest

from ai.puzzles.command import SEED, main
from ai.puzzles.puzzle import SHIPPED, THEMES, shipped
from games.engine.cards import cheapest
from tests.learn.plain_search import first_moves

PARTS = 40


@pytest.mark.parametrize(
    "part", [pytest.param(n, marks=[pytest.mark.slow] if n else []) for n in range(PARTS)]
)
def test_a_plain_search_finds_few_winning_moves_and_not_the_cheapest(part):
    for puzzle in islice(shipped().values(), part, None, PARTS):
        position = puzzle.position
        moves = first_moves(position.state())
        winning = [move for move in moves if moves[move]]
        lowest = cheapest({card for move in moves for card in move.cards}, position.trump)
        assert 1 <= len(winning) <= min(2, len(moves) / 2), position
        assert (lowest,) not in [move.cards for move in winning], position


def test_there_are_enough_of_every_kind():
    puzzles = list(shipped().values())
    assert len(puzzles) >= 2000
    assert {theme for each in puzzles for theme in each.themes} == set(THEMES)
    assert all(each.themes for each in puzzles)
    assert 0.4 < sum(each.position.transfer for each in puzzles) / len(puzzles) < 0.6
    assert min(each.length for each in puzzles) == 2 and max(each.length for each in puzzles) > 12


def test_released_puzzles_keep_their_ids_and_positions():
    released = [(key, each.position.text()) for key, each in islice(shipped().items(), 2000)]
    assert sha256(repr(released).encode()).hexdigest()[:16] == "03038eaf42ca8784"


def test_the_command_makes_the_file_from_its_seed(capsys):
    assert main(["--seed", str(SEED), "--count", "20"]) == 0
    assert capsys.readouterr().out.splitlines() == SHIPPED.read_text().splitlines()[:20]
