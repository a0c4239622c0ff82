"""The APIs use no sessions, forms or messages, so their requests skip the middleware for those."""

from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

from api_schema.responses import DatabaseRestored, as_problem, problem_response
from config.runtime.logs import Handler
from games.core import lineage

_APIS = ("/api/", "/service/v1/")


def apis_go_straight_to_their_views(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(_APIS):
            return get_response(request)
        if lineage.is_refusing():  # also calls that need no database
            return problem_response(as_problem(DatabaseRestored()))
        match = request.resolver_match = resolve(request.path_info)
        response: HttpResponse = match.func(request, *match.args, **match.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
