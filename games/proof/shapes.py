"""The JSON of a record and of its parts. The API's schema is drawn from these too."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast

from games.engine.moves import AbandonReason, MoveType
from games.engine.options import Option, Value
from games.engine.rules import ALWAYS_WRITTEN, DECLARED
from games.engine.state import Ending, Status


def _hint_for(option: Option) -> Any:
    kind = Literal[*option.values] if option.kind is str else option.kind
    return Annotated[kind, option.explanation]


_at_run_time = cast(Any, TypedDict)
_EVERY_OPTION = {name: _hint_for(option) for name, option in DECLARED.items()}
_LATER_OPTIONS = {
    name: NotRequired[hint] for name, hint in _EVERY_OPTION.items() if name not in ALWAYS_WRITTEN
}
_ALL = _at_run_time("RulesJson", _EVERY_OPTION)
_WRITTEN = _at_run_time("WrittenRulesJson", _EVERY_OPTION | _LATER_OPTIONS)

RulesJson = Annotated[Mapping[str, Value], _ALL]
WrittenRulesJson = Annotated[Mapping[str, Value], _WRITTEN]


class EntryJson(TypedDict):
    seq: int
    type: MoveType
    seat: int | None
    cards: Sequence[str]
    target: str | None
    reason: AbandonReason | None
    by: Annotated[str, "One of `player`, `bot:LEVEL`, `clock`, `moderator`, `system`."]
    at: Annotated[str, "An RFC 3339 time. It is hashed as this exact text."]
    hash: str


class ScoreJson(TypedDict):
    hand: int
    durak: Annotated[int | None, "Null for a draw."]
    ending: Ending


class ResultJson(TypedDict):
    status: Status
    scorecard: Sequence[ScoreJson]
    winners: Sequence[int]


class SignatureJson(TypedDict):
    public_key: str
    value: str


class NamelessRecordJson(TypedDict):
    format: str
    match: Annotated[str, "The match's id. It is hashed as this exact text."]
    rules: WrittenRulesJson
    bots: Sequence[str | None]
    commitment: str
    entropy: Sequence[str]
    secrets: Sequence[str]
    log: Sequence[EntryJson]
    result: ResultJson
    signature: SignatureJson
