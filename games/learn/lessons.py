"""Playing a lesson."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction

from ai.puzzles.attempts import Outcome
from ai.puzzles.position import THEM, Step, step
from ai.simple import standard
from api_schema.problems import Problem
from games.engine.moves import Move, Refusal
from games.engine.state import State
from games.engine.view import view
from games.learn.course import COURSE, Lesson
from games.learn.models import FinishedLesson
from games.play.rooms.opening import hold_player


def find(lesson_id: str) -> Lesson:
    if lesson := next((each for each in COURSE if each.id == lesson_id.lower()), None):
        return lesson
    raise Problem("not_found")


def start_of(lesson: Lesson) -> State:
    return lesson.position.state(lesson.talon)


def play(lesson: Lesson, moves: Sequence[Move]) -> Outcome:
    """A legal move other than the one asked for fails, and is left out of the line."""
    state, line = start_of(lesson), list[Step]()
    for number, move in enumerate(moves):
        if number == len(lesson.tasks):
            raise Problem("match_over")
        try:
            made = step(state, move)
        except Refusal as refusal:
            raise Problem(refusal.code) from None
        if move != lesson.tasks[number].move:
            return Outcome("failed", line)
        line.append(made)
        is_last = number + 1 == len(lesson.tasks)
        while (state := line[-1].state).turn == THEM and not (is_last and _is_lead(state)):
            line.append(step(state, standard(view(state, THEM))))
    return Outcome("solved" if len(moves) == len(lesson.tasks) else "playing", line)


@transaction.atomic
def finish(*, player_id: UUID, lesson: Lesson, now: datetime) -> None:
    hold_player(player_id)
    FinishedLesson.objects.get_or_create(
        player_id=player_id, lesson=lesson.id, defaults={"at": now}
    )


def finished_by(player_id: UUID | None) -> set[str]:
    if not player_id:
        return set()
    return set(FinishedLesson.objects.filter(player=player_id).values_list("lesson", flat=True))


def _is_lead(state: State) -> bool:
    return bool(state.hand and state.hand.bout.phase == "lead")
