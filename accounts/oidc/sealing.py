"""The encryption of Apple's grants. They open with the secret key or the Sign in with Apple key."""

from pathlib import Path

from cryptography.fernet import Fernet, MultiFernet
from cryptography.hazmat.primitives import serialization as pem
from django.conf import settings

from accounts.keyring import keys_for
from accounts.models import SealedKey


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str:
    return _cipher().decrypt(sealed).decode()


def keep_keys(table: type[SealedKey] = SealedKey) -> list[bytes]:
    return keys_for("apple grants", _apples_key(), table)


def _cipher() -> MultiFernet:
    return MultiFernet(map(Fernet, keep_keys()))


def _apples_key() -> bytes:
    """However its file is laid out."""
    key = pem.load_pem_private_key(Path(settings.DURAK_APPLE_KEY_FILE).read_bytes(), None)
    return key.private_bytes(pem.Encoding.DER, pem.PrivateFormat.PKCS8, pem.NoEncryption())
