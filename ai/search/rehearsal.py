"""Calls every compiled entry point once, so that each is compiled or read from the cache."""

from ai import expert, master
from ai.arena.table import positions
from ai.search.endgame import is_endgame
from ai.simple import standard
from games.engine.rules import Rules
from games.engine.view import view


def rehearse() -> None:
    for state, histories in positions(Rules(), 0, lambda seen, _: standard(seen)):
        if state.turn is not None:
            seen, history = view(state, state.turn), histories[state.turn]
            if len(history) == 1:
                master.decide(seen, history, 0)
            elif is_endgame(seen) and len(seen.cards) > 1 and seen.bout.phase == "lead":
                expert.expert(seen)
