from itertools import islice
from random import Random

import pytest

from ai.puzzles import attempts
from ai.puzzles.appraisal import appraise
from ai.puzzles.attempts import attempt, state_after
from ai.puzzles.position import Position, has_won
from ai.puzzles.puzzle import shipped
from games.engine.moves import Move
from tests.learn.plain_search import children, first_moves

SAMPLE = [each.position for each in islice(shipped().values(), 7, None, 100)]


def yours(line):
    return [step.move for step in line if step.move.seat == 0]


@pytest.mark.parametrize("position", SAMPLE, ids=lambda each: each.id)
def test_any_move_that_still_wins_is_right_and_any_other_is_punished(position):
    random, moves, outcome = Random(position.id), [], attempt(position, [])
    while outcome.status == "playing":
        choices = first_moves(state_after(position.state(), outcome.line))
        for move in random.sample(list(choices), min(len(choices), 3)):
            tried = attempt(position, [*moves, move])
            assert tried.line[: len(outcome.line)] == outcome.line
            assert (tried.status != "failed") == choices[move]
            if not choices[move]:
                assert tried.line[tried.mistake].move == move and not has_won(tried.line[-1].state)
                assert attempt(position, yours(tried.solution)) == (
                    "solved",
                    tried.solution,
                    None,
                    (),
                )
        moves.append(random.choice([move for move in choices if choices[move]]))
        outcome = attempt(position, moves)
    assert outcome.status == "solved" and has_won(outcome.line[-1].state)


def bouts_to_win(state, most):
    """Whether seat 0 wins with no more than so many bouts played in all."""
    if state.ended or state.hand.bouts_played >= most:
        return has_won(state)
    return (all if state.turn else any)(bouts_to_win(after, most) for _, after in children(state))


def test_the_defence_holds_out_for_as_many_bouts_as_any_could():
    small = [each.position for each in shipped().values() if len(each.position.text()) < 26]
    for position in small[:40]:
        end = attempt(position, [Move("resign", 0)]).solution[-1].state.hand.bouts_played
        assert bouts_to_win(position.state(), end) and not bouts_to_win(position.state(), end - 1)


def test_when_the_work_runs_out_no_move_is_called_wrong_unproved(monkeypatch):
    position = max(SAMPLE, key=lambda each: len(each.text()))
    right = next(move for move, wins in first_moves(position.state()).items() if wins)
    monkeypatch.setattr(attempts, "NODES", 2)
    assert attempt(position, [right]).status == "playing"
    assert attempt(position, [right, Move("resign", 0)]).mistake is None


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("36||D|KC 7D AD TH AH QS|AC 8D 8H QH KH AS|", ("7D",)),
        ("36|t|D|QC AC AD JH AH|KC 6D 8D 7H 9H KH 7S|", ("AD", "AH")),
    ],
)
def test_a_large_endgame_is_punished_too(text, cards):
    failed = attempt(Position.from_text(text), [Move("attack", 0, cards)])
    assert failed.mistake == 0 and len(failed.line) > 1 and not has_won(failed.line[-1].state)
    assert has_won(failed.solution[-1].state)


@pytest.mark.parametrize(
    ("text", "themes"),
    [
        ("36||H|6C AS|7C KS|", ("playing_high",)),
        ("36||H|6C 7H|7C 6H|", ("giving_up_a_trump",)),
        ("36|t|H|9D|6C 7C|9S", ("transfer",)),
    ],
)
def test_themes_follow_from_the_solution(text, themes):
    assert appraise(Position.from_text(text)).themes == themes


def test_a_position_that_is_not_won_is_no_puzzle():
    assert appraise(Position.from_text("36||H|6C 6D|AH KH|")) is None
