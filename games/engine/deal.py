"""Laying out a hand from a shuffled deck."""

from collections.abc import Sequence

from games.engine.bout import open_bout
from games.engine.cards import STRENGTH, Card, in_order, suit
from games.engine.moves import Effect
from games.engine.rules import HAND_SIZE, Rules
from games.engine.state import Hand, clockwise


def deal(
    deck: Sequence[Card], rules: Rules, *, number: int, dealer: int, durak_deals: bool
) -> tuple[Hand, list[Effect]]:
    seats, active = rules.seats, tuple(range(rules.seats))
    order = clockwise(active, dealer + 1)
    dealt, rest = deck[: seats * HAND_SIZE], deck[seats * HAND_SIZE :]
    held = tuple(frozenset(dealt[order.index(seat) :: seats]) for seat in active)
    trump_card = rest[0] if rest else dealt[-1]
    at_dealer = durak_deals and rules.next_leader == "at_durak"
    leader = (dealer - 1) % seats if at_dealer else order[0]
    if number == 1:
        leader = _lowest_trump_holder(held, suit(trump_card), leader)
    hand = Hand(
        number=number,
        dealer=dealer,
        first_leader=leader,
        trump_card=trump_card,
        talon=(*rest[1:], *rest[:1]),
        held=held,
        bout=open_bout(rules, leader, held, active, discards=frozenset()),
        active=active,
        shown=frozenset({trump_card}),
    )
    effects = [Effect("drew", seat, HAND_SIZE, in_order(held[seat])) for seat in order]
    return hand, [*effects, Effect("trump_shown", dealer, 1, (trump_card,))]


def _lowest_trump_holder(held: Sequence[frozenset[Card]], trump: str, otherwise: int) -> int:
    trumps = [
        (STRENGTH[card], seat)
        for seat, cards in enumerate(held)
        for card in cards
        if suit(card) == trump
    ]
    return min(trumps)[1] if trumps else otherwise
