"""What an allowed move does to the table, and who is waited for next.

A bout in which nobody has the turn is decided: `taken` if it was in `pick_up`, else beaten.
"""

from collections.abc import Sequence, Set
from typing import TypeVar

from games.engine.cards import Card
from games.engine.moves import Move
from games.engine.rules import MOST_ATTACKS, Rules
from games.engine.seating import next_target, proxy, throwers
from games.engine.state import Bout, Hand

T = TypeVar("T")
Holdings = Sequence[frozenset[Card]]


def open_bout(
    rules: Rules, spot: int, held: Holdings, active: tuple[int, ...], discards: Set[Card]
) -> Bout:
    """Led from this spot, by its seat or by whoever plays for it."""
    opener = proxy(rules, active, spot)
    defender, empty_spot = next_target(rules, active, spot)
    limit = min(most_attacks(rules, discards), len(held[defender]))
    return Bout("lead", opener, opener, opener, defender, limit, empty_spot=empty_spot)


def most_attacks(rules: Rules, discards: Set[Card]) -> int:
    return MOST_ATTACKS if discards else rules.opening_limit


def may_throw(rules: Rules, hand: Hand, seat: int) -> bool:
    """Whether a seat can add to the attack unasked, while the defender thinks."""
    bout = hand.bout
    if rules.throw_order != "open" or bout.phase != "defend" or len(bout.attacks) == bout.limit:
        return False
    if bout.first_call:
        return seat == bout.attacker
    seats = throwers(rules, hand.active, bout.attacker, bout.defender)
    return seat in seats and bool(hand.held[seat])


def play(rules: Rules, hand: Hand, move: Move) -> Hand:
    kind, seat, cards, target, _ = move
    assert seat is not None, "only a seat moves in a bout"
    bout, held = hand.bout, hand.held
    phase, attacker, defender, limit = bout.phase, bout.attacker, bout.defender, bout.limit
    attacks, defences = bout.attacks, bout.defences
    empty_spot, first_call, show_used = bout.empty_spot, bout.first_call, bout.show_used

    if kind == "show":
        hand, show_used = hand._replace(shown=hand.shown.union(cards)), True
    elif cards:
        held = _with_item(held, seat, held[seat].difference(cards))
        if kind == "beat":
            defences = _with_item(defences, attacks.index(target), cards[0])
        else:
            attacks += cards
            defences += (None,) * len(cards)

    if kind in ("transfer", "show"):
        attacker, first_call = defender, True
        defender, empty_spot = next_target(rules, hand.active, bout.spot)
        limit = min(most_attacks(rules, hand.discards), len(held[defender]))

    if kind == "take":
        phase = "pick_up"
    elif phase != "pick_up":
        phase = "defend" if None in defences else "throw_in"

    is_open = rules.throw_order == "open"
    if is_open and (kind == "done" or not held[attacker]):
        first_call = False

    waiting: Sequence[int] = (defender,) if phase == "defend" else ()
    if not waiting and len(attacks) < limit:
        seats = throwers(rules, hand.active, attacker, defender)
        if seat != defender:  # the round goes on; the defender's move starts it afresh
            seats = _left_to_ask(bout, seats, seat)
        waiting = [each for each in seats if held[each] and (each, kind) != (seat, "done")]
        if first_call:
            waiting = waiting[:1]

    turn, together = waiting[0] if waiting else None, tuple(waiting) if len(waiting) > 1 else ()
    table = turn, bout.opener, attacker, defender, limit, attacks, defences
    return hand.with_play(held, Bout(phase, *table, together, empty_spot, first_call, show_used))


def _left_to_ask(bout: Bout, seats: tuple[int, ...], mover: int) -> tuple[int, ...]:
    """The throwers who had not said `done` in this round, before the mover's move."""
    return seats[seats.index(mover) :] if bout.first_call else bout.waiting


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
