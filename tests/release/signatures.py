"""Writing down how something is called, and finding the calls that have stopped working."""

import inspect
from inspect import Parameter

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
VARIADIC = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def describe_call(target):
    """Such as `(a, b=..., *, c)`: no annotations, and only whether there is a default."""
    parameters = [
        each.replace(annotation=each.empty, default=each.empty if _needed(each) else ...)
        if each.kind not in VARIADIC
        else each.replace(annotation=each.empty)
        for each in inspect.signature(target).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def call_breaks(released, today):
    """Each of the two is what `describe_call` returns."""
    old, new = _parameters(released), _parameters(today)
    places = [each for each in new if each.kind in POSITIONAL]
    names = {each.name: each for each in new if each.kind in NAMED}
    matched = set()
    for place, was in enumerate(old):
        if was.kind in VARIADIC:
            shifted = was.kind is Parameter.VAR_POSITIONAL and len(places) > place
            if shifted or all(each.kind is not was.kind for each in new):
                yield f"no longer takes {VARIADIC[was.kind]}{was.name} as it did"
            continue
        at_place = places[place] if place < len(places) else None
        now = names.get(was.name) if was.kind in NAMED else at_place
        if now is None:
            yield f"no longer takes `{was.name}`"
            continue
        matched.add(now.name)
        if was.kind in POSITIONAL and now is not at_place:
            yield f"`{was.name}` is no longer argument {place + 1}"
        if _needed(now) and not _needed(was):
            yield f"`{was.name}` has lost its default"
    for now in new:
        if _needed(now) and now.name not in matched:
            yield f"requires `{now.name}`"


def _needed(parameter):
    return parameter.default is parameter.empty and parameter.kind not in VARIADIC


def _parameters(description):
    return list(inspect.signature(eval(f"lambda {description[1:-1]}: None")).parameters.values())
