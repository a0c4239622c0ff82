"""Ended hands with their cards face up."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from games.engine.cards import in_order
from games.present.matches import MatchJson, match_view
from games.store.loaded import LoadedMatch
from games.store.viewer import Viewer


class FaceUpJson(TypedDict):
    hands: Annotated[Sequence[Sequence[str]], "The cards of each seat."]
    talon: Annotated[Sequence[str], "In drawing order."]


class ReplayJson(MatchJson, FaceUpJson):
    """A match as it stood after one entry, with every card shown."""


def replay(match: LoadedMatch, viewer: Viewer) -> ReplayJson:
    """This shows every card, so `match` must come from `services.replays.rewind`."""
    hand = match.state.hand
    assert hand, "every log begins with a deal"
    hands = [in_order(cards) for cards in hand.held]
    return {**match_view(match, viewer), "hands": hands, "talon": hand.talon}
