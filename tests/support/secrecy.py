"""What the tests of secrecy share."""

import json
import re
from uuid import UUID

from games.core.models import Match
from games.core.store import read
from games.proof.shuffle import hand_secrets
from tests.support.api import some_move

HOUSE_RULES = {
    "seats": 4,
    "teams": True,
    "transfer": True,
    "show_trump": True,
    "throw_order": "open",
    "opening_limit": 5,
}


def cards_in(value):
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(value)))


def hidden_from(seat, match_id):
    """The cards, secrets and codes that must be kept from a seat or, with None, from a watcher."""
    hand, row = read.load(UUID(match_id)).state.hand, Match.objects.get(pk=match_id)
    others = [cards for holder, cards in enumerate(hand.held) if holder != seat]
    secrets = {row.seed, *hand_secrets(row.seed, 2), row.room.next_seed}
    if seat is None:
        secrets.add(row.room.invite_code)
    return set(hand.talon).union(*others) - hand.shown, secrets


def assert_kept(hidden, told):
    (cards, secrets), text = hidden, json.dumps(told)
    assert not cards_in(told) & cards
    assert not any(secret in text for secret in secrets)


def rarest_move(view):
    """As `some_move`, but a trump is shown or the attack passed on whenever that is legal."""
    for kind in ("show", "transfer"):
        if cards := view["legal"][kind]:
            return {"after": view["seq"], "type": kind, "cards": cards[:1]}
    return some_move(view)
