"""The players that look only at their own cards and the table: Easy, Standard and `greedy`."""

from collections.abc import Callable, Iterable

from games.engine.cards import STRENGTH, Card, cheapest, rank, suit
from games.engine.moves import Move
from games.engine.view import View

TRUMP_PREMIUM = 13  # any trump costs more than any other card
SET_BONUS = 2  # Standard leads a pair rather than a single card one rank lower
KEPT_RANK = STRENGTH["AS"]  # Standard does not hand these to a defender who is picking up


def easy(view: View) -> Move:
    """Play the lowest rank that will do, trump or not, and add nothing to a pick-up."""

    def lowest(cards: Iterable[Card]) -> Card:
        return min(cards, key=lambda card: (STRENGTH[card], suit(card) == view.trump))

    if view.bout.phase == "defend":
        if view.legal.transfer:
            return Move("transfer", view.seat, (lowest(view.legal.transfer),))
        return _beat_first(view, lowest)
    cards = () if view.bout.phase == "pick_up" else view.legal.attack
    return _attack(view, [lowest(cards)] if cards else [])


def greedy(view: View) -> Move:
    """The fixed yardstick that levels are measured against. Never change how it plays."""
    if view.bout.phase == "defend":
        return _beat_first(view, lambda cards: cheapest(cards, view.trump))
    cards = view.legal.attack
    if view.bout.phase != "lead" and view.talon:
        cards = _plain(view, cards)
    return _attack(view, [cheapest(cards, view.trump)] if cards else [])


def standard(view: View) -> Move:
    """Keep trumps, lead sets, and take at once when the whole attack cannot be beaten."""
    if view.bout.phase == "lead":
        return _lead(view)
    if view.bout.phase == "defend":
        return _defend(view)
    return _throw_in(view)


def _lead(view: View) -> Move:
    plain = _plain(view, view.cards)
    if not plain:
        return _attack(view, [cheapest(view.cards, view.trump)])
    sets = [[card for card in plain if rank(card) == rank(first)] for first in plain]
    return _attack(view, min(sets, key=lambda cards: STRENGTH[cards[0]] - SET_BONUS * len(cards)))


def _defend(view: View) -> Move:
    covers = _cheapest_covers(view)
    transfers = view.legal.transfer
    if transfers and (_plain(view, transfers) or not covers or not view.talon):
        return Move("transfer", view.seat, (cheapest(transfers, view.trump),))
    return covers[0] if covers else Move("take", view.seat)


def _cheapest_covers(view: View) -> list[Move]:
    """A different card for every uncovered attack, or nothing if that cannot be done."""
    answers = dict(view.legal.beat)
    covers: list[Move] = []
    spent: set[Card] = set()
    for target in sorted(view.bout.uncovered, key=lambda card: -_cost(view, card)):
        cards = set(answers.get(target, ())) - spent
        if not cards:
            return []
        spent.add(card := cheapest(cards, view.trump))
        covers.append(Move("beat", view.seat, (card,), target))
    return covers


def _throw_in(view: View) -> Move:
    matching = view.legal.attack
    if not view.talon and len(matching) == len(view.cards) <= view.legal.attack_max:
        return _attack(view, list(matching))
    cards = _plain(view, matching)
    if view.talon and view.bout.phase == "pick_up":
        cards = tuple(card for card in cards if STRENGTH[card] < KEPT_RANK)
    return _attack(view, sorted(cards, key=STRENGTH.__getitem__))


def _beat_first(view: View, pick: Callable[[Iterable[Card]], Card]) -> Move:
    if len(view.legal.beat) < len(view.bout.uncovered):
        return Move("take", view.seat)
    target, cards = view.legal.beat[0]
    return Move("beat", view.seat, (pick(cards),), target)


def _attack(view: View, cards: list[Card]) -> Move:
    if not cards:
        return Move("done", view.seat)
    return Move("attack", view.seat, tuple(cards[: view.legal.attack_max]))


def _plain(view: View, cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if suit(card) != view.trump)


def _cost(view: View, card: Card) -> int:
    return STRENGTH[card] + TRUMP_PREMIUM * (suit(card) == view.trump)
