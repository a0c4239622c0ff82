import re
import secrets

from api_schema.problems import Problem

DIGITS = 16
_SEPARATORS = re.compile(r"[\s\u2010-\u2015\u2212-]")  # phones turn "-" into other dashes


def new_invite_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def read_invite_code(typed: str) -> str:
    code = _SEPARATORS.sub("", typed)
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", code):
        raise Problem("not_found")
    return code
