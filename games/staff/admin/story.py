"""A match in names and drawn cards."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from games.core.models import Match, Participant
from games.core.store import read
from games.engine.cards import in_order, rank, suit
from games.engine.state import State
from games.proof.chain import Entry
from games.staff.admin import cells

LOG_PAGE = 100

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_VERBS = {
    "deal": "A hand is dealt",
    "attack": "attacks with",
    "beat": "beats",
    "transfer": "transfers with",
    "show": "transfers by showing",
    "take": "takes",
    "done": "is done",
    "resign": "resigns",
    "abandon": "The match is abandoned",
}


class Face(NamedTuple):
    code: str
    rank: str
    suit: str
    red: bool


def faces(cards: Iterable[str | None]) -> list[Face]:
    """A damaged log may hold anything, and is still shown."""
    return [
        Face(card, rank(card).replace("T", "10"), _SUITS.get(card[-1], "?"), card[-1] in "DH")
        for card in cards
        if card
    ]


def log_around(match: Match, seq: int) -> dict[str, Any]:
    """The page of the public log that holds an entry. Nothing is replayed, so nothing is hidden."""
    last = min(match.seq, max(seq + LOG_PAGE // 2, LOG_PAGE))
    after = max(0, last - LOG_PAGE)
    names = _names(match)
    lines = [_line(entry, names) for entry in read.entries(match.id, after=after, upto=last)]
    return {
        "match_id": match.id,
        "lines": lines,
        "current": next((line for line in lines if line["seq"] == seq), None),
        "earlier": after,
        "later": last + 1 if last < match.seq else None,
    }


def table(match: Match, state: State) -> dict[str, Any]:
    """Every card face up. Only for a match that has ended."""
    hand, names = state.hand, _names(match)
    assert hand is not None
    bout = hand.bout
    defends = "defends" if bout.empty_spot is None else f"defends for {names[bout.empty_spot]}"
    roles = dict.fromkeys(bout.together, "may throw in")
    if bout.turn is not None:
        roles |= {bout.attacker: "attacks", bout.defender: defends}
    return {
        "number": hand.number,
        "trump": _SUITS[suit(hand.trump_card)],
        "seats": [
            {
                "name": names[seat],
                "role": roles.get(seat, "" if seat in hand.active else "out"),
                "cards": faces(in_order(held)),
            }
            for seat, held in enumerate(hand.held)
        ],
        "pairs": [faces(pair) for pair in zip(bout.attacks, bout.defences, strict=True)],
        "talon": faces(hand.talon),
        "discarded": len(hand.discards),
    }


def result(match: Match, state: State) -> str:
    if state.status == "abandoned":
        return "Abandoned, with no winner"
    names = _names(match)
    if not state.winners:
        return "A draw"
    stayed = Participant.objects.filter(match=match, seat__in=state.winners, quit=False)
    winners = ", ".join(names[occupant.seat] for occupant in stayed.order_by("seat"))
    return (
        f"Won by {winners}" if winners else "Finished by a bot for someone who quit, so no winner"
    )


def _names(match: Match) -> dict[int, str]:
    occupants = Participant.objects.filter(match=match).select_related("player").order_by("seat")
    names = [
        occupant.player.name if occupant.player else "Bot" if occupant.bot else cells.GONE
        for occupant in occupants
    ]
    return {
        seat: f"{name} (seat {seat})" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    }


def _line(entry: Entry, names: dict[int, str]) -> dict[str, Any]:
    move = entry.move
    by = "bot" if entry.by.startswith("bot:") else entry.by
    return {
        "seq": entry.seq,
        "time": entry.at[11:19],
        "day": entry.at[:10],
        "who": "" if move.seat is None else names.get(move.seat, "?"),
        "verb": _VERBS.get(move.type, move.type),
        "target": faces([move.target]),
        "cards": faces(move.cards),
        "note": (move.reason or ("" if by == "player" else by)).replace("_", " "),
    }
