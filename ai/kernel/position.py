"""The simulator: a whole hand in one small record, and what a legal move does to it.

A move is one integer: the mask of its cards, the `TRANSFER` flag, and above that the card that
it beats. `PASS` is `take` for the defender and `done` for a thrower.
"""

import numpy as np

from ai.kernel.cards import ALL, CARDS
from ai.kernel.jit import Record, compiled
from ai.kernel.machine import count, lowest, on_stack

HAND_SIZE = 6
MOST_ATTACKS = 6
MOST_SEATS = 6
MOST_TALON = 40
STALEMATE_BOUTS = 60
NOBODY = -1
LEAD, DEFEND, THROW_IN, PICK_UP, OVER = range(5)

PASS = 0
TRANSFER = 1 << CARDS
TARGET_SHIFT = CARDS + 1

POSITION = np.dtype(
    [
        ("held", "i8", MOST_SEATS),
        ("live", "i8"),  # the deck less the discards
        ("shown", "i8"),
        ("table", "i8"),
        ("uncovered", "i8"),
        ("talon", "i1", MOST_TALON),  # from the bottom: the trump card is first
        ("talon_size", "i1"),
        ("active", "i1"),  # a mask of seats
        ("phase", "i1"),
        ("turn", "i1"),
        ("opener", "i1"),
        ("attacker", "i1"),
        ("defender", "i1"),
        ("limit", "i1"),
        ("attacks", "i1"),
        ("stalled", "i1"),
        ("transfer", "?"),
        ("neighbours", "?"),
        ("opener_first", "?"),
    ],
    align=True,
)
new_position = on_stack(POSITION)


@compiled
def left_of(active: int, seat: int) -> int:
    later = active & (-2 << seat)
    return lowest(later if later else active)


@compiled
def durak_of(position: Record) -> int:
    """Who lost a hand that is over."""
    return lowest(position.active) if count(position.active) == 1 else NOBODY


@compiled
def open_bout(position: Record, opener: int) -> None:
    position.phase = LEAD
    position.turn = position.opener = position.attacker = opener
    position.defender = left_of(position.active, opener)
    position.limit = min(MOST_ATTACKS, count(position.held[position.defender]))


@compiled
def play(position: Record, move: int) -> None:
    seat, cards = position.turn, move & ALL
    position.held[seat] ^= cards
    position.table |= cards

    if position.phase == DEFEND and not move & TRANSFER:
        if move == PASS:
            position.phase = PICK_UP
        else:
            position.uncovered ^= 1 << (move >> TARGET_SHIFT)
            if position.uncovered:
                return
            position.phase = THROW_IN
        thrower = position.attacker
    elif move == PASS:
        thrower = _next_thrower(position, seat)
    else:
        position.uncovered |= cards
        position.attacks += count(cards)
        if move & TRANSFER:
            position.attacker = seat
            position.defender = left_of(position.active, seat)
            position.limit = min(MOST_ATTACKS, count(position.held[position.defender]))
        if position.phase != PICK_UP:
            position.phase = DEFEND
            position.turn = position.defender
            return
        thrower = seat

    while thrower != NOBODY and not position.held[thrower]:
        thrower = _next_thrower(position, thrower)
    if thrower == NOBODY or position.attacks == position.limit:
        _settle(position)
    else:
        position.turn = thrower


@compiled
def _next_thrower(position: Record, seat: int) -> int:
    if seat == position.attacker:
        following = left_of(position.active, position.defender)
    elif position.neighbours:
        return NOBODY
    else:
        following = left_of(position.active, seat)
    return NOBODY if following == position.attacker else following


@compiled
def _settle(position: Record) -> None:
    defender, taken = position.defender, position.phase == PICK_UP
    if taken:
        position.held[defender] |= position.table
        position.shown |= position.table
    else:
        position.live ^= position.table
    position.table = position.uncovered = position.attacks = 0

    talon_before, active_before = position.talon_size, position.active
    if position.talon_size:
        seat = position.opener
        for _ in range(count(position.active)):
            if seat != defender or (position.opener_first and seat == position.opener):
                _draw(position, seat)
            seat = left_of(position.active, seat)
        _draw(position, defender)

    active = 0
    for seat in range(MOST_SEATS):
        active |= (position.held[seat] != 0) << seat
    position.active = active
    stalled = taken and position.talon_size == talon_before and active == active_before
    position.stalled = position.stalled + 1 if stalled else 0

    if count(active) <= 1 or position.stalled == STALEMATE_BOUTS:
        position.phase = OVER
        position.turn = NOBODY
    elif taken or not position.held[defender]:
        open_bout(position, left_of(active, defender))
    else:
        open_bout(position, defender)


@compiled
def _draw(position: Record, seat: int) -> None:
    for _ in range(min(HAND_SIZE - count(position.held[seat]), position.talon_size)):
        position.talon_size -= 1
        position.held[seat] |= 1 << position.talon[position.talon_size]
