"""What an allowed move does to the table, and whose turn comes next.

A bout in which nobody has the turn is decided: `taken` if it was in `pick_up`, else beaten.
"""

from collections.abc import Sequence

from games.engine.cards import Card
from games.engine.moves import Move
from games.engine.rules import MOST_ATTACKS, Rules
from games.engine.state import Bout, Hand, clockwise, left_of

Holdings = Sequence[frozenset[Card]]


def open_bout(opener: int, held: Holdings, active: tuple[int, ...]) -> Bout:
    defender = left_of(active, opener)
    return Bout("lead", opener, opener, opener, defender, _limit(held[defender]))


def play(rules: Rules, hand: Hand, move: Move) -> Hand:
    held = hand.held
    if move.cards and (seat := move.seat) is not None:
        held = (*held[:seat], held[seat].difference(move.cards), *held[seat + 1 :])
    phase, turn, opener, attacker, defender, limit, attacks, defences = hand.bout

    if move.type == "beat":
        covered = attacks.index(move.target)
        defences = (*defences[:covered], *move.cards, *defences[covered + 1 :])
    else:
        attacks += move.cards
        defences += (None,) * len(move.cards)

    if move.type == "transfer":
        attacker, defender = defender, left_of(hand.active, defender)
        limit = _limit(held[defender])

    if move.type == "take":
        phase = "pick_up"
    elif phase != "pick_up":
        phase = "defend" if None in defences else "throw_in"

    if phase == "defend":
        turn = defender
    elif len(attacks) == limit:
        turn = None
    else:
        waiting = _throwers(rules, hand.active, attacker, defender)
        if move.seat in waiting:  # the round goes on; the defender's move starts it afresh
            waiting = waiting[waiting.index(move.seat) + (move.type == "done") :]
        turn = next((seat for seat in waiting if held[seat]), None)

    bout = Bout(phase, turn, opener, attacker, defender, limit, attacks, defences)
    return hand._replace(held=held, bout=bout)


def _limit(defenders_cards: frozenset[Card]) -> int:
    return min(MOST_ATTACKS, len(defenders_cards))


def _throwers(rules: Rules, active: tuple[int, ...], attacker: int, defender: int) -> list[int]:
    seats = clockwise(active, attacker)
    seats.remove(defender)
    return seats[:2] if rules.throw_in == "neighbours" else seats
