"""Views and events as text, and typed words as moves. There are no rules here: `legal` has them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from durak_client.schema import Event, Match

HELP = """\
Type a move. Cards are rank then suit (C, D, H or S), in any case.
  7h 7s        attack with those cards
  9h           when defending: beat the first attack that it can
  9h 7h        when defending: beat the 7H with the 9H
  transfer 7d  pass the attack on
  show 7d      pass it on with a trump that you keep
  take, done, resign"""

_MOVES = {
    "attack": "attacked with {cards}",
    "beat": "beat {target} with {cards}",
    "transfer": "transferred with {cards}",
    "show": "showed {cards} to pass the attack on",
    "take": "took",
    "done": "had nothing more",
    "resign": "resigned",
}


def tell(events: Iterable[Event], you: int | None) -> Iterator[str]:
    for event in events:
        if words := _MOVES.get(event["type"]):
            who = "You" if event["seat"] == you else "The bot"
            yield f"{who} {words.format(cards=' '.join(event['cards']), target=event['target'])}."


def choices(view: Match) -> list[str]:
    legal: Mapping[str, Any] = view["legal"]
    with_cards = (kind for kind in ("attack", "transfer", "show") if legal[kind])
    return [
        *(f"beat {each['target']} with {' '.join(each['cards'])}" for each in legal["beat"]),
        *(f"{kind} {' '.join(legal[kind])}" for kind in with_cards),
        *(kind for kind in ("take", "done") if legal[kind]),
    ]


def show(view: Match) -> str:
    hand = view["hand"]
    table = "  ".join(f"{pair['attack']}/{pair['defence'] or '..'}" for pair in hand["table"])
    [theirs] = (seat["count"] for seat in view["seats"] if seat["seat"] != view["you"])
    return (
        f"\nTrump {hand['trump_card']}, talon {hand['talon']}, the bot holds {theirs}.\n"
        f"Table: {table or 'empty'}\n"
        f"Hand:  {' '.join(view['cards'])}\n"
        f"You may: {' | '.join(choices(view))}"
    )


def verdict(view: Match) -> str:
    if not view["scorecard"]:
        return "The match was abandoned."
    durak = view["scorecard"][-1]["durak"]
    if durak is None:
        return "A draw."
    return "You are the durak." if durak == view["you"] else "You won: the bot is the durak."


def read_move(line: str, view: Match) -> dict[str, Any] | None:
    words = line.upper().replace("10", "T").replace(",", " ").split()
    if words[:1] in (["ATTACK"], ["BEAT"]):
        del words[0]
    match words:
        case [] | ["HELP" | "?"]:
            return None
        case ["TAKE" | "DONE" | "RESIGN" | "TRANSFER" | "SHOW" as kind, *cards]:
            return {"type": kind.lower(), "cards": cards}
        case cards if view["hand"]["phase"] != "defend":
            return {"type": "attack", "cards": cards}
        case [card, target] | [target, "WITH", card]:
            return {"type": "beat", "cards": [card], "target": target}
        case [card]:
            beatable = [each["target"] for each in view["legal"]["beat"] if card in each["cards"]]
            uncovered = [pair["attack"] for pair in view["hand"]["table"] if not pair["defence"]]
            return {"type": "beat", "cards": [card], "target": (beatable or uncovered)[0]}
    return None
