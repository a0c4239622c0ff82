from functools import cache
from random import Random

import pytest

from ai.kernel.solver import DRAW, LOSS, WIN
from ai.levels import choose
from ai.search.encoding import encode_move
from ai.search.endgame import Endgame
from games.engine.view import view
from tests.ai.support import after, all_moves, duel

pytestmark = pytest.mark.usefixtures("warm")
CARDS = [rank + suit for rank in "6789" for suit in "CDS"]


@cache
def plain_search(state):
    """The outcome for seat 0, by trying every legal move in the rules engine."""
    if state.turn is None:
        return {None: DRAW, 0: LOSS, 1: WIN}[state.scorecard[0].durak]
    best, outcomes = (WIN, LOSS)[state.turn], []
    for move in all_moves(view(state, state.turn)):
        outcomes.append(plain_search(after(state, move)))
        if outcomes[-1] == best:
            break
    return (max, min)[state.turn](outcomes)


@pytest.mark.parametrize("transfer", [False, True])
@pytest.mark.parametrize("talon", ["", "TS"])
def test_solver_agrees_with_a_plain_search(transfer, talon):
    random, found = Random(f"{transfer}{talon}"), set()
    for _ in range(25):
        cards = random.sample(CARDS, random.randint(4, 6))
        state = duel(" ".join(cards[::2]), " ".join(cards[1::2]), talon=talon, transfer=transfer)
        if transfer:  # near a stalemate, or the plain search would go round for too long
            state = state._replace(hand=state.hand._replace(stalled_bouts=56))
        seen = view(state, 0)
        endgame = Endgame(seen, 1_000_000)
        for move in all_moves(seen):
            found.add(outcome := endgame.outcome(encode_move(move, "S")))
            assert outcome == plain_search(after(state, move)), (cards, move)
        for level in ("expert", "master"):
            assert plain_search(after(state, choose(level, seen, (), 0))) == plain_search(state)
    assert found >= {LOSS, WIN}


def test_solver_admits_when_its_nodes_run_out():
    seen = view(duel("6C 7D 8H 9C TD JS", "7C 8D 9H TC QD KS"), 0)
    move = encode_move(all_moves(seen)[0], "S")
    assert Endgame(seen, 5).outcome(move) is None
    assert Endgame(seen, 1_000_000).outcome(move) is not None
