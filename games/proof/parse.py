"""From untrusted JSON to the typed parts of a record, or `Unreadable`.

Types are compared exactly, because to Python `true`, `1` and `1.0` are equal.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import NoneType
from typing import Any, NamedTuple, NoReturn

from games.engine.moves import ABANDON_REASONS, MOVE_TYPES
from games.engine.rules import ALWAYS_WRITTEN, DECLARED, Rules, unmet_need, written
from games.proof.chain import FORMAT, Entry, Header, canonical
from games.proof.faults import Unreadable, quoted
from games.proof.shuffle import ENTROPY_PATTERN
from games.proof.signing import Signature

MOST_BYTES = 64 * 2**20

_Kinds = tuple[type, ...]
_Shape = Mapping[str, _Kinds]
_HEADER: _Shape = {
    "format": (str,),
    "match": (str,),
    "rules": (dict,),
    "bots": (list,),
    "commitment": (str,),
    "entropy": (list,),
}
_BODY: _Shape = {"secrets": (list,), "log": (list,), "result": (dict,), "signature": (dict,)}
_RULES: _Shape = {name: (option.kind,) for name, option in DECLARED.items()}
_ENTRY: _Shape = {
    "seq": (int,),
    "type": (str,),
    "seat": (int, NoneType),
    "cards": (list,),
    "target": (str, NoneType),
    "reason": (str, NoneType),
    "by": (str,),
    "at": (str,),
    "hash": (str,),
}
_RESULT: _Shape = {"status": (str,), "scorecard": (list,), "winners": (list,)}
_SCORE: _Shape = {"hand": (int,), "durak": (int, NoneType), "ending": (str,)}
_SIGNATURE: _Shape = {"public_key": (str,), "value": (str,)}
_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


class Record(NamedTuple):
    """A record's parts: of the right types, but not yet known to be true."""

    header_text: str
    secrets: Sequence[str]
    log: Iterable[Entry]
    result: Mapping[str, Any]
    signature: Signature


def too_large() -> Unreadable:
    return Unreadable("too_large", f"a record may not be larger than {MOST_BYTES >> 20} MiB")


def load(data: bytes | str) -> object:
    """Decode JSON that means the same to every reader."""
    if len(data) > MOST_BYTES:
        raise too_large()
    try:
        return json.loads(data, object_pairs_hook=_without_repeats, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        problem = f"{error.msg} (line {error.lineno}, column {error.colno})"
    except UnicodeError:
        problem = "it is not UTF-8 or UTF-16 text"
    except ValueError:
        problem = "it holds a number with too many digits"
    except (RecursionError, MemoryError):
        problem = "it is nested too deeply or has too many parts"
    raise Unreadable("not_json", f"cannot be read as JSON: {problem}")


def read_record(value: object) -> Record:
    if isinstance(value, list):
        raise Unreadable("not_a_record", "a list is not a record: put one record to a line")
    if not isinstance(value, dict) or "format" not in value:
        raise Unreadable("not_a_record", 'not a record: expected a JSON object with a "format"')
    header = _picked(value, _HEADER)
    _header(header)
    body = _fields(_picked(value, _BODY), _BODY, "the record")
    result = _fields(body["result"], _RESULT, "the result")
    _items(result["winners"], (int,), "winners")
    for row in result["scorecard"]:
        _fields(row, _SCORE, "a scorecard row")
    signature = Signature(**_fields(body["signature"], _SIGNATURE, "the signature"))
    check_hex(signature.public_key, 64, "the public key")
    check_hex(signature.value, 128, "the signature")
    return Record(
        header_text=canonical(header),
        secrets=_items(body["secrets"], (str,), "secrets"),
        log=[_entry(fields, seq) for seq, fields in enumerate(body["log"], 1)],
        result=result,
        signature=signature,
    )


def read_header(text: str) -> Header:
    return _header(load(text))


def check_hex(text: str, digits: int, what: str) -> None:
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", text):
        raise _malformed(f"{what} must be {digits} lower-case hex digits, not {quoted(text)}")


def _header(value: object) -> Header:
    if isinstance(value, dict) and value.get("format") != FORMAT:
        raise _unknown("format", "format", value.get("format"))
    fields = _fields(value, _HEADER, "the record")
    rules = _rules(fields["rules"])
    check_hex(fields["commitment"], 64, "the commitment")
    bots = _items(fields["bots"], (str, NoneType), "bots")
    entropy = _items(fields["entropy"], (str,), "entropy")
    if not len(bots) == len(entropy) == rules.seats:
        raise _malformed(f'"bots" and "entropy" must each have {rules.seats} items, one per seat')
    for seat, text in enumerate(entropy):
        if not re.fullmatch(ENTROPY_PATTERN, text):
            raise _malformed(f"seat {seat}'s entropy must be at most 64 lower-case hex digits")
    return Header(fields["match"], rules, bots, fields["commitment"], entropy)


def _rules(options: dict[str, Any]) -> Rules:
    for name, value in options.items():
        if name not in DECLARED:
            raise _unknown("option", "rule option", name)
        if type(value) in _RULES[name] and value not in DECLARED[name].values:
            raise _unknown("option", f'"{name}" value', value)
    shape = {name: kinds for name, kinds in _RULES.items() if name in (*ALWAYS_WRITTEN, *options)}
    rules = Rules(**_fields(options, shape, '"rules"'))
    if needless := options.keys() - written(rules).keys():  # or one match would have two headers
        raise _malformed(f'"rules" must leave out "{min(needless)}", which is at its default')
    if need := unmet_need(rules):
        raise _malformed(f'in "rules", {need}')
    return rules


def _entry(value: object, seq: int) -> Entry:
    fields = _fields(value, _ENTRY, "the entry", seq)
    if fields["type"] not in MOVE_TYPES:
        raise _unknown("type", "entry type", fields["type"], seq)
    if fields["reason"] is not None and fields["reason"] not in ABANDON_REASONS:
        raise _unknown("reason", "reason", fields["reason"], seq)
    _items(fields["cards"], (str,), "cards", seq)
    return Entry.from_json(fields)


def _picked(value: dict[str, Any], shape: _Shape) -> dict[str, Any]:
    return {name: value[name] for name in shape if name in value}


def _fields(value: object, shape: _Shape, what: str, seq: int | None = None) -> dict[str, Any]:
    """An object with exactly these fields: an extra one would be a claim that nothing checks."""
    if not isinstance(value, dict):
        raise _malformed(f"{what} must be an object, not {quoted(value)}", seq)
    for name, kinds in shape.items():
        if name not in value:
            raise _malformed(f'{what} has no "{name}"', seq)
        if type(value[name]) not in kinds:
            raise _wrong_kind(f'"{name}"', kinds, value[name], seq)
    if len(value) > len(shape):
        extra = next(name for name in value if name not in shape)
        raise _malformed(f"{what} has an unexpected field {quoted(extra)}", seq)
    return value


def _items(values: list[Any], kinds: _Kinds, name: str, seq: int | None = None) -> tuple[Any, ...]:
    for value in values:
        if type(value) not in kinds:
            raise _wrong_kind(f'each item of "{name}"', kinds, value, seq)
    return tuple(values)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise _malformed(f"the field {quoted(name)} appears twice in one object")
    return fields


def _no_constant(name: str) -> NoReturn:
    raise Unreadable("not_json", f"cannot be read as JSON: {name} is not a JSON value")


def _wrong_kind(what: str, kinds: _Kinds, value: object, seq: int | None) -> Unreadable:
    wanted = " or ".join(_KIND_NAMES[kind] for kind in kinds)
    return _malformed(f"{what} must be {wanted}, not {quoted(value)}", seq)


def _malformed(message: str, seq: int | None = None) -> Unreadable:
    return Unreadable("malformed", message, seq)


def _unknown(code: str, what: str, value: object, seq: int | None = None) -> Unreadable:
    message = f"this release does not know the {what} {quoted(value)}; a newer one may"
    return Unreadable(f"unknown_{code}", message, seq)
