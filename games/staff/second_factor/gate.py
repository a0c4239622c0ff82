"""Asking for the code before any admin page. As middleware, it covers pages added later too."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_otp.middleware import OTPMiddleware

from games.staff.second_factor import handover
from games.staff.second_factor.devices import device_of

Handler = Callable[[HttpRequest], HttpResponse]


def require_second_factor(get_response: Handler) -> Handler:
    def gate(request: HttpRequest) -> HttpResponse:
        step = _step_owed_by(request.user)
        if step and not _may_pass(request, step):
            return redirect_to_login(request.get_full_path(), reverse(step))
        return get_response(request)

    gated: Handler = OTPMiddleware(gate)

    def middleware(request: HttpRequest) -> HttpResponse:
        return gated(request) if request.path_info.startswith("/admin/") else get_response(request)

    return middleware


def _may_pass(request: HttpRequest, step: str) -> bool:
    if request.path == reverse("second_factor:enrol") and handover.is_begun(request):
        return True  # the second click on its form
    return request.path in map(reverse, (step, "admin:login", "admin:logout"))


def _step_owed_by(user: Any) -> str | None:
    if not user.is_staff or user.is_verified():
        return None
    if device_of(user):
        return "second_factor:verify"
    return "second_factor:enrol" if settings.DURAK_ADMIN_REQUIRE_TOTP else None
