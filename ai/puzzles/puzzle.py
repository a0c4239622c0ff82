"""A proved puzzle, and the file of those that are shipped."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from ai.puzzles.position import Position

SHIPPED = Path(__file__).with_name("shipped.txt")
THEMES = (
    "giving_up_a_trump",
    "taking_on_purpose",
    "holding_a_pair",
    "transfer",
    "holding_back",
    "leading_a_set",
    "playing_high",
    "choosing_a_suit",
)


class Puzzle(NamedTuple):
    position: Position
    rating: int  # before anybody has tried it
    length: int  # the solver's moves in the quickest win
    themes: tuple[str, ...]

    @classmethod
    def from_line(cls, line: str) -> Self:
        position, rating, length, themes = line.split(";")
        return cls(Position.from_text(position), int(rating), int(length), tuple(themes.split()))

    def line(self) -> str:
        return f"{self.position.text()};{self.rating};{self.length};{' '.join(self.themes)}"


@cache
def shipped() -> Mapping[str, Puzzle]:
    """By id, in the file's order. A release may add to its end, and changes no other line."""
    puzzles = map(Puzzle.from_line, SHIPPED.read_text("ascii").splitlines())
    return {puzzle.position.id: puzzle for puzzle in puzzles}
