"""Making, checking and revoking service keys."""

import secrets
from datetime import datetime, timedelta

from django.db import transaction

from accounts.tokens import digest_of
from api_schema.problems import Problem
from games.integration.models import ServiceKey
from games.staff.decisions import Decision, Subject, add_to_trail
from games.staff.models import Action

PREFIX = "durak_sk_"  # so that one which leaks can be recognised
_USE_PRECISION = timedelta(minutes=1)


@transaction.atomic
def create_key(*, name: str, by: str, now: datetime) -> str:
    secret = PREFIX + secrets.token_urlsafe(32)
    ServiceKey.objects.create(name=name, digest=digest_of(secret), created_at=now)
    _note(Action.Kind.CREATE_KEY, name, by, now)
    return secret


@transaction.atomic
def revoke_key(*, name: str, by: str, now: datetime) -> None:
    if ServiceKey.objects.filter(name=name, revoked_at=None).update(revoked_at=now):
        _note(Action.Kind.REVOKE_KEY, name, by, now)


def authenticate(*, secret: str, now: datetime) -> ServiceKey:
    key = ServiceKey.objects.filter(digest=digest_of(secret), revoked_at=None).first()
    if not key:
        raise Problem("unauthenticated")
    if not key.used_at or now - key.used_at > _USE_PRECISION:
        ServiceKey.objects.filter(pk=key.pk).update(used_at=now)
    return key


def signature_of(key: ServiceKey) -> str:
    """How the trail names a key. No staff username holds a colon."""
    return f"key:{key.name}"


def _note(kind: Action.Kind, name: str, by: str, now: datetime) -> None:
    add_to_trail(decision=Decision(kind, by, reason=name), subject=Subject(), now=now)
