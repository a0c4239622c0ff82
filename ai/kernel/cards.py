"""Cards as bits: card `4 * rank + suit`, with the suits turned so that trumps come last."""

from ai.kernel.jit import compiled

CARDS = 52
RANKS = 13
TRUMP_SUIT = 3
ALL = (1 << CARDS) - 1
FIRST_SUIT = ALL // 0b1111
TRUMPS = FIRST_SUIT << TRUMP_SUIT
PLAIN = ALL ^ TRUMPS


@compiled
def is_trump(card: int) -> int:
    return TRUMPS >> card & 1


@compiled
def suit_of(card: int) -> int:
    return FIRST_SUIT << (card & 3)


@compiled
def rank_of(card: int) -> int:
    return 0b1111 << (card & ~3)


@compiled
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return FIRST_SUIT << (card + 4) & ALL


@compiled
def beaters(card: int) -> int:
    return above(card) | (0 if is_trump(card) else TRUMPS)


@compiled
def ranks_of(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    pairs = cards | cards >> 2
    return ((pairs | pairs >> 1) & FIRST_SUIT) * 0b1111


@compiled
def cheapest(cards: int) -> int:
    """The lowest plain card or else the lowest trump, as a mask; 0 if there are no cards."""
    cards = cards & PLAIN if cards & PLAIN else cards
    return cards & -cards
