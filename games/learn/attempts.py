"""Trying a puzzle. A player's first attempt moves their rating and the puzzle's, as in Elo."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from uuid import UUID

from django.db import transaction

from ai.puzzles.attempts import Outcome, attempt
from ai.puzzles.position import Position
from ai.warm import is_warm
from api_schema.lanes import Busy
from api_schema.problems import Problem
from games.engine.moves import Move, Refusal
from games.learn.models import Attempt, Puzzle, Solver
from games.play.rooms.opening import hold_player

SETTLED_AFTER = 10  # attempts, before which a player's results say little about a puzzle


def require_solver() -> None:
    if not is_warm():
        raise Busy


def judge(puzzle: Puzzle, moves: Sequence[Move]) -> Outcome:
    require_solver()
    try:
        return attempt(Position.from_text(puzzle.position), moves)
    except Refusal as refusal:
        raise Problem(refusal.code) from None


@transaction.atomic
def count_if_first(*, player_id: UUID, puzzle: Puzzle, solved: bool, now: datetime) -> None:
    hold_player(player_id)
    if Attempt.objects.filter(player=player_id, puzzle=puzzle.id).exists():
        return
    Puzzle.objects.bulk_create([puzzle], ignore_conflicts=True)
    held = Puzzle.objects.select_for_update(no_key=True).get(pk=puzzle.id)
    solver = Solver.objects.filter(pk=player_id).first() or Solver(player_id=player_id)
    before, surprise = solver.rating, solved - 1 / (1 + 10 ** ((held.rating - solver.rating) / 400))
    solver.rating += surprise * _step(solver.attempts, first=200, least=30)
    trust = min((solver.attempts + 1) / SETTLED_AFTER, 1)
    held.rating -= surprise * trust * _step(held.attempts, first=100, least=10)
    solver.attempts, held.attempts = solver.attempts + 1, held.attempts + 1
    if solved:
        today = day_of(now)
        solver.streak = streak_of(solver, today) + (solver.solved_on != today)
        solver.solved, solver.solved_on = solver.solved + 1, today
    solver.save()
    held.save(update_fields=["rating", "attempts"])
    ratings = {"rating_before": round(before), "rating_after": round(solver.rating)}
    Attempt.objects.create(player_id=player_id, puzzle=held, solved=solved, at=now, **ratings)


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def streak_of(solver: Solver, today: date) -> int:
    """It stands until a whole day has passed with nothing solved."""
    is_alive = solver.solved_on and solver.solved_on >= today - timedelta(days=1)
    return solver.streak if is_alive else 0


def _step(attempts: int, *, first: float, least: float) -> float:
    """The most that one attempt can move a rating. It shrinks as they add up."""
    return max(first / (1 + attempts / 10), least)
