"""Finding a puzzle: by its id, for the day, or for a player."""

from datetime import date
from functools import cache
from itertools import islice
from random import Random
from uuid import UUID

from ai.puzzles import puzzle as proved
from api_schema.pasted import bare
from api_schema.problems import Problem
from games.learn.models import FIRST_RATING, Attempt, Puzzle, Solver

DAILY_RATINGS = range(1000, 1600)
DAILY_AMONG = 2000  # the first so many, so that a release with more does not change today's
NEAR = 150  # points of rating


def as_row(found: proved.Puzzle) -> Puzzle:
    position = found.position
    is_shipped = position.id in proved.shipped()
    return Puzzle(position.id, position.text(), list(found.themes), found.rating, 0, is_shipped)


def find(typed: str) -> Puzzle:
    key = bare(typed).lower()
    if key.isalnum() and (stored := Puzzle.objects.filter(pk=key).first()):
        return stored
    if key in proved.shipped():
        return as_row(proved.shipped()[key])
    raise Problem("not_found")


def daily(day: date) -> Puzzle:
    return find(_dailies()[day.toordinal() % len(_dailies())])


def next_for(player_id: UUID) -> Puzzle:
    """The same until they have tried it, or another. With none left untried, any that is near."""
    solver = Solver.objects.filter(pk=player_id).first()
    rating, attempts = (solver.rating, solver.attempts) if solver else (FIRST_RATING, 0)
    tried = set(Attempt.objects.filter(player=player_id).values_list("puzzle_id", flat=True))
    ratings = {key: float(each.rating) for key, each in proved.shipped().items()}
    ratings |= Puzzle.objects.filter(shipped=True).values_list("id", "rating")
    order = Random(f"{player_id}:{attempts}").sample(list(ratings), len(ratings))
    untried = [key for key in order if key not in tried] or order
    return find(min(untried, key=lambda key: abs(ratings[key] - rating) // NEAR))


@cache
def _dailies() -> list[str]:
    first = islice(proved.shipped().items(), DAILY_AMONG)
    return [key for key, puzzle in first if puzzle.rating in DAILY_RATINGS]
