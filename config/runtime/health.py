"""Probes for whatever supervises the process. They answer on any host name, and over http."""

import logging

from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from api_schema.problems import Problem
from api_schema.responses import problem_response
from config.runtime import startup
from config.runtime.logs import Handler
from games.core import lineage
from games.play import presence
from games.play.sockets.hub import hub

logger = logging.getLogger(__name__)


def probes(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/readyz" and not _can_serve():
            code = "restored" if lineage.is_refusing() else "unavailable"
            return problem_response(Problem(code, retry_after=1))
        if request.path in ("/healthz", "/readyz"):
            return JsonResponse({"status": "ok"})
        return get_response(request)

    return middleware


def _can_serve() -> bool:
    """Redis is not asked: without it moves still commit, and sockets catch up."""
    try:
        if startup.database_is_ready():
            lineage.check(ask_others=False)
            presence.note_node(hub.node_id, timezone.now())  # a write, which a full disk refuses
            return True
    except ImproperlyConfigured as error:  # it was out of reach when this node started
        logger.error("%s", error)
    except (DatabaseError, InterfaceError) as error:
        logger.warning("Not ready: %s", error)
    return False
