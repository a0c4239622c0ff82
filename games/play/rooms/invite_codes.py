import secrets

from django.utils.translation import gettext as _

from accounts.codes import find_code
from api_schema.pasted import after_link
from api_schema.problems import malformed

DIGITS = 16


def new_invite_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def read_invite_code(typed: str) -> str:
    """From a code or its link, with whatever was copied along with it."""
    if not (code := find_code(after_link(typed, "i"), DIGITS)):
        raise malformed("not_found", "code", _("An invite code has 16 digits."))
    return code
