"""Finding what an OpenAPI or AsyncAPI file has taken away from an earlier one.

An input may only come to accept more, and an output may only come to promise more. Shapes are
compared by structure, so a field may come to refer to another schema that fits.
"""

import math
import re

from tests.release.kept import read_yaml

METHODS = ("get", "put", "post", "patch", "delete")
LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
# Whether a change to one of these narrows an input cannot be told, so none may be added or changed.
OPAQUE = ("pattern", "format", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")


def read_documents(folder):
    return {name: read_yaml(folder / name) for name in ("openapi.yaml", "asyncapi.yaml")}


def breaks(released, today):
    """Each of the two is what `read_documents` returns."""
    old, new = _linked(released), _linked(today)
    found = [
        f"schema {name}: is gone"
        for file in old
        for name in old[file]["components"]["schemas"]
        if name not in new[file]["components"]["schemas"]
    ]
    found += _rest_breaks(old["openapi.yaml"], new["openapi.yaml"])
    found += _socket_breaks(old["asyncapi.yaml"], new["asyncapi.yaml"])
    return found


def _linked(documents):
    """A copy in which each `$ref` is replaced by what it points at."""
    copies = {}

    def link(node, file):
        if isinstance(node, list):
            return [link(item, file) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            other, _, pointer = node["$ref"].partition("#/")
            target = documents[other or file]
            for step in pointer.split("/"):
                target = target[step]
            return link(target, other or file)
        if id(node) not in copies:
            copy = copies[id(node)] = {}  # before its parts, which may refer back to it
            copy.update({key: link(value, file) for key, value in node.items()})
        return copies[id(node)]

    return {file: link(document, file) for file, document in documents.items()}


def _rest_breaks(old, new):
    for name, scheme in old["components"]["securitySchemes"].items():
        if not scheme.items() <= new["components"]["securitySchemes"].get(name, {}).items():
            yield f"security scheme {name}: has changed"
    operations = _operations(new)
    for where, operation in _operations(old).items():
        if where in operations:
            yield from _operation_breaks(where, operation, operations[where])
        else:
            yield f"{where}: is gone"


def _operations(document):
    return {
        f"{method.upper()} {path}": {"security": document.get("security", []), **item[method]}
        for path, item in document["paths"].items()
        for method in METHODS
        if method in item
    }


def _operation_breaks(where, old, new):
    if old["operationId"] != new["operationId"]:
        yield f"{where}: is no longer named {old['operationId']}"
    ways_in, ways_now = old["security"] or [{}], new["security"] or [{}]
    if {} not in ways_now and any(way not in ways_now for way in ways_in):
        yield f"{where}: {'needs a token' if {} in ways_in else 'refuses the token that it took'}"

    yield from _input_breaks(f"{where} parameters", _parameters(old), _parameters(new))
    body, body_now = old.get("requestBody", {}), new.get("requestBody", {})
    if body_now.get("required") and not body.get("required"):
        yield f"{where} body: is required"
    yield from _content_breaks(f"{where} body", body, body_now, _input_breaks)

    for status, response in old["responses"].items():
        if (now := new["responses"].get(status)) is None:
            yield f"{where} {status}: is gone"
            continue
        yield from _dropped_words(f"{where} {status}", response, now)
        yield from _content_breaks(f"{where} {status}", response, now, _output_breaks)


def _parameters(operation):
    """As one object, since the same things can go wrong with them as with its fields."""
    named = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {
            name: {"description": each.get("description", ""), **each["schema"]}
            for name, each in named.items()
        },
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _content_breaks(where, old, new, compare):
    for media_type, content in old.get("content", {}).items():
        if now := new.get("content", {}).get(media_type):
            yield from compare(where, content["schema"], now["schema"])
        else:
            yield f"{where}: {media_type} is gone"


def _socket_breaks(old, new):
    frames = _frames(new)
    for (address, action, name), payload in _frames(old).items():
        where = f"{address} {name}"
        if (now := frames.get((address, action, name))) is None:
            yield f"{where}: is gone"
        else:
            yield from (_input_breaks if action == "receive" else _output_breaks)(
                where, payload, now
            )
    for code in re.findall(r"\b[14]\d{3}\b", old["info"]["description"]):
        if code not in new["info"]["description"]:
            yield f"close code {code}: is gone"


def _frames(document):
    return {
        (operation["channel"]["address"], operation["action"], name): message["payload"]
        for operation in document["operations"].values()
        for name, message in operation["channel"]["messages"].items()
        if any(message is each for each in operation["messages"])
    }


def _input_breaks(where, old, new, within=()):
    if id(old) in within:
        return
    within, old, new = (*within, id(old)), _flat(old), _flat(new)
    if "anyOf" in old or "anyOf" in new:
        for case in _cases(old):
            if all(any(_input_breaks(where, case, now, within)) for now in _cases(new)):
                yield f"{where}: no longer accepts all that it did"
        return
    if _types(new) and (refused := _beyond(_types(old), _types(new))):
        yield f"{where}: no longer accepts {refused}"
    for bound in LOWER_BOUNDS:
        least = -math.inf if bound == "minimum" else 0
        if new.get(bound, least) > old.get(bound, least):
            yield f"{where}: {bound} has risen to {new[bound]}"
    for bound in UPPER_BOUNDS:
        if new.get(bound, math.inf) < old.get(bound, math.inf):
            yield f"{where}: {bound} has fallen to {new[bound]}"
    for keyword in OPAQUE:
        if keyword in new and new[keyword] != old.get(keyword):
            yield f"{where}: has a new {keyword}"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where}: no longer defaults to {old['default']}"
    if _words(new) and not _words(old) and {"enum", "const"} & new.keys():
        yield f"{where}: accepts only listed values"
    yield from _dropped_words(where, old, new)
    for name in new.get("required", []):
        if name not in old.get("required", []):
            yield f"{where}.{name}: is required"
    if new.get("additionalProperties") is False and _is_map(old):
        yield f"{where}: refuses keys that it took"
    yield from _part_breaks(where, old, new, _input_breaks, within)


def _output_breaks(where, old, new, within=()):
    if id(old) in within:
        return
    within, old, new = (*within, id(old)), _flat(old), _flat(new)
    if "anyOf" in old or "anyOf" in new:
        for now in _cases(new):
            if all(any(_output_breaks(where, case, now, within)) for case in _cases(old)):
                yield f"{where}: may have a shape that it did not"
        return
    if _types(old) and (unforeseen := _beyond(_types(new), _types(old))):
        yield f"{where}: may be {unforeseen}"
    if "format" in old and old["format"] != new.get("format"):
        yield f"{where}: is no longer a {old['format']}"
    yield from _dropped_words(where, old, new)
    for name in old.get("required", []):
        if name in new.get("properties", {}) and name not in new.get("required", []):
            yield f"{where}.{name}: may be absent"
    yield from _part_breaks(where, old, new, _output_breaks, within)


def _part_breaks(where, old, new, compare, within):
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(f"{where}.{name}", field, new["properties"][name], within)
        else:
            yield f"{where}.{name}: is gone"
    if "items" in old:
        yield from compare(f"{where}[]", old["items"], new.get("items", {}), within)
    if _is_map(old):
        values = new["additionalProperties"] if _is_map(new) else {}
        yield from compare(f"{where}.*", old["additionalProperties"], values, within)


def _is_map(schema):
    return isinstance(schema.get("additionalProperties"), dict)


def _flat(schema):
    """With `allOf` merged in, and "this or null" as `nullable`. A true choice stays in `anyOf`."""
    flat = {key: value for key, value in schema.items() if key not in ("allOf", "anyOf", "oneOf")}
    parts = list(schema.get("allOf", []))
    cases = [*schema.get("anyOf", []), *schema.get("oneOf", [])]
    if any(case.get("type") == "null" for case in cases):
        flat["nullable"] = True
        cases = [case for case in cases if case.get("type") != "null"]
    if len(cases) > 1:
        flat["anyOf"] = cases
    else:
        parts += cases
    for part in map(_flat, parts):
        flat = (part | flat) | {
            "properties": part.get("properties", {}) | flat.get("properties", {}),
            "required": [*part.get("required", []), *flat.get("required", [])],
            "description": f"{flat.get('description', '')}\n{part.get('description', '')}",
        }
    return flat


def _cases(schema):
    shared = {key: value for key, value in schema.items() if key != "anyOf"}
    return [{**shared, "allOf": [case]} for case in schema.get("anyOf", [{}])]


def _types(schema):
    """Empty if it may be anything."""
    named = schema.get("type", ["string"] if isinstance(schema.get("const"), str) else [])
    types = {named} if isinstance(named, str) else set(named)
    return types | {"null"} if types and schema.get("nullable") else types


def _beyond(types, allowed):
    allowed = allowed | {"integer"} if "number" in allowed else allowed
    return " or ".join(sorted(types - allowed)) if types else "anything"


def _dropped_words(where, old, new):
    still = _words(new)
    return (f"{where}: `{word}` is gone" for word in _words(old) if word not in still)


def _words(schema):
    """The values that it lists: in `enum`, as "One of `a`, `b`.", or as bullets."""
    if "enum" in schema or "const" in schema:
        return [str(word) for word in schema.get("enum") or [schema["const"]]]
    description = schema.get("description", "")
    lists = re.findall(r"One of ((?:`[^`]+`(?:,\s+)?)+)|^- (`[^`]+`)", description, re.MULTILINE)
    return re.findall(r"`([^`]+)`", "".join(map("".join, lists)))
