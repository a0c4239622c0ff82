"""The fitted numbers, which `python -m ai.fitting` writes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.kernel.jit import Array
from ai.kernel.network import NETWORK
from ai.kernel.policy import POLICY

FILE = Path(__file__).with_name("weights.npz")
CACHE_LINE = 64


class Weights(NamedTuple):
    policy: Array
    network: Array


@cache
def fitted() -> Weights:
    return load(FILE)


def load(path: Path) -> Weights:
    weights = Weights(_aligned(POLICY), _aligned(NETWORK))
    with np.load(path) as stored:
        for record in weights:
            for name in record.dtype.names:
                record[name] = stored[name]
    return weights


def save(weights: Weights, path: Path) -> None:
    layers = {name: part[name].astype(np.float16) for part in weights for name in part.dtype.names}
    with path.open("wb") as file:
        np.savez_compressed(file, **layers)


def _aligned(dtype: np.dtype[np.void]) -> Array:
    """A record that starts on a cache line, so that no vector load straddles two."""
    space = np.zeros(dtype.itemsize + CACHE_LINE, np.uint8)
    start = -space.ctypes.data % CACHE_LINE
    return space[start : start + dtype.itemsize].view(dtype)
