from functools import partial

import pytest

from accounts import limits
from ai.puzzles.puzzle import shipped
from games.learn.models import Attempt
from tests.support.api import App
from tests.support.threads import at_once

GIVE_UP = [{"type": "resign"}]


def send(person, puzzle, moves):
    return person.call("POST", f"/puzzles/{puzzle['id']}/attempt", {"moves": moves})


def solution(puzzle):
    line = send(App(), puzzle, GIVE_UP).body["solution"]
    return [
        {name: it[name] for name in ("type", "cards", "target")} for it in line if it["by"] == "you"
    ]


def solve(person, puzzle=None):
    puzzle = puzzle or person.get("/puzzles/next")
    assert send(person, puzzle, solution(puzzle)).body["status"] == "solved"
    return puzzle


def test_the_daily_puzzle_is_everybodys_and_needs_no_account(stranger, vera, later):
    daily = stranger.get("/puzzles/daily")
    assert daily == vera.get("/puzzles/daily") == stranger.get(f"/puzzles/{daily['id'].upper()}")
    moves = solution(daily)
    for count in range(len(moves)):
        answer = send(stranger, daily, moves[:count]).body
        assert (answer["status"], answer["solution"], answer["mistake"]) == ("playing", None, None)
        assert (
            sum(each["by"] == "you" for each in answer["line"]) == count
            and answer["legal"]["resign"]
        )
    end = send(stranger, daily, moves).body
    assert (end["status"], end["line"][-1]["board"]["yours"]) == ("solved", [])
    assert send(stranger, daily, moves + GIVE_UP).problem == (422, "match_over")
    assert not Attempt.objects.exists()
    later(days=1)
    assert stranger.get("/puzzles/daily")["id"] != daily["id"]


def test_a_lead_is_on_the_table_and_not_in_their_hand(stranger):
    key = next(key for key, each in shipped().items() if each.position.lead)
    puzzle = stranger.get(f"/puzzles/{key}")
    assert [pair["attack"] for pair in puzzle["board"]["hand"]["table"]] == puzzle["lead"]
    assert puzzle["legal"]["take"] and set(puzzle["lead"]).isdisjoint(puzzle["theirs"])


def test_only_a_first_attempt_moves_either_rating(vera, oleg):
    puzzle = vera.get("/puzzles/next")
    send(vera, puzzle, solution(puzzle)[:1])
    assert vera.get("/puzzles/next") == puzzle and abs(puzzle["rating"] - 1000) < 150
    first = send(vera, puzzle, GIVE_UP).body["first_attempt"]
    assert not first["solved"] and first["rating_after"] < first["rating_before"] == 1000
    harder = vera.get(f"/puzzles/{puzzle['id']}")["rating"]
    solve(vera, puzzle)
    assert vera.get(f"/puzzles/{puzzle['id']}") == puzzle | {
        "rating": harder,
        "first_attempt": first,
    }
    record = {"rating": first["rating_after"], "solved": 0, "tried": 1, "streak": 0}
    assert vera.get("/me/puzzles") == record | {"solved_today": False}
    solve(oleg, puzzle)
    assert puzzle["rating"] < harder > oleg.get(f"/puzzles/{puzzle['id']}")["rating"]


def test_the_next_is_new_and_rises_with_the_player(vera):
    solved = [solve(vera) for _ in range(8)]
    assert len({each["id"] for each in solved}) == 8 == vera.get("/me/puzzles")["solved"]
    assert solved[-1]["rating"] > solved[0]["rating"] + 200


def test_a_streak_counts_days_and_ends_when_one_is_missed(vera, later):
    def streak():
        return vera.get("/me/puzzles")["streak"]

    later(days=1)
    solve(vera), solve(vera)
    later(days=1)
    assert streak() == 1
    send(vera, vera.get("/puzzles/next"), GIVE_UP)
    solve(vera)
    assert streak() == 2
    later(days=2)
    assert streak() == 0
    solve(vera)
    assert streak() == 1


@pytest.mark.parametrize(
    ("moves", "problem"),
    [
        ([{"type": "attack", "cards": ["2C"]}], (422, "card_not_held")),
        ([{"type": "take"}], (422, "move_not_available")),
        ([{"type": "attack"}], (400, "invalid")),
        ([{"type": "deal"}], (400, "invalid")),
        ([{"type": "attack", "cards": ["ZZ"]}], (400, "invalid")),
        ([None], (400, "invalid")),
        (GIVE_UP * 101, (400, "invalid")),
    ],
)
def test_a_bad_move_is_refused_as_in_a_match_and_is_no_attempt(vera, moves, problem):
    key = next(key for key, each in shipped().items() if not each.position.lead)
    assert send(vera, {"id": key}, moves).problem == problem
    assert vera.get("/me/puzzles")["tried"] == 0


def test_an_unknown_id_is_not_found(stranger):
    for key in ("0" * 12, "%00", "ё" * 300):
        assert stranger.call("GET", f"/puzzles/{key}").status == 404


def test_attempts_are_limited_and_wait_for_the_solver(stranger, rate_limits, monkeypatch):
    daily = stranger.get("/puzzles/daily")
    monkeypatch.setitem(limits.RATES, "puzzle_moves", limits.parse("1/minute"))
    monkeypatch.setattr("games.learn.attempts.is_warm", lambda: False)
    assert [send(stranger, daily, []).status for _ in range(2)] == [503, 429]


@pytest.mark.django_db(transaction=True)
def test_attempts_sent_at_once_count_once_each(vera, oleg):
    daily = vera.get("/puzzles/daily")
    answers = at_once(*(partial(send, each, daily, GIVE_UP) for each in (vera, oleg) * 2))
    assert {each.status for each in answers} == {200}
    assert [each.puzzle.attempts for each in Attempt.objects.all()] == [2, 2]
