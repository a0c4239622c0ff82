import re
import secrets

from accounts.codes import without_separators
from api_schema.problems import Problem

DIGITS = 16


def new_invite_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def read_invite_code(typed: str) -> str:
    code = without_separators(typed)
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", code):
        raise Problem("not_found")
    return code
