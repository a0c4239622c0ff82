"""The options a match is played under.

Stored matches replay through these for ever, so an option never changes its meaning.
"""

from typing import NamedTuple

HAND_SIZE = 6
MOST_ATTACKS = 6
STALEMATE_BOUTS = 60
MOST_HANDS = 200


class Rules(NamedTuple):
    seats: int = 2
    deck: int = 36
    transfer: bool = False
    throw_in: str = "all"
    refill: str = "defender_last"
    penalty_limit: int = 0


OPTIONS: dict[str, tuple[int | bool | str, ...]] = {
    "seats": (2, 3, 4, 5, 6),
    "deck": (36, 52),
    "transfer": (False, True),
    "throw_in": ("all", "neighbours"),
    "refill": ("defender_last", "opener_first"),
    "penalty_limit": tuple(range(21)),
}

PRESETS = {
    "duel": Rules(),
    "table": Rules(seats=4, refill="opener_first", penalty_limit=6),
}
