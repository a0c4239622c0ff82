"""The public Python names, one to a line, and what has become of those of a release.

games.engine.rules:HAND_SIZE value
games.engine.rules:Rules class(seats=..., deck=...) tuple
games.engine.rules:Rules.seats attribute
"""

import ast
import dataclasses
import dis
import inspect
import logging
import re
from contextlib import suppress
from functools import cached_property, partial
from importlib import import_module
from typing import TypeVar

from django.db.models import ForeignObjectRel, Model

from tests.release.signatures import call_breaks, describe_call
from tests.support.processes import ROOT

PUBLIC = (
    "accounts",
    "ai",
    *(f"games.{part}" for part in ["engine", "proof", "models", "store", "services"]),
)
PRIVATE = ("ai.kernel", "ai.search", "ai.fitting", "accounts.migrations")
PACKAGES = ("accounts", "ai", "api_schema", "config", "games")
LINE = re.compile(r"(?P<name>\S+) (?P<kind>[a-z ]+)(?P<call>\(.*\))? ?(?P<bases>.*)")


def describe():
    """The lines for today's code."""
    for module in map(import_module, _public_modules()):
        for name in _names_given_by(module):
            value = getattr(module, name)
            yield f"{module.__name__}:{name} {_describe(value)}"
            if inspect.isclass(value) and value.__module__ == module.__name__:
                for member in _members(value):
                    yield f"{module.__name__}:{name}.{member} {_describe_member(value, member)}"


def breaks(lines):
    found, gone = [], ()
    for line in lines:
        old = LINE.fullmatch(line)
        if old["name"].startswith(gone):
            continue
        try:
            new = LINE.fullmatch(f"{old['name']} {_look_up(old['name'])}")
        except (ImportError, AttributeError):
            found.append(f"{old['name']}: is gone")
            gone += (f"{old['name']}.",)
        else:
            found += [f"{old['name']}: {change}" for change in _changes(old, new)]
    return found


def _changes(old, new):
    if old["kind"] in ("value", "attribute") and new["kind"] != "method":
        return
    if old["kind"] != new["kind"]:
        yield f"has changed from {old['kind']} to {new['kind']}"
        return
    if old["call"] and old["call"] != new["call"]:
        yield from call_breaks(old["call"], new["call"] or "(*args)")
    for base in old["bases"].split():
        if base not in new["bases"].split():
            yield f"is no longer a subclass of {base}"


def _look_up(name):
    module, _, path = name.partition(":")
    first, _, member = path.partition(".")
    value = getattr(import_module(module), first)
    return _describe_member(value, member) if member else _describe(value)


def _public_modules():
    for package in PUBLIC:
        for file in sorted(ROOT.joinpath(*package.split(".")).rglob("*.py")):
            name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            if not name.startswith(PRIVATE) and "._" not in name:
                yield name


def _names_given_by(module):
    """What it defines or lists in `__all__`, as against what it imports for its own use."""
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [node.target]
            parts = (part for target in targets for part in ast.walk(target))
            names += [part.id for part in parts if isinstance(part, ast.Name)]
    return [
        name
        for name in dict.fromkeys(names)
        if not name.startswith("_")
        and not isinstance(getattr(module, name), logging.Logger | TypeVar)
    ]


def _describe(value):
    if inspect.isclass(value) and _is_ours(value):
        call = ""
        with suppress(ValueError):  # it is made as a built-in class is
            call = describe_call(value)
        bases = [base.__name__ for base in value.__mro__[1:-1] if base is not BaseException]
        bases = [name for name in bases if not name.startswith("_") and name != "AltersData"]
        return f"class{call or '(*args)'} {' '.join(bases)}".strip()
    if inspect.isroutine(value) or isinstance(value, partial):
        return f"{_async(value)}function{describe_call(value)}"
    return "value"


def _describe_member(owner, name):
    if name in _fields(owner):
        return "attribute"
    member = inspect.getattr_static(owner, name)
    if isinstance(member, classmethod | staticmethod):
        return f"{_async(member.__func__)}class method{describe_call(getattr(owner, name))}"
    if callable(member) and inspect.isroutine(member):
        return f"{_async(member)}method{describe_call(partial(member, None))}"
    return "attribute"


def _members(cls):
    names = _fields(cls)
    for base in filter(_is_ours, cls.__mro__):
        for name, member in vars(base).items():
            written = inspect.isfunction(member) or isinstance(
                member, property | cached_property | classmethod | staticmethod
            )
            if written or name == "objects" or not issubclass(cls, Model):
                names.append(name)
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def _fields(cls):
    """What its instances hold, whether or not the class has an attribute to show for it."""
    if not inspect.isclass(cls):
        return []
    if issubclass(cls, Model):
        return [
            name
            for field in cls._meta.get_fields()
            for name in (
                [field.get_accessor_name()]
                if isinstance(field, ForeignObjectRel)
                else [field.name, field.attname]
            )
        ]
    names = [each.name for each in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    for base in filter(_is_ours, cls.__mro__):
        names += inspect.get_annotations(base)
        if inspect.isfunction(init := vars(base).get("__init__")):
            steps = dis.get_instructions(init)
            names += [step.argval for step in steps if step.opname == "STORE_ATTR"]
    return names


def _async(function):
    return "async " if inspect.iscoroutinefunction(function) else ""


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in (*PACKAGES, "tests")
