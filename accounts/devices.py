"""The devices on which a player wants notifications."""

from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_supported_language_variant

from accounts.models import Device, Token
from accounts.tokens import digest_of, hold_token

MOST_DEVICES = 20


@transaction.atomic
def keep_device(
    *, token: Token, key: str, platform: str, push_token: str, locale: str, now: datetime
) -> Device:
    """A push token belongs to whoever registered it last: phones change hands."""
    hold_token(token)
    device = Device(
        player_id=token.player_id,
        token=token,
        key=key,
        platform=platform,
        push_token=push_token,
        push_digest=digest_of(push_token),
        locale=_language_for(locale),
        updated_at=now,
    )
    own = Device.objects.filter(player_id=token.player_id)
    own.filter(key=key).delete()
    Device.objects.bulk_create(
        [device],
        update_conflicts=True,
        unique_fields=["push_digest"],
        update_fields=["player", "token", "key", "platform", "locale", "updated_at"],
    )
    oldest = own.order_by("-updated_at").values_list("pk", flat=True)[MOST_DEVICES:]
    own.filter(pk__in=list(oldest)).delete()
    return device


def forget_device(*, token: Token, key: str) -> None:
    Device.objects.filter(player_id=token.player_id, key=key).delete()


def _language_for(locale: str) -> str:
    try:
        return get_supported_language_variant(locale.replace("_", "-").lower())
    except LookupError:
        return settings.LANGUAGE_CODE
