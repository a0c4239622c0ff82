"""Ended hands with their cards face up, for those who played and for those with a link."""

from collections.abc import Sequence

from django.conf import settings

from games.engine.cards import in_order
from games.models import Share
from games.present.matches import match_view
from games.present.players import Json
from games.proof.record import result_of
from games.store.loaded import LoadedMatch

Names = Sequence[str | None]

# Named one by one, so that a field added to the view does not reach strangers unasked.
_PUBLIC = ("id", "rules", "status", "seq", "head", "commitment", "entropy", "secrets", "hand")
_PUBLIC_RESULT = ("scorecard", "winners", "hands", "talon")
_PUBLIC_OF_SEAT = ("count", "known", "out", "penalties")


def replay(match: LoadedMatch, seat: int | None) -> Json:
    """This shows every card, so `match` must come from `services.replays.rewind`."""
    hand = match.state.hand
    assert hand, "every log begins with a deal"
    face_up = {"hands": [in_order(cards) for cards in hand.held], "talon": hand.talon}
    return match_view(match, seat) | face_up


def link(share: Share) -> Json:
    url = f"{settings.DURAK_PUBLIC_URL}/r/{share.token}"
    return {"token": share.token, "url": url, "show_name": share.show_name}


def shared_match(match: LoadedMatch, names: Names, shared_by: Sequence[int]) -> Json:
    return {
        "id": match.id,
        "rules": match.state.rules._asdict(),
        "seq": match.seq,
        **result_of(match.state),
        "seats": _shared_seats(match, names),
        "shared_by": shared_by,
    }


def shared_replay(match: LoadedMatch, names: Names) -> Json:
    full = replay(match, None)
    seats = [
        seat | {field: seen[field] for field in _PUBLIC_OF_SEAT}
        for seat, seen in zip(_shared_seats(match, names), full["seats"], strict=True)
    ]
    return {field: full[field] for field in (*_PUBLIC, *_PUBLIC_RESULT)} | {"seats": seats}


def _shared_seats(match: LoadedMatch, names: Names) -> list[Json]:
    seats = zip(names, match.position.header.bots, match.state.penalties, strict=True)
    return [
        {"seat": number, "name": name, "bot": bot, "penalties": penalties}
        for number, (name, bot, penalties) in enumerate(seats)
    ]
