"""Ed25519 signatures over the last hash of a log. Keys and signatures are hex."""

from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from games.proof.chain import FORMAT


class Signature(NamedTuple):
    public_key: str
    value: str


def public_key_of(signing_key: str) -> str:
    return _private(signing_key).public_key().public_bytes_raw().hex()


def sign(signing_key: str, head: str) -> Signature:
    return Signature(public_key_of(signing_key), _private(signing_key).sign(_message(head)).hex())


def signs(signature: Signature, head: str) -> bool:
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(signature.public_key))
        key.verify(bytes.fromhex(signature.value), _message(head))
    except (InvalidSignature, ValueError):
        return False
    return True


def _private(signing_key: str) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(signing_key))


def _message(head: str) -> bytes:
    return f"{FORMAT}:{head}".encode()
