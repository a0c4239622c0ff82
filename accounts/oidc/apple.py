"""Apple's grants, which must be revoked when an account is deleted or its Apple ID unlinked.

An app's authorization code is stored, and a task trades it for a refresh token. Once the row has
lost its identity, the task revokes that token. No request waits for any of this.
"""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import jwt
from cryptography.fernet import InvalidToken
from django.conf import settings

from accounts.claims import Backoff, claim, update_claimed
from accounts.models import AppleGrant, Identity
from accounts.oidc.providers import APPLE, ProviderFailed, ProviderRefused, configured
from accounts.oidc.sealing import keep_keys, seal, unseal

logger = logging.getLogger(__name__)

BACKOFF = Backoff(timedelta(seconds=10), timedelta(days=1))
MOST_TRADES = 6  # over five minutes, which is as long as a code lasts
MOST_REVOCATIONS = 44  # over a month
_MOST_PER_RUN = 100


class Authorization(NamedTuple):
    code: str
    redirect_uri: str = ""


def keep(identity: Identity, client_id: str, authorization: Authorization, now: datetime) -> None:
    if identity.provider == APPLE and settings.DURAK_APPLE_KEY_FILE:
        AppleGrant.objects.create(
            identity=identity,
            client_id=client_id,
            redirect_uri=authorization.redirect_uri,
            sealed=seal(authorization.code),
            due_at=now,
        )


def settle_due(clock: Callable[[], datetime]) -> None:
    """Codes go first, because they expire."""
    keep_keys()  # one may have changed, and the other may be next
    due = AppleGrant.objects.filter(due_at__lte=clock()).order_by("due_at")
    for grant in due.filter(traded=False)[:_MOST_PER_RUN]:
        _attempt(_trade, grant, MOST_TRADES, clock())
    for grant in due.filter(traded=True, identity=None)[:_MOST_PER_RUN]:
        if not _attempt(_revoke, grant, MOST_REVOCATIONS, clock()):
            return  # if Apple is slow, the rest would keep new codes waiting


def _attempt(
    step: Callable[[AppleGrant, datetime], None], grant: AppleGrant, most: int, now: datetime
) -> bool:
    """False if the call failed."""
    if not claim(grant, BACKOFF, now):
        return True
    try:
        step(grant, now)
    except InvalidToken:
        update_claimed(grant, due_at=now + BACKOFF.longest, attempts=grant.attempts - 1)
        logger.error(
            "A grant of Apple's is kept until it can be opened."
            " Put back the earlier DURAK_SECRET_KEY or DURAK_APPLE_KEY_FILE for a minute."
        )
    except ProviderFailed as error:
        hopeless = isinstance(error, ProviderRefused) and str(error) == "invalid_grant"
        if hopeless or grant.attempts >= most:
            logger.error("Gave up on a grant of Apple's, which will not be revoked: %r", error)
            grant.delete()
        else:
            logger.warning("A call to Apple about a grant will be tried again: %r", error)
        return False
    return True


def _trade(grant: AppleGrant, now: datetime) -> None:
    form = {"grant_type": "authorization_code", "code": unseal(grant.sealed)}
    if grant.redirect_uri:
        form["redirect_uri"] = grant.redirect_uri
    answer = configured()[APPLE].call("token_endpoint", form | _client(grant, now))
    if not isinstance(token := answer.get("refresh_token"), str):
        raise ProviderFailed("it gave no refresh token")
    grants = AppleGrant.objects.filter(client_id=grant.client_id)
    grants.filter(pk=grant.pk).update(sealed=seal(token), traded=True, attempts=0, due_at=now)
    if grant.identity_id:  # revoking any one token ends the person's whole grant to that app
        grants.filter(identity_id=grant.identity_id, traded=True, pk__lt=grant.pk).delete()


def _revoke(grant: AppleGrant, now: datetime) -> None:
    form = {"token": unseal(grant.sealed), "token_type_hint": "refresh_token"}
    configured()[APPLE].call("revocation_endpoint", form | _client(grant, now))
    grant.delete()


def _client(grant: AppleGrant, now: datetime) -> dict[str, str]:
    claims = {
        "iss": settings.DURAK_APPLE_TEAM_ID,
        "sub": grant.client_id,
        "aud": "https://appleid.apple.com",
        "iat": now,
        "exp": now + timedelta(minutes=5),
    }
    key = Path(settings.DURAK_APPLE_KEY_FILE).read_bytes()
    secret = jwt.encode(claims, key, "ES256", headers={"kid": settings.DURAK_APPLE_KEY_ID})
    return {"client_id": grant.client_id, "client_secret": secret}
