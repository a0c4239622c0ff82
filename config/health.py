"""Probes for whatever supervises the process."""

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse

from api_schema.problems import Problem
from api_schema.responses import problem_response
from games.models import Pulse


def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    """Redis is not asked: without it moves still commit, and sockets catch up."""
    try:
        Pulse.objects.exists()
    except (DatabaseError, InterfaceError):
        return problem_response(Problem("unavailable", retry_after=1))
    return JsonResponse({"status": "ok"})
