"""Ended hands with their cards face up."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.conf import settings

from games.core.models import Share
from games.core.store.loaded import LoadedMatch
from games.core.store.viewer import WATCHER, Viewer
from games.engine.cards import in_order
from games.play.matches.shapes import HandJson, MatchJson, match_view
from games.proof.record import result_of
from games.proof.shapes import ResultJson, RulesJson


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


Names = Sequence[str | None]


class ShareJson(TypedDict):
    token: str
    url: str
    show_name: Annotated[bool, "Whether the caller is named on every link to this match."]


class OwnShareJson(ShareJson):
    match_id: UUID
    created_at: datetime


class SharedSeatJson(TypedDict):
    seat: int
    name: Annotated[str | None, "Null unless this person chose to show it."]
    bot: Annotated[str | None, "The level it began at. Null for a person."]
    penalties: int


class SharedReplaySeatJson(SharedSeatJson):
    count: int
    known: Annotated[Sequence[str], "Held cards that everybody had seen."]
    out: bool


class SharedOutlineJson(ResultJson):
    id: UUID
    rules: RulesJson


class SharedMatchJson(SharedOutlineJson):
    seq: Annotated[int, "The last entry."]
    seats: Sequence[SharedSeatJson]
    shared_by: Annotated[Sequence[int], "The seats of the person who made this link."]


class SharedReplayJson(SharedOutlineJson, FaceUpJson):
    seq: int
    head: str
    commitment: str
    entropy: Sequence[str]
    secrets: Sequence[str]
    hand: HandJson
    seats: Sequence[SharedReplaySeatJson]


def link(share: Share) -> ShareJson:
    url = f"{settings.DURAK_PUBLIC_URL}/r/{share.token}"
    return {"token": share.token, "url": url, "show_name": share.show_name}


def own_link(share: Share) -> OwnShareJson:
    return {**link(share), "match_id": share.match_id, "created_at": share.created_at}


def shared_match(match: LoadedMatch, names: Names, shared_by: Sequence[int]) -> SharedMatchJson:
    seats = _seats(match, names)
    return {**_outline(match), "seq": match.seq, "seats": seats, "shared_by": shared_by}


def shared_replay(match: LoadedMatch, names: Names) -> SharedReplayJson:
    full = replay(match, WATCHER)
    return {
        **_outline(match),
        "seq": full["seq"],
        "head": full["head"],
        "commitment": full["commitment"],
        "entropy": full["entropy"],
        "secrets": full["secrets"],
        "hand": full["hand"],
        "hands": full["hands"],
        "talon": full["talon"],
        "seats": [
            {**seat, "count": seen["count"], "known": seen["known"], "out": seen["out"]}
            for seat, seen in zip(_seats(match, names), full["seats"], strict=True)
        ],
    }


def _outline(match: LoadedMatch) -> SharedOutlineJson:
    return {"id": match.id, "rules": match.state.rules._asdict(), **result_of(match.state)}


def _seats(match: LoadedMatch, names: Names) -> list[SharedSeatJson]:
    seats = zip(names, match.position.header.bots, match.state.penalties, strict=True)
    return [
        {"seat": number, "name": name, "bot": bot, "penalties": penalties}
        for number, (name, bot, penalties) in enumerate(seats)
    ]
