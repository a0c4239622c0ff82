"""A ban outlasts the account: until it ends, that player's identities can make or join no other."""

import hmac
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.keyring import keys_for
from accounts.models import BannedIdentity, Identity, Player
from accounts.models.players import banned
from api_schema.problems import Problem


def identity_deleted(instance: Identity, **_: object) -> None:
    if player := Player.objects.filter(banned(timezone.now()), pk=instance.player_id).first():
        BannedIdentity(
            digest=_digests(instance.provider, instance.subject)[0],
            player_digest=_digests(player.id)[0],
            until=player.banned_until,
        ).save()


def refuse_if_was_banned(identity: Identity, now: datetime) -> None:
    """Ask once it is stored: that waits for an erasure which is deleting the same identity."""
    holding = BannedIdentity.objects.exclude(until__lte=now)
    if holding.exists() and (
        ban := holding.filter(pk__in=_digests(identity.provider, identity.subject)).first()
    ):
        raise Problem("banned", until=ban.until, reason="")


def bans_of(player_id: UUID) -> QuerySet[BannedIdentity]:
    bans = BannedIdentity.objects.all()
    return bans.filter(player_digest__in=_digests(player_id)) if bans.exists() else bans.none()


def forget_spent(now: datetime) -> None:
    BannedIdentity.objects.filter(until__lte=now).delete()
    if BannedIdentity.objects.exists():
        _keys()  # one of the server's may have changed, and the other may be next


def _digests(*parts: object) -> list[str]:
    """Under every key that there has been, today's first."""
    text = "\0".join(map(str, parts)).encode()
    return [hmac.digest(key, text, "sha256").hex() for key in _keys()]


def _keys() -> list[bytes]:
    return keys_for("banned identities", settings.DURAK_SIGNING_KEY)
