"""One seeded hand, played through the rules engine."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from games.engine.cards import DECKS
from games.engine.match import apply
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.view import Seen, View, view, visible

Player = Callable[[View, Sequence[Seen]], Move]


def positions(
    rules: Rules, deal: int | str, player: Player
) -> Iterator[tuple[State, list[list[Seen]]]]:
    """Each state from the deal to the end, with the history so far as each seat saw it."""
    random = Random(deal)
    deck = random.sample(DECKS[rules.deck], rules.deck)
    state, move = State(rules, random.randrange(rules.seats)), Move("deal")
    histories: list[list[Seen]] = [[] for _ in range(rules.seats)]
    while True:
        state, effects = apply(state, move, lambda _: deck)
        for seat, history in enumerate(histories):
            history.append(Seen(move, visible(effects, state, seat) if effects else ()))
        yield state, histories
        if state.turn is None:
            return
        move = player(view(state, state.turn), histories[state.turn])
