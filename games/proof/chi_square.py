"""Chi-square tests for counts that are correlated, as those of cards from one deck are."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# Below this expectation or variance, a count is too coarse for the normal approximation.
SMALLEST_RELIABLE = 5


class ChiSquare(NamedTuple):
    statistic: float
    freedom: int

    @property
    def p_value(self) -> float:
        """The chance of a statistic at least this large, by the tail's finite series."""
        half = self.statistic / 2
        if half <= 0:
            return 1.0
        powers = (self.freedom / 2 - step for step in range(1, self.freedom // 2 + 1))
        tail = sum(math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in powers)
        return min(1.0, tail + (math.erfc(math.sqrt(half)) if self.freedom % 2 else 0))


def correlated(
    deviations: Sequence[float], covariance: Sequence[Sequence[float]]
) -> ChiSquare | None:
    """The squared Mahalanobis distance, taken one count at a time given those before it.

    A count that the others all but fix, such as the last seat's when the whole deck is dealt,
    adds no degree of freedom. None if no count varies enough to test.
    """
    rest, matrix = list(deviations), [list(row) for row in covariance]
    statistic, freedom = 0.0, 0
    for index, row in enumerate(matrix):
        if row[index] < SMALLEST_RELIABLE:
            continue
        statistic += rest[index] ** 2 / row[index]
        freedom += 1
        for later in range(index + 1, len(matrix)):
            slope = matrix[later][index] / row[index]
            rest[later] -= slope * rest[index]
            matrix[later] = [a - slope * b for a, b in zip(matrix[later], row, strict=True)]
    return ChiSquare(statistic, freedom) if freedom else None


def of_permutations(counts: Sequence[int], size: int) -> ChiSquare | None:
    """Test the `size` by `size` counts of item by position, over many shuffles.

    Each shuffle fills every row and column once, which inflates Pearson's sum by size / (size - 1).
    """
    expected = sum(counts) / size**2
    if expected < SMALLEST_RELIABLE:
        return None
    pearson = sum((count - expected) ** 2 for count in counts) / expected
    return ChiSquare(pearson * (size - 1) / size, (size - 1) ** 2)
