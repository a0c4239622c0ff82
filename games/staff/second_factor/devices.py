"""A staff account's authenticator. django-otp checks codes, and refuses one used before."""

from datetime import datetime
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django_otp.plugins.otp_totp.models import TOTPDevice

from games.staff.decisions import Decision, Kind, Subject, act_once, add_to_trail


def device_of(user: User) -> Any:
    return TOTPDevice.objects.devices_for_user(user, confirmed=True).first()


@transaction.atomic
def enrol(*, user: User, key: str, code: str, now: datetime) -> Any:
    """Returns the new device, or None if the code is wrong or they already have one."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if device_of(user):
        return None
    device = TOTPDevice.objects.create(user=user, name="authenticator", key=key)
    if not device.verify_token(code):
        transaction.set_rollback(True)
        return None
    decision = Decision(Kind.ADD_FACTOR, user.username, user.username)
    add_to_trail(decision=decision, subject=Subject(), now=now)
    return device


def locked_until(device: Any) -> datetime | None:
    """Each wrong code in a row doubles the wait, during which even the right one is refused."""
    allowed, why = device.verify_is_allowed()
    return None if allowed else why["locked_until"]


def remove(
    *,
    user: User,
    by: str,
    reason: str,
    confirmation: str = "",
    keep_session: str = "",
    now: datetime,
) -> bool:
    """It also signs them out: a session on a lost phone could otherwise enrol another."""
    remark = f"{user.username}: {reason}" if reason else user.username
    decision = Decision(Kind.REMOVE_FACTOR, by, remark, confirmation=confirmation)
    return (
        act_once(decision, Subject(), lambda: _remove(user, decision, keep_session, now)) == "done"
    )


def _remove(user: User, decision: Decision, keep_session: str, now: datetime) -> bool:
    removed, _ = TOTPDevice.objects.filter(user=user).delete()
    if not removed:
        return False
    others = Session.objects.filter(expire_date__gt=now).exclude(pk=keep_session)
    theirs = [each.pk for each in others if each.get_decoded().get(SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=theirs).delete()
    add_to_trail(decision=decision, subject=Subject(), now=now)
    return True
