"""Copying into asyncapi.yaml the shapes that frames share with the REST API.

It cannot refer to them in openapi.yaml: its schemas are JSON Schema, which has no `nullable`.
`python -m api_schema.asyncapi FILE` writes it to FILE, with fresh copies.
"""

import re
import sys
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

_FOLDER = Path(__file__).parent
_DIVIDER = "    # `make schema` writes the rest of this file, from openapi.yaml.\n"


def with_fresh_shapes() -> str:
    own, _ = (_FOLDER / "asyncapi.yaml").read_text("utf-8").split(_DIVIDER)
    own_names = yaml.safe_load(own)["components"]["schemas"].keys()
    shapes = yaml.safe_load((_FOLDER / "openapi.yaml").read_bytes())["components"]["schemas"]
    copies: dict[str, Any] = {}
    wanted = _names_referred_to(own) - own_names
    while missing := wanted - copies.keys():
        name = missing.pop()
        if name in own_names:
            raise ValueError(f"Both files have a schema named {name}. Rename one.")
        copies[name] = _as_json_schema(shapes[name])
        wanted |= _names_referred_to(str(shapes[name]))
    rest = yaml.safe_dump(dict(sorted(copies.items())), sort_keys=False, allow_unicode=True)
    return own + _DIVIDER + indent(rest, "    ")


def _names_referred_to(text: str) -> set[str]:
    return set(re.findall(r"#/components/schemas/(\w+)", text))


def _as_json_schema(node: Any) -> Any:
    if isinstance(node, list):
        return [_as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {key: _as_json_schema(value) for key, value in node.items()}
    if schema.get("nullable") is True:
        del schema["nullable"]
        schema["type"] = [schema["type"], "null"]
    return schema


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(with_fresh_shapes(), "utf-8")
