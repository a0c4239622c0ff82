"""The public keys that this installation signs with, or once did."""

from django.conf import settings

from games.core.models import SigningKey
from games.proof.signing import public_key_of


def public_keys() -> list[str]:
    """The current key, then the retired ones, latest first."""
    current = public_key_of(settings.DURAK_SIGNING_KEY)
    retired = SigningKey.objects.exclude(pk=current).order_by("-first_used_at")
    return [current, *retired.values_list("public_key", flat=True)]
