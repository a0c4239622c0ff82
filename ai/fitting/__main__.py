"""Fit the policy and the network from nothing, or go on from weights fitted before."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ai.fitting.descent import descend
from ai.fitting.selfplay import EXAMPLE, play_hands
from ai.kernel.network import NETWORK
from ai.kernel.policy import POLICY
from ai.kernel.solver import FRAME, MOST_DEPTH
from ai.search import weights

EXAMPLES = 100_000  # in a round
POLICY_RATE = 0.01
NETWORK_RATE = 0.006
LAST_RATE = 0.03  # the share of both rates that is left in the last round


def fresh(random: np.random.Generator) -> weights.Weights:
    network = np.zeros(1, NETWORK)
    for layer, spread in (("first", 0.05), ("second", 0.15), ("last", 0.1)):
        network[layer] = random.normal(0, spread, network[layer].shape)
    return weights.Weights(np.zeros(1, POLICY), network)


def fit(fitted: weights.Weights, rounds: int, random: np.random.Generator) -> Iterator[str]:
    policy, network = fitted
    squares = np.zeros(1, POLICY)
    squares["weights"] = 1e-3
    frames, memo = np.zeros(MOST_DEPTH, FRAME), np.zeros(1 << 16, np.int64)
    examples = np.zeros(EXAMPLES, EXAMPLE)
    hands = 0
    for number in range(rounds):
        pace = 1 - (1 - LAST_RATE) * number / rounds
        seed = int(random.integers(1 << 32))
        size, played = play_hands(
            policy, squares, network, frames, memo, examples, POLICY_RATE * pace, seed
        )
        error = descend(network, examples, random.permutation(size), NETWORK_RATE * pace)
        hands += played
        yield f"round {number + 1}: {hands} hands, squared error {error:.4f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.fitting", description=__doc__)
    parser.add_argument("output", type=Path, help=f"Master reads {weights.FILE}")
    parser.add_argument("--rounds", type=int, default=100, help="of about 9,000 hands each")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    fitted = weights.load(arguments.start) if arguments.start else fresh(random)
    for progress in fit(fitted, arguments.rounds, random):
        print(progress, flush=True)
        weights.save(fitted, arguments.output)


if __name__ == "__main__":
    main()
