"""The clean address of a page, from what a messenger or a keyboard has made of it."""

from contextlib import suppress

from api_schema.pasted import bare, read_id
from api_schema.problems import Problem
from games.play.rooms.invite_codes import read_invite_code
from games.review.shares import read_share_token


def _read_puzzle(text: str) -> str | None:
    key = bare(text).lower()
    return key if key.isascii() and key.isalnum() else None


_READERS = {
    "i": read_invite_code,
    "r": read_share_token,
    "f": read_id,
    "play": read_id,
    "replay": read_id,
    "watch": read_id,
    "players": read_id,
    "tournaments": read_id,
    "puzzles": _read_puzzle,
}
_ALSO_LISTS = {"tournaments", "puzzles"}


def clean_address(name: str, rest: str) -> str | None:
    """Of `/{name}{rest}`. It looks nothing up, so it cannot be used to guess codes."""
    name = name.lower()
    if name not in _READERS or (name in _ALSO_LISTS and not bare(rest)):
        return None if bare(rest) else f"/{name}"
    with suppress(Problem):
        if key := _READERS[name](rest):
            return f"/{name}/{key}"
    return None
