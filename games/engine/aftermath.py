"""After a bout: clear the table, refill, let seats go out, then open the next or end the hand."""

from functools import cache

from games.engine.bout import open_bout
from games.engine.cards import in_order
from games.engine.moves import Effect
from games.engine.rules import HAND_SIZE, STALEMATE_BOUTS, Refill, Rules
from games.engine.state import Hand, Score, clockwise, side_of


def settle(rules: Rules, hand: Hand) -> tuple[Hand, list[Effect], Score | None]:
    """Settle a decided bout. The score is given if that ends the hand."""
    bout, talon, shown, discards = hand.bout, hand.talon, hand.shown, hand.discards
    held, active = list(hand.held), hand.active
    table = in_order(bout.cards)
    taken = bout.phase == "pick_up"

    if taken:
        held[bout.defender] = held[bout.defender].union(table)
        shown = shown.union(table)
        effects = [Effect("picked_up", bout.defender, len(table), table)]
    else:
        discards = discards.union(table)
        effects = [Effect("discarded", None, len(table), table)]

    for seat in _refill_order(rules.refill, active, bout.opener, bout.defender):
        if talon and (wanted := HAND_SIZE - len(held[seat])) > 0:
            drawn, talon = talon[:wanted], talon[wanted:]
            held[seat] = held[seat].union(drawn)
            effects.append(Effect("drew", seat, len(drawn), in_order(drawn)))

    gone_out = hand.gone_out
    if not talon and (leaving := tuple(seat for seat in active if not held[seat])):
        effects += [Effect("went_out", seat) for seat in leaving]
        active, gone_out = tuple(seat for seat in active if held[seat]), (*gone_out, leaving)

    stalled = taken and talon == hand.talon and active == hand.active
    stalled_bouts = hand.stalled_bouts + 1 if stalled else 0

    score = None
    if not active or set(active).issubset(side_of(rules, active[0])):
        score = Score(hand.number, active[0] if active else None, "played_out")
    elif stalled_bouts == STALEMATE_BOUTS:
        score = Score(hand.number, None, "stalemate")

    if score:
        bout = bout._replace(attacks=(), defences=())
    else:
        spot = bout.spot + 1 if taken else bout.spot  # whoever takes loses their attack
        bout = open_bout(rules, spot, held, active, discards)
    hand = hand._replace(
        talon=talon,
        held=tuple(held),
        bout=bout,
        active=active,
        shown=shown,
        discards=discards,
        stalled_bouts=stalled_bouts,
        bouts_played=hand.bouts_played + 1,
        gone_out=gone_out,
    )
    return hand, effects, score


@cache
def _refill_order(
    refill: Refill, active: tuple[int, ...], opener: int, defender: int
) -> tuple[int, ...]:
    seats = clockwise(active, opener)
    if defender != opener or refill == "defender_last":
        seats.remove(defender)
        seats.append(defender)
    return tuple(seats)
