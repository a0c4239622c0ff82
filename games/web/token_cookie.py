"""A spare copy of the browser's token. Safari clears what scripts store after a week away.

The cookie signs nothing in: it is only given back, here, to a page of this origin.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden, JsonResponse
from django.http.request import split_domain_port
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts import shapes
from accounts.api.base import bearer_of
from accounts.tokens import authenticate
from api_schema.problems import Problem
from api_schema.responses import DATABASE_DOWN, as_problem, problem_response

LIFETIME = timedelta(days=400)  # the most that browsers allow


@csrf_exempt
@never_cache
@require_http_methods(["GET", "PUT", "DELETE"])
def token_cookie(request: HttpRequest) -> HttpResponse:
    # A link, a form or a tag cannot add a header, and no other origin passes a preflight here.
    if "Idempotency-Key" not in request.headers:
        return HttpResponseForbidden()
    try:
        return _answer(request)
    except (Problem, *DATABASE_DOWN) as error:
        return problem_response(as_problem(error))


def _answer(request: HttpRequest) -> HttpResponse:
    secure = settings.DURAK_PUBLIC_URL.startswith("https://")
    name = "__Host-durak" if secure else "durak"  # so that no sibling domain can plant one
    _, port = split_domain_port(request.get_host())
    if port:  # a host's cookies are shared by all its ports
        name += f"-{port}"
    response = HttpResponse(status=204)
    if request.method == "PUT":
        token = bearer_of(request)
        response.set_cookie(name, token, LIFETIME, secure=secure, httponly=True, samesite="Strict")
    elif request.method == "DELETE":
        response.delete_cookie(name, samesite="Strict")
    elif token := request.COOKIES.get(name, ""):
        player = authenticate(secret=token, now=timezone.now()).player
        return JsonResponse(shapes.session(player, token))
    return response
