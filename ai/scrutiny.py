"""What a move says about whoever made it, from no more than their seat could know."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ai import simple
from ai.levels import choose
from games.engine.cards import RANKS, STRENGTH, cheapest, rank, suit
from games.engine.moves import Move
from games.engine.state import PASSING_PHASES, side_of
from games.engine.view import Seen, View

EFFORT = 0.2  # which agrees with a full search as often as with itself
HIGHEST_CHEAP = RANKS.index("T")


class Chance(NamedTuple):
    """To hurt an opponent at little cost."""

    opponent: int
    spared: bool


def gist(view: View, move: Move) -> tuple[object, ...]:
    """Equal for moves that a player would call the same.

    A set may be led card by card, plain cards of a rank are alike, and several cards may be
    thrown in or covered in any order.
    """
    if not move.cards or (move.type == "beat" and len(view.bout.uncovered) > 1):
        return (move.type,)
    card = cheapest(move.cards, view.trump)
    any_rank = view.bout.phase in PASSING_PHASES
    return move.type, suit(card) == view.trump, any_rank or rank(card)


def has_choice(view: View) -> bool:
    """To cover part of an attack that must be taken is no alternative to taking it."""
    legal = view.legal
    moves = [Move("attack", view.seat, (card,)) for card in legal.attack]
    moves += [Move("transfer", view.seat, (card,)) for card in (*legal.transfer, *legal.show)]
    if legal.beat:
        moves += simple.cheapest_covers(view)
    return len({gist(view, move) for move in moves}) + legal.take + legal.done > 1


def masters_hard_choice(view: View, history: Sequence[Seen], seed: int) -> Move | None:
    """Master's move, if the choice is hard: no lower level would make it.

    Master must want it both at a glance and after a search. The glance spares most searches, and
    leaves out the near ties, which Master itself would settle otherwise with another seed.
    """
    obvious = {gist(view, play(view)) for play in (simple.easy, simple.greedy, simple.standard)}
    glance = gist(view, choose("master", view, history, seed, effort=0))
    if glance in obvious or glance == gist(view, choose("expert", view, history, seed)):
        return None
    searched = choose("master", view, history, seed, EFFORT)
    return searched if gist(view, searched) == glance else None


def chances_to_hurt(moves: Iterable[tuple[View, Move]]) -> list[Chance]:
    """In one seat's hand. Only the first in each bout counts: the rest mostly follow from it."""
    first: dict[tuple[int, int], Chance] = {}
    for view, played in moves:
        if chance := _chance_to_hurt(view, played):
            first.setdefault((view.bouts_played, chance.opponent), chance)
    return list(first.values())


def _chance_to_hurt(view: View, played: Move) -> Chance | None:
    """A low plain card to throw in, or plain cards that beat the whole attack."""
    assert view.seat is not None
    bout = view.bout
    if bout.phase in PASSING_PHASES:
        opponent, sparing = bout.defender, "done"
        plain = (card for card in view.legal.attack if suit(card) != view.trump)
        is_cheap = any(STRENGTH[card] <= HIGHEST_CHEAP or not view.talon for card in plain)
    elif bout.phase == "defend":
        opponent, sparing = bout.attacker, "take"
        covers = [move.cards[0] for move in simple.cheapest_covers(view)]
        is_cheap = bool(covers) and view.trump not in map(suit, covers)
    else:
        return None
    if not is_cheap or opponent in side_of(view.rules, view.seat):
        return None
    return Chance(opponent, played.type == sparing)
