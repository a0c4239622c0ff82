"""In all of these the player has seat 0, and the opponent seat 1."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, TypedDict

from ai.puzzles.attempts import Outcome, Status, state_after
from ai.puzzles.position import THEM, YOU, Position, Step
from ai.puzzles.puzzle import THEMES
from api_schema.shapes import one_of
from games.engine.cards import SUITS, in_order
from games.engine.legal import Legal, legal
from games.engine.state import State
from games.engine.view import view
from games.learn import lessons
from games.learn.attempts import streak_of
from games.learn.course import Lesson, Task
from games.learn.models import Attempt, Puzzle, Solver
from games.play.matches.shapes import (
    EffectJson,
    HandJson,
    LegalJson,
    effects_for,
    hand,
    legal_moves,
)
from games.proof.shapes import RulesJson
from games.review.shapes.advice import ChoiceJson, choice


class BoardJson(TypedDict):
    """The table, so that an app needs no rules. The player has seat 0."""

    hand: HandJson
    yours: Sequence[str]
    theirs: Annotated[Sequence[str], "In most lessons, only those that have been seen."]
    their_count: int


class LineMoveJson(ChoiceJson):
    by: Literal["you", "them"]
    effects: Sequence[EffectJson]
    board: Annotated[BoardJson, "After it."]


class FirstAttemptJson(TypedDict):
    solved: bool
    rating_before: Annotated[int, "The player's."]
    rating_after: int


class PuzzleJson(TypedDict):
    id: str
    rules: RulesJson
    trump: Annotated[str, one_of(SUITS)]
    yours: Sequence[str]
    theirs: Annotated[Sequence[str], "Without the `lead`."]
    lead: Annotated[Sequence[str] | None, "What the opponent has just led. Null if you lead."]
    legal: LegalJson
    rating: int
    themes: Annotated[Sequence[str], one_of(THEMES), "They are hints: show them afterwards."]
    board: BoardJson
    first_attempt: Annotated[FirstAttemptJson | None, "The caller's, if they have made one."]


class SlipJson(PuzzleJson):
    hand: int
    seq: Annotated[int, "The entry that gave the win away."]


class PlayedLineJson(TypedDict):
    status: Status
    line: Annotated[Sequence[LineMoveJson], "Both sides' moves, from the set position."]
    legal: Annotated[LegalJson, "Nothing, once it is over."]


class PuzzleAttemptJson(PlayedLineJson):
    mistake: Annotated[int | None, "If `failed`, and that is proved: its index in `line`."]
    solution: Annotated[Sequence[LineMoveJson] | None, "If `failed`: a winning line, whole."]
    first_attempt: Annotated[FirstAttemptJson | None, "The caller's: this one, or an earlier."]


class PuzzleRecordJson(TypedDict):
    rating: int
    solved: Annotated[int, "At the first attempt."]
    tried: int
    streak: Annotated[int, "Days in a row, in UTC, on which one was. Today's may be yet to come."]
    solved_today: bool


class TaskJson(TypedDict):
    text: Annotated[str, "Plain text, by `Accept-Language`."]
    move: Annotated[ChoiceJson, "What it asks for."]


class LessonJson(TypedDict):
    id: str
    title: str
    rules: RulesJson
    board: BoardJson
    legal: LegalJson
    tasks: Annotated[Sequence[TaskJson], "One for each of the player's moves."]
    moral: Annotated[str, "To show at its end."]
    done: bool


def puzzle(row: Puzzle, first: Attempt | None) -> PuzzleJson:
    position = Position.from_text(row.position)
    state = position.state()
    return {
        "id": row.id,
        "rules": position.rules._asdict(),
        "trump": position.trump,
        "yours": position.yours,
        "theirs": position.theirs,
        "lead": position.lead or None,
        "legal": legal_moves(legal(state, YOU)),
        "rating": round(row.rating),
        "themes": row.themes,
        "board": _board(state, face_up=True),
        "first_attempt": _first_attempt(first),
    }


def puzzle_attempt(row: Puzzle, outcome: Outcome, first: Attempt | None) -> PuzzleAttemptJson:
    state = state_after(Position.from_text(row.position).state(), outcome.line)
    return {
        "status": outcome.status,
        "line": _line(outcome.line, face_up=True),
        "legal": legal_moves(legal(state, YOU) if outcome.status == "playing" else Legal()),
        "mistake": outcome.mistake,
        "solution": _line(outcome.solution, face_up=True) if outcome.status == "failed" else None,
        "first_attempt": _first_attempt(first),
    }


def record(solver: Solver, today: date) -> PuzzleRecordJson:
    return {
        "rating": round(solver.rating),
        "solved": solver.solved,
        "tried": solver.attempts,
        "streak": streak_of(solver, today),
        "solved_today": solver.solved_on == today,
    }


def lesson(row: Lesson, *, done: bool) -> LessonJson:
    state = lessons.start_of(row)
    return {
        "id": row.id,
        "title": str(row.title),
        "rules": state.rules._asdict(),
        "board": _board(state, face_up=row.face_up),
        "legal": legal_moves(legal(state, YOU)._replace(resign=False)),
        "tasks": list(map(_task, row.tasks)),
        "moral": str(row.moral),
        "done": done,
    }


def lesson_attempt(row: Lesson, outcome: Outcome) -> PlayedLineJson:
    can = legal(state_after(lessons.start_of(row), outcome.line), YOU)._replace(resign=False)
    return {
        "status": outcome.status,
        "line": _line(outcome.line, face_up=row.face_up),
        "legal": legal_moves(Legal() if outcome.status == "solved" else can),
    }


def _task(task: Task) -> TaskJson:
    return {"text": str(task.text), "move": choice(task.move._asdict())}


def _first_attempt(row: Attempt | None) -> FirstAttemptJson | None:
    if not row:
        return None
    return {
        "solved": row.solved,
        "rating_before": row.rating_before,
        "rating_after": row.rating_after,
    }


def _line(steps: Sequence[Step], *, face_up: bool) -> list[LineMoveJson]:
    return [
        {
            "by": "you" if move.seat == YOU else "them",
            **choice(move._asdict()),
            "effects": effects_for(YOU, effects, state),
            "board": _board(state, face_up=face_up),
        }
        for move, state, effects in steps
    ]


def _board(state: State, *, face_up: bool) -> BoardJson:
    assert state.hand
    seen = view(state, YOU)
    return {
        "hand": hand(seen),
        "yours": seen.cards,
        "theirs": in_order(state.hand.held[THEM]) if face_up else seen.known[THEM],
        "their_count": seen.counts[THEM],
    }
