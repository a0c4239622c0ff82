"""Puzzles from one's own games."""

from uuid import UUID

import pytest

from games.core.store import read
from tests.learn.plain_search import wins
from tests.learn.test_puzzles import solve
from tests.support.api import play_out, start_match


def thrown_by_seat_0(match_id):
    """By a plain search, in the endgames that are small enough for one."""
    steps, known = read.steps(read.load(UUID(match_id)), after=0), {}
    small = [it for it in steps if not it.state.hand.talon and len(it.state.hand.discards) >= 14]
    won = {step.entry.seq: wins(step.state, known) for step in small}
    return {seq for seq in won if won.get(seq - 1) and not won[seq]}, min(won, default=1000)


def test_a_win_that_was_thrown_away_is_a_puzzle_for_its_player_alone(vera, oleg, guest):
    for _ in range(60):
        match_id = start_match(vera, oleg, rules={"deck": 24})["match_id"]
        path = f"/matches/{match_id}/puzzles"
        assert vera.call("GET", path).problem == (409, "match_in_play")
        play_out(match_id, vera, oleg)
        thrown, first = thrown_by_seat_0(match_id)
        slips = [each for each in vera.get(path)["results"] if each["seq"] > first]
        assert {each["seq"] for each in slips} <= thrown
        if slips:
            break
    else:
        pytest.fail("No win was let slip.")
    assert vera.get(f"{path}?hand=1") == vera.get(path)
    assert slips[0]["seq"] not in [each["seq"] for each in oleg.get(path)["results"]]
    assert guest().call("GET", path).status == 404
    assert vera.call("GET", f"{path}?hand=2").status == 400
    solve(vera, slips[0])


def test_a_long_match_is_paged_and_its_hand_in_play_is_left_out(vera, oleg, monkeypatch):
    match_id, asked = start_match(vera, oleg, rules={"penalty_limit": 20})["match_id"], []
    for _ in range(12):
        oleg.resign(match_id)
        vera.move(vera.view(match_id), type="deal")
    monkeypatch.setattr(
        "games.learn.slips.slips_in", lambda _, hand, seats: asked.append(hand) or []
    )
    path = f"/matches/{match_id}/puzzles"
    assert vera.get(f"{path}?cursor={vera.get(path)['next_cursor']}")["next_cursor"] is None
    assert asked == list(range(1, 13))
    assert vera.call("GET", f"{path}?hand=13").problem == (409, "match_in_play")
