"""Moving to a new session once a code is right, so that the cookie from before opens nothing.

On a double click the browser drops the first answer, and the new cookie with it. So the old session
stays for a minute, in which it, and no other, can give the same code again to get that cookie.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import django_otp
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.staff.second_factor.devices import locked_until

_GRACE = timedelta(minutes=1)
_HANDOVER = "handover"


@contextmanager
def in_turn(user: User) -> Iterator[None]:
    """The second of two clicks waits, and so finds what the first has left."""
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        yield


def begin(request: HttpRequest, device: Any, code: str) -> None:
    old, new = request.session, SessionStore()
    new.update({name: value for name, value in old.items() if name != _HANDOVER})
    new.set_expiry(None)
    request.session = new
    django_otp.login(request, device)
    new.save()
    old[_HANDOVER] = {"code": code, "session": new.session_key}
    old.set_expiry(timezone.now() + _GRACE)
    old.save()


def is_begun(request: HttpRequest) -> bool:
    return _stored(request) is not None


def repeat(request: HttpRequest, device: Any, code: str) -> bool:
    """True if this session has just given this code. It cannot while wrong codes cost a wait."""
    begun = _stored(request)
    if not begun or locked_until(device) or not constant_time_compare(code, begun["code"]):
        return False
    new = SessionStore(begun["session"])
    if new.get(django_otp.DEVICE_ID_SESSION_KEY) != device.persistent_id:  # signed out since
        return False
    request.session, new.modified = new, True  # so that its cookie is sent
    return True


def _stored(request: HttpRequest) -> Any:
    """Read afresh: the request's own copy may be from before the first click was done."""
    return SessionStore(request.session.session_key).get(_HANDOVER)
