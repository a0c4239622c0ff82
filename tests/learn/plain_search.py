"""Solving a puzzle by the engine's rules alone. It shares nothing with the bots' kernel."""

from itertools import combinations

from games.engine.cards import STRENGTH, suit
from games.engine.legal import legal
from games.engine.match import apply
from games.engine.moves import Move, Refusal


def children(state):
    """Each move that the engine allows, the cheap ones first, with what it leads to."""
    seat, can, trump = state.turn, legal(state, state.turn), state.hand.trump
    moves = [Move("transfer", seat, (card,)) for card in can.transfer]
    moves += [Move("beat", seat, (card,), target) for target, cards in can.beat for card in cards]
    for size in range(1, can.attack_max + 1):
        moves += [Move("attack", seat, cards) for cards in combinations(can.attack, size)]
    moves.sort(key=lambda it: (len(it.cards), suit(it.cards[0]) == trump, STRENGTH[it.cards[0]]))
    for move in (*moves, Move("take", seat), Move("done", seat)):
        try:
            yield move, apply(state, move, None)[0]
        except Refusal:
            continue


def wins(state, known):
    """Whether seat 0 can make seat 1 the durak."""
    if state.ended:
        return state.scorecard[-1].durak == 1
    hand, bout = state.hand, state.hand.bout
    table = frozenset(bout.cards), frozenset(bout.uncovered), len(bout.attacks)
    stalled = state.rules.transfer and hand.stalled_bouts  # else a stalemate is out of reach
    key = hand.held, table, bout.phase, bout.turn, bout.defender, bout.limit, stalled
    if key not in known:
        choose = all if state.turn else any
        known[key] = choose(wins(after, known) for _, after in children(state))
    return known[key]


def first_moves(state):
    """Whether each wins."""
    known = {}
    return {move: wins(after, known) for move, after in children(state)}
