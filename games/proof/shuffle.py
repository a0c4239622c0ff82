"""Deals that follow from a commitment made before play and from the players' entropy."""

import hashlib
import secrets
from collections.abc import Callable, Sequence

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from games.engine.cards import DECKS, Card
from games.engine.rules import MOST_HANDS

ENTROPY_PATTERN = "[0-9a-f]{0,64}"


def new_seed() -> str:
    """Draw the secret of the last possible hand; every earlier secret follows from it."""
    return secrets.token_hex(32)


def earlier(secret: str, steps: int = 1) -> str:
    """The secret of an earlier hand. One step before hand 1 is the commitment."""
    value = bytes.fromhex(secret)
    for _ in range(steps):
        value = hashlib.sha256(value).digest()
    return value.hex()


def commitment_to(seed: str) -> str:
    return earlier(seed, MOST_HANDS)


def hand_secrets(seed: str, hands: int) -> tuple[str, ...]:
    """The secrets of hands 1 to `hands`."""
    latest_first = [earlier(seed, MOST_HANDS - hands)]
    while len(latest_first) < hands:
        latest_first.append(earlier(latest_first[-1]))
    return tuple(reversed(latest_first[:hands]))


def shuffled_deck(secret: str, entropy: Sequence[str], size: int) -> list[Card]:
    return sorted(DECKS[size], key=_key_function(secret, entropy))


def first_dealer(secret: str, entropy: Sequence[str]) -> int:
    return int.from_bytes(_key_function(secret, entropy)("dealer"), "big") % len(entropy)


def _key_function(secret: str, entropy: Sequence[str]) -> Callable[[str], bytes]:
    """`key(label)`: the HMAC of `ENTROPY:LABEL`, with the part that all labels share done once."""
    shared = HMAC(bytes.fromhex(secret), SHA256())
    shared.update(f"{','.join(entropy)}:".encode())

    def key(label: str) -> bytes:
        mac = shared.copy()
        mac.update(label.encode())
        return mac.finalize()

    return key
