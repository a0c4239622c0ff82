"""The AsyncAPI file stands by itself. Every frame that a test receives is also held to it."""

from uuid import uuid4

import pytest
from jsonschema_rs import ValidationError

from api_schema.asyncapi import with_fresh_shapes
from tests.support.contract import SCHEMAS, check_frame

TEXT = (SCHEMAS / "asyncapi.yaml").read_text()


def test_its_shapes_are_those_of_the_openapi_file():
    assert with_fresh_shapes() == TEXT, "run `make schema`"


def test_it_borrows_nothing_from_another_dialect():
    assert "nullable:" not in TEXT
    assert "openapi.yaml#" not in TEXT


def test_a_clients_frame_may_have_null_only_where_the_server_takes_it():
    frame = {"type": "move", "id": None, "match_id": str(uuid4())}
    check_frame(frame | {"move": {"after": 1, "type": "take", "cards": None}}, "Move")
    with pytest.raises(ValidationError):
        check_frame(frame | {"move": {"after": 1, "type": None}}, "Move")
