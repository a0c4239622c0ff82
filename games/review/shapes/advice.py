"""What Master would do: a hint during play, and an analysis afterwards."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypedDict

from ai.analysis import is_mistake
from ai.hints import REASONS, Hint
from api_schema.shapes import one_of
from games.core.models import Analysis
from games.core.store.loaded import LoadedMatch
from games.engine.moves import SeatMove
from games.engine.state import losers


class ChoiceJson(TypedDict):
    type: SeatMove
    cards: Sequence[str]
    target: str | None


class HintedMoveJson(ChoiceJson):
    """A body for `make_move`, as it is."""

    after: int
    seat: int


class HintJson(TypedDict):
    move: HintedMoveJson
    reason: Annotated[str, one_of(REASONS)]


class DecisionJson(TypedDict):
    """Chances, from 0 to 1, are of not losing to these opponents, with good play from there on."""

    seq: Annotated[int, "The entry that the seat made."]
    played: ChoiceJson
    played_chance: float
    preferred: ChoiceJson
    preferred_chance: float
    mistake: Annotated[bool, "Between equals `preferred` is better by 0.05, and beyond the noise."]
    solved: Annotated[bool, "The chances are exact, for best play on both sides."]
    threw: Annotated[bool, "Solved: the hand could be saved before this move, not after."]


class AnalysisJson(TypedDict):
    hand: int
    seat: int
    ready: Annotated[bool, "False in a 202, which has no decisions yet."]
    decisions: Sequence[DecisionJson]
    omitted: Annotated[int, "Earlier decisions left out: only a long hand's last ones are judged."]
    thrown_at: Annotated[int | None, "If the seat lost, the `seq` of its last move that `threw`."]


def hint(match: LoadedMatch, seat: int, found: Hint) -> HintJson:
    return {
        "move": {**choice(found.move._asdict()), "after": match.seq, "seat": seat},
        "reason": found.reason,
    }


def analysis(match: LoadedMatch, row: Analysis) -> AnalysisJson:
    result = row.result or {"decisions": [], "omitted": 0}
    rules, scorecard = match.state.rules, match.state.scorecard
    lost = any(row.seat in losers(rules, each.durak) for each in scorecard if each.hand == row.hand)
    throws = [decision["seq"] for decision in result["decisions"] if decision["threw"]]
    return {
        "hand": row.hand,
        "seat": row.seat,
        "ready": row.result is not None,
        "decisions": [_decision(stored) for stored in result["decisions"]],
        "omitted": result["omitted"],
        "thrown_at": throws[-1] if lost and throws else None,
    }


def _decision(stored: Mapping[str, Any]) -> DecisionJson:
    # Version 1.0.0 stored Master's move as preferred, even where it had the lower chance.
    best = "preferred" if stored["preferred_chance"] >= stored["played_chance"] else "played"
    return {
        "seq": stored["seq"],
        "played": choice(stored["played"]),
        "played_chance": stored["played_chance"],
        "preferred": choice(stored[best]),
        "preferred_chance": stored[f"{best}_chance"],
        "mistake": stored.get(
            "mistake", is_mistake(stored["preferred_chance"], stored["played_chance"])
        ),
        "solved": stored["solved"],
        "threw": stored["threw"],
    }


def choice(move: Mapping[str, Any]) -> ChoiceJson:
    return {"type": move["type"], "cards": move["cards"], "target": move["target"]}
