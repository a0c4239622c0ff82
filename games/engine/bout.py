"""What an allowed move does to the table, and whose turn comes next.

A bout in which nobody has the turn is decided: `taken` if it was in `pick_up`, else beaten.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from games.engine.cards import Card
from games.engine.moves import Move
from games.engine.rules import MOST_ATTACKS, Rules, ThrowIn
from games.engine.state import Bout, Hand, clockwise, left_of

T = TypeVar("T")
Holdings = Sequence[frozenset[Card]]


def open_bout(opener: int, held: Holdings, active: tuple[int, ...]) -> Bout:
    defender = left_of(active, opener)
    return Bout("lead", opener, opener, opener, defender, _limit(held[defender]))


def play(rules: Rules, hand: Hand, move: Move) -> Hand:
    kind, seat, cards, target, _ = move
    phase, turn, opener, attacker, defender, limit, attacks, defences = hand.bout
    held = hand.held

    if cards and seat is not None:
        held = _with_item(held, seat, held[seat].difference(cards))
        if kind == "beat":
            defences = _with_item(defences, attacks.index(target), cards[0])
        else:
            attacks += cards
            defences += (None,) * len(cards)

    if kind == "transfer":
        attacker, defender = defender, left_of(hand.active, defender)
        limit = _limit(held[defender])

    if kind == "take":
        phase = "pick_up"
    elif phase != "pick_up":
        phase = "defend" if None in defences else "throw_in"

    turn = defender if phase == "defend" else None
    if turn is None and len(attacks) < limit:
        waiting = _throwers(rules.throw_in, hand.active, attacker, defender)
        if seat in waiting:  # the round goes on; the defender's move starts it afresh
            waiting = waiting[waiting.index(seat) + (kind == "done") :]
        turn = _first_with_cards(waiting, held)

    bout = Bout(phase, turn, opener, attacker, defender, limit, attacks, defences)
    return hand.with_play(held, bout)


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _limit(defenders_cards: frozenset[Card]) -> int:
    return min(MOST_ATTACKS, len(defenders_cards))


@cache
def _throwers(
    throw_in: ThrowIn, active: tuple[int, ...], attacker: int, defender: int
) -> tuple[int, ...]:
    seats = tuple(seat for seat in clockwise(active, attacker) if seat != defender)
    return seats[:2] if throw_in == "neighbours" else seats


def _first_with_cards(seats: Sequence[int], held: Holdings) -> int | None:
    for seat in seats:
        if held[seat]:
            return seat
    return None
