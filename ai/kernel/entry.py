"""Everything that Python may call in the kernel. A single record comes as an array of one."""

import numpy as np

from ai.kernel import inference, small_playout, solver
from ai.kernel.jit import Array, entry_point
from ai.kernel.lookup import score_options
from ai.kernel.machine import copy
from ai.kernel.options import list_options, new_options
from ai.kernel.playout import chances_of, play_on, shuffle_talon, solved_chances
from ai.kernel.policy import SCORE, score_moves
from ai.kernel.position import LEAD, is_endgame, new_position, play
from ai.kernel.styles import Policies

# Work is counted in simulated moves, and the rest by how long it takes beside one.
JUDGING_WORK = 4
NODES_A_MOVE = 16
SURE = 0.98  # an endgame that the network is surer of is not solved


@entry_point
def replay(positions: Array, movers: Array, moves: Array) -> None:
    """From the first position, fill in the one after each move. The mover is given the turn."""
    for time in range(moves.size):
        positions[time].turn = movers[time]
        copy(positions[time + 1], positions[time])
        play(positions[time + 1], moves[time])


@entry_point
def rate_options(lookup: Array, root: Array, moves: Array, scores: Array) -> int:
    """Fill in the moves worth considering and their look-up scores; return how many."""
    options = new_options()
    list_options(root[0], options)
    score_options(lookup[0], root[0], options)
    for index in range(options.size):
        moves[index], scores[index] = options.moves[index], options.scores[index]
    return int(options.size)


@entry_point
def rate_moves(networks: Array, root: Array, moves: Array, worths: Array) -> int:
    """Like `rate_options`, with what the policy network takes each to be worth beside the best."""
    options = new_options()
    list_options(root[0], options)
    best = options.scores[score_moves(networks, root[0], options)]
    for index in range(options.size):
        moves[index], worths[index] = options.moves[index], SCORE * (options.scores[index] - best)
    return int(options.size)


@entry_point
def imagine(
    policies: Policies,
    evidence: Array,
    past: Array,
    moves: Array,
    root: Array,
    worlds: Array,
    styles: Array,
    first_steps: int,
    steps: int,
    seed: int,
) -> None:
    """Fill in worlds, and a style for each seat in each, with so many steps of the walk between."""
    np.random.seed(seed)
    belief = inference.new_belief()
    inference.begin(policies, evidence[0], past, moves, belief)
    for index in range(worlds.size):
        if evidence[0].drawn_slots:
            for _ in range(steps if index else first_steps):
                inference.step(policies, evidence[0], past, moves, belief)
        inference.fill_world(evidence[0], belief, root[0], worlds[index], styles[index])


@entry_point
def play_out(
    policies: Policies,
    values: Array,
    workspace: tuple[Array, Array],
    worlds: Array,
    styles: Array,
    moves: Array,
    worths: Array,
    bouts: int,
    nodes: int,
    draw_worth: float,
    seed: int,
) -> int:
    """Fill in what each move is worth in each world, and return the work done.

    An endgame that is reached is solved, if so many nodes are enough.
    """
    np.random.seed(seed)
    position, work = new_position(), 0
    for index in range(worlds.size):
        world, seat = worlds[index], worlds[index].turn
        shuffle_talon(world)
        for choice in range(moves.size):
            copy(position, world)
            play(position, moves[choice])
            work += JUDGING_WORK + play_on(policies, position, styles[index], seat, bouts)
            guess = chances_of(values, position, seat)
            if nodes and max(guess) < SURE and position.phase == LEAD and is_endgame(position):
                _, guess, spent = solved_chances(policies, workspace, position, seat, guess, nodes)
                work += spent // NODES_A_MOVE
            lost, won = guess
            worths[choice, index] = won + draw_worth * (1 - lost - won)
    return work


@entry_point
def play_out_small(
    lookup: Array,
    network: Array,
    worlds: Array,
    styles: Array,
    moves: Array,
    worths: Array,
    bouts: int,
    draw_worth: float,
    seed: int,
) -> int:
    """`play_out` as `master-1` does it. Return the number of moves simulated."""
    np.random.seed(seed)
    position, simulated = new_position(), 0
    for index in range(worlds.size):
        world, seat = worlds[index], worlds[index].turn
        shuffle_talon(world)
        for choice in range(moves.size):
            copy(position, world)
            play(position, moves[choice])
            simulated += 1 + small_playout.play_on(lookup[0], position, styles[index], seat, bouts)
            worths[choice, index] = small_playout.worth(network[0], position, seat, draw_worth)
    return simulated


@entry_point
def prove(
    lookup: Array,
    root: Array,
    frames: Array,
    memo: Array,
    move: int,
    seat: int,
    goal: int,
    style: int,
    bouts: int,
    budget: int,
) -> tuple[int, int]:
    """Whether a seat can force the goal after a move, and the nodes visited."""
    copy(frames[0].position, root[0])
    play(frames[0].position, move)
    return solver.prove(lookup[0], frames, memo, seat, goal, style, bouts, budget)
