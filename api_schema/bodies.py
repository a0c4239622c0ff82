"""Request and response bodies: always JSON, and never large."""

from collections.abc import Callable, Iterable
from typing import IO, Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from api_schema.json import decode, encode
from api_schema.problems import Problem
from api_schema.responses import problem_response

MOST_BODY_BYTES = 16 * 1024
MOST_FORM_BYTES = 1024 * 1024
MOST_RECORD_BYTES = 16 * 1024 * 1024  # 80,000 entries, or 45,000 if they are indented by four

_VERIFY = "/api/v1/verify"
_VERIFY_IT_YOURSELF = _("The file is too large to check here. Use `durak verify`.")

Handler = Callable[[HttpRequest], HttpResponse]


def body_limit(path: str) -> int:
    if path == _VERIFY:
        return MOST_RECORD_BYTES
    return MOST_FORM_BYTES if path.startswith("/admin/") else MOST_BODY_BYTES


def refuse_large_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if int(request.META.get("CONTENT_LENGTH") or 0) > body_limit(request.path):
            advice = _VERIFY_IT_YOURSELF if request.path == _VERIFY else None
            return problem_response(Problem("too_large", detail=advice))
        return get_response(request)

    return middleware


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[bytes], media_type: Any = None, parser_context: Any = None) -> Any:
        return decode(stream.read())


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None
    ) -> bytes:
        return b"" if data is None else encode(data)


class AlwaysJson(BaseContentNegotiation):
    """There is one format, so `curl -d` works without a Content-Type header."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: Any = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
