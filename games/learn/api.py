from typing import Any
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.base import PlayerEndpoint, VisitorEndpoint
from ai.puzzles.attempts import MOST_MOVES
from ai.puzzles.position import YOU
from api_schema.inputs import Input, Word
from api_schema.lanes import Lane
from api_schema.openapi import operation
from api_schema.pages import CursorField
from api_schema.problems import BY_STATUS, Problem, invalid
from api_schema.shapes import Page
from games.engine.moves import SEAT_MOVES, Move
from games.learn import attempts, lessons, puzzles, shapes, slips
from games.learn.course import COURSE
from games.learn.models import Attempt, Puzzle, Solver
from games.learn.shapes import (
    LessonJson,
    PlayedLineJson,
    PuzzleAttemptJson,
    PuzzleJson,
    PuzzleRecordJson,
    SlipJson,
)
from games.play.matches.api import RECORDS, MatchEndpoint, SeatQuery
from games.play.matches.inputs import CardField, move_from
from games.review.replays import require_hand_over

HANDS_PER_PAGE = 10
PUZZLES = Lane("puzzles", places=2, per_caller=2, length=400)

_EXAMPLE = {"moves": [{"type": "attack", "cards": ["6C"]}]}


class ChoiceInputSerializer(Input):
    type = Word(SEAT_MOVES, "`resign` gives a puzzle up.")
    cards = serializers.ListField(child=CardField(), max_length=6, required=False)
    target = CardField(required=False, help_text="The attack card that a `beat` covers.")


class AttemptInputSerializer(Input):
    moves = serializers.ListField(
        child=ChoiceInputSerializer(), max_length=MOST_MOVES, help_text="All the player's so far."
    )

    def validate(self, attrs: dict[str, Any]) -> list[Move]:
        return [move_from(each, YOU, f"moves.{n}.") for n, each in enumerate(attrs["moves"])]


def _first_attempt(player_id: UUID | None, puzzle: Puzzle) -> Attempt | None:
    return Attempt.objects.filter(player=player_id, puzzle=puzzle.id).first() if player_id else None


def _shown(player_id: UUID | None, puzzle: Puzzle) -> PuzzleJson:
    return shapes.puzzle(puzzle, _first_attempt(player_id, puzzle))


class DailyPuzzle(VisitorEndpoint):
    @operation("get_daily_puzzle", responses={200: PuzzleJson})
    def get(self, request: Request) -> Response:
        """The same for everybody, for a day in UTC."""
        return Response(_shown(self.player_id, puzzles.daily(attempts.day_of(self.now))))


class NextPuzzle(PlayerEndpoint):
    lanes = {"GET": PUZZLES}

    @operation("get_next_puzzle", responses={200: PuzzleJson})
    def get(self, request: Request) -> Response:
        """One near the caller's rating that they have not tried."""
        return Response(_shown(self.player.id, puzzles.next_for(self.player.id)))


class OnePuzzle(VisitorEndpoint):
    @operation("get_puzzle", responses={200: PuzzleJson})
    def get(self, request: Request, puzzle_id: str) -> Response:
        """An endgame that the caller can win against any defence."""
        return Response(_shown(self.player_id, puzzles.find(puzzle_id)))


class PuzzleAttempt(VisitorEndpoint):
    lanes = {"POST": PUZZLES}

    @operation(
        "attempt_puzzle",
        request=AttemptInputSerializer,
        example=_EXAMPLE,
        responses={200: PuzzleAttemptJson},
        problems=BY_STATUS[422],
    )
    def post(self, request: Request, puzzle_id: str) -> Response:
        """Judge these moves, and answer each. With a token, the first attempt to end counts."""
        limits.spend("puzzle_moves", self.player_id or self.address)
        puzzle = puzzles.find(puzzle_id)
        outcome = attempts.judge(puzzle, AttemptInputSerializer.read(request.data))
        if self.player_id and outcome.status != "playing":
            solved = outcome.status == "solved"
            attempts.count_if_first(
                player_id=self.player_id, puzzle=puzzle, solved=solved, now=self.now
            )
        first = _first_attempt(self.player_id, puzzle)
        return Response(shapes.puzzle_attempt(puzzle, outcome, first))


class MyPuzzles(PlayerEndpoint):
    @operation("get_puzzle_record", responses={200: PuzzleRecordJson})
    def get(self, request: Request) -> Response:
        """What the caller's first attempts add up to."""
        solver = Solver.objects.filter(pk=self.player.id).first() or Solver()
        return Response(shapes.record(solver, attempts.day_of(self.now)))


class SlipsQuery(SeatQuery):
    hand = serializers.IntegerField(min_value=1, required=False, help_text="Only this one.")
    cursor = CursorField(int)


class MatchPuzzles(MatchEndpoint):
    lanes = {"GET": RECORDS}

    @operation(
        "list_match_puzzles",
        query=SlipsQuery,
        responses={200: Page[SlipJson]},
        problems=["match_in_play"],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """The wins that the caller let slip in ended hands' endgames, ten hands to a page."""
        match, viewer, query = self.look_at(match_id, SlipsQuery)
        if not viewer.seats:
            raise Problem("not_found")
        if query.get("hand", 1) > len(match.position.checkpoints):
            raise invalid("hand", "max_value", _("The match has no such hand."))
        require_hand_over(match, query.get("hand", 1))
        attempts.require_solver()
        limits.spend("match_puzzles", self.player.id)
        [before] = query.get("cursor", [query.get("hand", 1) - 1])
        last = query.get("hand", len(match.position.revealed_secrets))
        hands = range(max(before, 0) + 1, last + 1)
        seats = viewer.seats if viewer.seat is None else [viewer.seat]
        found: list[SlipJson] = [
            {**_shown(self.player.id, slip.puzzle), "hand": slip.hand, "seq": slip.seq}
            for hand in hands[:HANDS_PER_PAGE]
            for slip in slips.slips_in(match, hand, seats)
        ]
        cursor = str(hands[HANDS_PER_PAGE - 1]) if len(hands) > HANDS_PER_PAGE else None
        return Response(Page(results=found, next_cursor=cursor))


class Lessons(VisitorEndpoint):
    @operation("list_lessons", responses={200: Page[LessonJson]})
    def get(self, request: Request) -> Response:
        """The course, in order and in the `Accept-Language`, with the caller's progress."""
        done = lessons.finished_by(self.player_id)
        shown = [shapes.lesson(each, done=each.id in done) for each in COURSE]
        return Response(Page(results=shown, next_cursor=None))


class LessonAttempt(VisitorEndpoint):
    @operation(
        "attempt_lesson",
        request=AttemptInputSerializer,
        example=_EXAMPLE,
        responses={200: PlayedLineJson},
        problems=BY_STATUS[422],
    )
    def post(self, request: Request, lesson_id: str) -> Response:
        """As for a puzzle. A move that was not asked for has `failed`, and is not played."""
        lesson = lessons.find(lesson_id)
        outcome = lessons.play(lesson, AttemptInputSerializer.read(request.data))
        if self.player_id and outcome.status == "solved":
            lessons.finish(player_id=self.player_id, lesson=lesson, now=self.now)
        return Response(shapes.lesson_attempt(lesson, outcome))


urlpatterns = [
    path("puzzles/daily", DailyPuzzle.as_view()),
    path("puzzles/next", NextPuzzle.as_view()),
    path("puzzles/<str:puzzle_id>", OnePuzzle.as_view()),
    path("puzzles/<str:puzzle_id>/attempt", PuzzleAttempt.as_view()),
    path("me/puzzles", MyPuzzles.as_view()),
    path("matches/<id:match_id>/puzzles", MatchPuzzles.as_view()),
    path("lessons", Lessons.as_view()),
    path("lessons/<slug:lesson_id>/attempt", LessonAttempt.as_view()),
]
