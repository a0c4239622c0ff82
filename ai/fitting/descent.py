"""Stochastic gradient descent on the network's cross-entropy."""

from numba import njit

from ai.kernel.jit import OPTIONS, Array
from ai.kernel.machine import LANES, add_scaled, dot
from ai.kernel.network import judge, new_activity


def _descend(networks: Array, examples: Array, order: Array, rate: float) -> float:
    """Learn from the examples in that order. Return the mean squared error before each step."""
    network, activity, slopes = networks[0], new_activity(), new_activity()
    squared = 0.0
    for index in order:
        example = examples[index]
        leader, defender = judge(network, example.position, activity)
        errors = (example.leader - leader, example.defender - defender)
        squared += ((errors[0] - errors[1]) / 2) ** 2

        for lane in range(LANES):
            slope = errors[0] * network.last[0, lane] + errors[1] * network.last[1, lane]
            slopes.second[lane] = slope * (activity.second[lane] > 0)
        for output in range(2):
            add_scaled(network.last[output], activity.second, rate * errors[output])
        add_scaled(network.second_bias, slopes.second, rate)
        for lane in range(LANES):
            slopes.first[lane] = 0
            if activity.first[lane] > 0:
                slopes.first[lane] = dot(network.second[lane], slopes.second)
                add_scaled(network.second[lane], slopes.second, rate * activity.first[lane])
        for on in range(activity.size):
            add_scaled(network.first[activity.inputs[on]], slopes.first, rate)
    return squared / int(order.size)


descend = njit(**OPTIONS)(_descend)
