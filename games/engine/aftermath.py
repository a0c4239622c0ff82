"""After a bout: clear the table, refill, let seats go out, then open the next or end the hand."""

from games.engine.bout import open_bout
from games.engine.cards import in_order
from games.engine.moves import Effect
from games.engine.rules import HAND_SIZE, STALEMATE_BOUTS, Rules
from games.engine.state import Hand, Score, clockwise


def settle(rules: Rules, hand: Hand) -> tuple[Hand, list[Effect], Score | None]:
    """Settle a decided bout. The score is given if that ends the hand."""
    bout, talon, shown, discards = hand.bout, hand.talon, hand.shown, hand.discards
    held = list(hand.held)
    table = in_order(bout.cards)
    taken = bout.phase == "pick_up"

    if taken:
        held[bout.defender] = held[bout.defender].union(table)
        shown = shown.union(table)
        effects = [Effect("picked_up", bout.defender, len(table), table)]
    else:
        discards = discards.union(table)
        effects = [Effect("discarded", None, len(table), table)]

    for seat in _refill_order(rules, hand):
        if drawn := talon[: max(0, HAND_SIZE - len(held[seat]))]:
            held[seat] = held[seat].union(drawn)
            talon = talon[len(drawn) :]
            effects.append(Effect("drew", seat, len(drawn), in_order(drawn)))

    active = tuple(seat for seat in hand.active if held[seat])
    effects += [Effect("went_out", seat) for seat in hand.active if not held[seat]]

    stalled = taken and talon == hand.talon and active == hand.active
    stalled_bouts = hand.stalled_bouts + 1 if stalled else 0

    score = None
    if len(active) <= 1:
        score = Score(hand.number, active[0] if active else None, "played_out")
    elif stalled_bouts == STALEMATE_BOUTS:
        score = Score(hand.number, None, "stalemate")

    if score:
        bout = bout._replace(attacks=(), defences=())
    else:
        bout = open_bout(clockwise(active, bout.defender + taken)[0], held, active)
    hand = hand._replace(
        talon=talon,
        held=tuple(held),
        bout=bout,
        active=active,
        shown=shown,
        discards=discards,
        stalled_bouts=stalled_bouts,
    )
    return hand, effects, score


def _refill_order(rules: Rules, hand: Hand) -> list[int]:
    bout = hand.bout
    seats = clockwise(hand.active, bout.opener)
    if bout.defender != bout.opener or rules.refill == "defender_last":
        seats.remove(bout.defender)
        seats.append(bout.defender)
    return seats
