"""Describing operations for the OpenAPI file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from drf_spectacular.plumbing import get_lib_doc_excludes
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiResponse,
    extend_schema,
    inline_serializer,
)
from rest_framework import serializers

from api_schema.inputs import Input, Query, QuickInput, one_of
from api_schema.problems import STATUS
from api_schema.responses import CONTENT_TYPE

Method = TypeVar("Method", bound=Callable[..., Any])

ROOM_GONE = ("room_expired", "room_closed")
_ANYWHERE = ("invalid", "not_found", "too_large", "rate_limited", "unavailable")
_SIGNED_IN = ("unauthenticated", "banned")


class Output(serializers.Serializer[Any]):
    """The shape of a response. It only documents: `games.present` builds the JSON."""


class FieldErrorSerializer(Output):
    field = serializers.CharField(help_text="A dotted path; empty for the body as a whole.")
    code = serializers.CharField()
    detail = serializers.CharField()


class ProblemSerializer(Output):
    """An RFC 9457 problem."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text=f"Stable, for an app to act on. {one_of(STATUS)}")
    detail = serializers.CharField(help_text="For a person, in the `Accept-Language`.")
    errors = FieldErrorSerializer(many=True, help_text="With `invalid`.")  # type: ignore[assignment]
    retry_after = serializers.IntegerField(allow_null=True, help_text="Seconds, with 429 and 503.")
    until = serializers.DateTimeField(allow_null=True, help_text="With `banned`; null is for good.")
    reason = serializers.CharField(allow_null=True, help_text="With `banned`.")


def page_of(item: type[Output]) -> Any:
    """The `{results, next_cursor}` shape of a list. Call it once for each kind of item."""
    cursor = serializers.CharField(allow_null=True, help_text="Pass it back as `?cursor=`.")
    name = item.__name__.removesuffix("Serializer")
    return inline_serializer(f"{name}Page", {"results": item(many=True), "next_cursor": cursor})


def operation(
    name: str,
    *,
    responses: Mapping[int, Any],
    request: Any = None,
    example: object = None,
    query: type[Query] | None = None,
    parameters: Sequence[Any] = (),
    problems: Iterable[str] = (),
    public: bool = False,
) -> Callable[[Method], Method]:
    """Document a view's method: its docstring describes it, and `problems` are its own codes."""
    by_status: dict[int, list[str]] = {}
    for code in (*problems, *_ANYWHERE, *(() if public else _SIGNED_IN)):
        by_status.setdefault(STATUS[code], []).append(code)
    failures = {
        (status, CONTENT_TYPE): OpenApiResponse(ProblemSerializer, one_of(codes))
        for status, codes in sorted(by_status.items())
    }
    return extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=request,
        responses={**responses, **failures},
        parameters=[*([query] if query else []), *parameters],
        examples=[OpenApiExample("Example", example, request_only=True)] if example else [],
    )


def bases_to_leave_undescribed() -> list[type]:
    """Or their docstrings would describe every shape that has none."""
    return [*get_lib_doc_excludes(), Input, QuickInput, Output]  # type: ignore[no-untyped-call]


def close_requests(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Say that an unknown field in a request is refused. Responses stay open, and may grow."""
    for name, schema in result["components"]["schemas"].items():
        if name.endswith("Input"):
            schema["additionalProperties"] = False
    return result
