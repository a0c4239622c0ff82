"""Bringing a guest, who has no password, to a new phone by a one-time code."""

import secrets
import textwrap
from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.codes import find_code
from accounts.models import Credentials, Player, Token, TransferCode
from accounts.tokens import digest_of, hold_token, issue_token, refuse_if_banned
from api_schema.problems import Problem, malformed

LIFETIME = timedelta(minutes=15)
_DIGITS = 20  # digits are on every keyboard, and the length tells it from an invite code


@transaction.atomic
def offer(*, token: Token, now: datetime) -> tuple[str, datetime]:
    """Return a code, which replaces any earlier one, and when it expires."""
    hold_token(token)
    if Credentials.objects.filter(pk=token.player_id).exists():
        raise Problem("already_registered")
    digits = f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"
    code = TransferCode(
        player_id=token.player_id, digest=digest_of(digits), expires_at=now + LIFETIME
    )
    code.save()
    return "-".join(textwrap.wrap(digits, 4)), code.expires_at


@transaction.atomic
def redeem(*, code: str, label: str, idempotency_key: str, now: datetime) -> tuple[Player, str]:
    """Return the guest and a new token. A used code answers only the key that it was used with."""
    if not (digits := find_code(code, _DIGITS)):
        raise malformed("wrong_code", "code", _("A transfer code has 20 digits."))
    digest = digest_of(digits)
    request_digest = digest_of(idempotency_key) if idempotency_key else ""
    live = TransferCode.objects.filter(digest=digest, expires_at__gt=now)
    player = Player.objects.select_for_update(no_key=True).filter(pk__in=live.values("pk")).first()
    if not player or not (found := live.first()):
        raise Problem("wrong_code")
    if found.token_id and not (request_digest and request_digest == found.request_digest):
        raise Problem("wrong_code")
    refuse_if_banned(player, now)
    secret = issue_token(player=player, label=label, now=now)
    live.update(token=Token.objects.get(digest=digest_of(secret)), request_digest=request_digest)
    return player, secret
