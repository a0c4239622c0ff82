"""Usernames and passwords. Hashing is slow, so it is never done under a lock."""

import unicodedata
from datetime import datetime
from uuid import UUID

import regex
from django.contrib.auth.hashers import check_password, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Credentials, Player, RecoveryCode, Token, TransferCode
from accounts.names import fold
from accounts.tokens import hold_token, issue_token, refuse_if_banned, sign_out_others
from api_schema.pasted import plain, visible
from api_schema.problems import Problem, invalid

LEAST_USERNAME_LENGTH = 3
MOST_USERNAME_LENGTH = 64
MOST_PASSWORD_LENGTH = 256
_NOT_ALLOWED = regex.compile(r"[^\p{Letter}\p{Mark}\p{Number}._@+-]")


def register(*, token: Token, username: str, password: str) -> None:
    """Make a guest permanent. The same username and password again change nothing."""
    clean, password, keys = _clean_username(username), _normal(password), _keys(username)
    new = Credentials(player_id=token.player_id, username=clean, folded_username=_key(clean))
    new.password = _hash_if_strong(password, new, field="password")
    with transaction.atomic():
        hold_token(token)
        if not (held := Credentials.objects.filter(pk=token.player_id).first()):
            if Credentials.objects.filter(folded_username__in=keys).exists():
                raise Problem("username_taken")
            try:
                new.save(force_insert=True)
            except IntegrityError:
                raise Problem("username_taken") from None
            TransferCode.objects.filter(pk=token.player_id).delete()
            return
    if held.folded_username not in keys or not check_password(password, held.password):
        raise Problem("already_registered")


def sign_in(*, username: str, password: str, label: str, now: datetime) -> tuple[Player, str]:
    """Return the player and a new token."""
    found = find_credentials(username)
    # Given no hash, Django hashes anyway, so the time taken does not show who has an account.
    if not check_password(_normal(password), found.password if found else "") or not found:
        raise Problem("wrong_credentials")
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).filter(pk=found.pk).first()
        if not player or not _as_read(found).exists():
            raise Problem("wrong_credentials")
        refuse_if_banned(player, now)
        return player, issue_token(player=player, label=label, now=now)


def change_password(*, token: Token, current: str, new: str) -> None:
    """Every other token is revoked. If `new` is already the password, this is a repeat."""
    current, new = _normal(current), _normal(new)
    if not (held := Credentials.objects.filter(pk=token.player_id).first()):
        raise Problem("guest_account")
    hashed = _hash_if_strong(new, held, field="new_password")
    if check_password(current, held.password):
        with transaction.atomic():
            hold_token(token)
            if _as_read(held).update(password=hashed):
                _shut_others_out(token)
                return
            held.refresh_from_db()
    if not check_password(new, held.password):
        raise Problem("wrong_password")


def reset_password(*, token: Token, new: str, now: datetime) -> None:
    """For a device that has just signed in by a recovery code or an identity."""
    if not token.resets_password_until or token.resets_password_until <= now:
        detail = _("Give your password, or sign in again by a recovery code or a linked account.")
        raise invalid("current_password", "required", detail)
    hashed = hash_new_password(token.player_id, new)
    with transaction.atomic():
        hold_token(token)
        Credentials.objects.filter(pk=token.player_id).update(password=hashed)
        _shut_others_out(token)


def _shut_others_out(token: Token) -> None:
    """Whoever has used the recovery code may be the one that the new password is to keep out."""
    RecoveryCode.objects.filter(pk=token.player_id).exclude(used_at=None).delete()
    sign_out_others(token)


def hash_new_password(player_id: UUID, new: str) -> str:
    if not (held := Credentials.objects.filter(pk=player_id).first()):
        raise Problem("guest_account")
    return _hash_if_strong(_normal(new), held, field="new_password")


def is_right(password: str, held: Credentials) -> bool:
    return check_password(_normal(password), held.password)


def _as_read(credentials: Credentials) -> QuerySet[Credentials]:
    """The row, unless its password has changed since it was checked."""
    return Credentials.objects.filter(pk=credentials.pk, password=credentials.password)


def _normal(typed: str) -> str:
    """Two keyboards may spell one letter in different ways."""
    return unicodedata.normalize("NFKC", typed)


def _key(username: str) -> str:
    """One for every way of typing it. A Turkish keyboard's capital of "i" keeps its dot."""
    return fold(plain(username)).replace("i\u0307", "i")


def _keys(typed: str) -> list[str]:
    """Release 1.0.0 stored the plain fold, which tells more spellings apart, so that is first.

    No migration can replace those: "İvan" and "Ivan" may be two accounts, yet have one `_key`.
    """
    return [fold(typed.strip()), fold(plain(typed)), _key(typed)]


def find_credentials(typed: str) -> Credentials | None:
    """The closest account only, so that a request tries one password once."""
    stripped = _NOT_ALLOWED.sub("", plain(typed))  # of spaces, quotes and the like
    keys = [*_keys(typed), *_keys(stripped), *_keys(stripped.rstrip("."))]
    found = Credentials.objects.filter(folded_username__in=keys)
    return min(found, key=lambda each: keys.index(each.folded_username), default=None)


def _clean_username(typed: str) -> str:
    username = regex.sub(r"\p{Dash}", "-", _normal(visible(typed))).strip()
    if _NOT_ALLOWED.search(username):
        raise invalid("username", "invalid", _("A username holds letters, digits and . _ - @ +"))
    if len(fold(username)) < LEAST_USERNAME_LENGTH:
        raise invalid("username", "min_length", _("A username has 3 to 64 characters."))
    if len(username) > MOST_USERNAME_LENGTH:
        raise invalid("username", "max_length", _("A username has 3 to 64 characters."))
    return username


def _hash_if_strong(password: str, owner: Credentials, *, field: str) -> str:
    try:
        validate_password(password, owner)  # type: ignore[arg-type]
    except ValidationError as weak:
        errors = [
            {"field": field, "code": fault.code, "detail": fault.messages[0]}
            for fault in weak.error_list
        ]
        raise Problem("invalid", errors=errors) from None
    return make_password(password)
