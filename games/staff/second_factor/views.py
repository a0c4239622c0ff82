"""Setting up a second factor, giving its code, and removing one."""

import re
from base64 import b32encode
from textwrap import wrap
from typing import Any

import django_otp
import segno
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.timesince import timeuntil
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from api_schema.pasted import bare
from games.staff.admin.acting import ReasonForm, Wording
from games.staff.admin.once import confirmation_of
from games.staff.second_factor import devices, handover

_OFFERED_KEY = "offered_totp_key"
_WRONG = "That code is wrong or has been used. Wait for the next, and check the phone's clock."
_RESET = Wording(
    "Remove second factor",
    "phonelink_erase",
    "They are signed out, and their password alone lets them in to set up another."
    " Be sure that it is they who are asking.",
    grave=True,
)


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Code from the app",
        max_length=32,
        widget=forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"}),
    )

    def clean_code(self) -> str:
        code = re.sub("[ -]", "", bare(self.cleaned_data["code"]))  # apps show it as 123 456
        if not re.fullmatch("[0-9]{6}", code):
            raise forms.ValidationError("A code has six digits.")
        return code

    def passes(self, user: User) -> bool:
        if not self.is_valid() or not (device := devices.device_of(user)):
            return False
        if until := devices.locked_until(device):
            now = timezone.now()
            wait = "a moment" if (until - now).total_seconds() < 60 else timeuntil(until, now)
            self.add_error("code", f"Too many wrong codes. Try again in {wait}.")
        elif not django_otp.verify_token(user, device.persistent_id, self.cleaned_data["code"]):
            self.add_error("code", _WRONG)
        return not self.errors


def overview(request: HttpRequest) -> HttpResponse:
    """One's own, which a code removes, and colleagues' for those who manage staff."""
    user, form = _staff(request), CodeForm(_sent(request))
    if form.passes(user):
        own = request.session.session_key or ""
        devices.remove(user=user, by=user.username, reason="", keep_session=own, now=timezone.now())
        messages.success(request, "Your second factor is removed.")
        return redirect("second_factor:overview")
    context = {"title": "Second factor", "device": devices.device_of(user), "form": form}
    if user.has_perm("auth.change_user"):
        enrolled = set(TOTPDevice.objects.filter(confirmed=True).values_list("user", flat=True))
        colleagues = User.objects.filter(is_active=True).exclude(pk=user.pk).order_by("username")
        context["colleagues"] = [(each, each.pk in enrolled) for each in colleagues]
    return _page(request, "second_factor/overview.html", context)


def enrol(request: HttpRequest) -> HttpResponse:
    user, form = _staff(request), CodeForm(_sent(request))
    with handover.in_turn(user):
        if device := devices.device_of(user):
            if handover.is_begun(request) and _signs_in(request, form, device):
                return _enrolled(request)
            return redirect("second_factor:overview")
        # Each session has its own, so that nobody who knew the password has seen this one.
        key = request.session.setdefault(_OFFERED_KEY, default_key())
        if form.is_valid():
            code = form.cleaned_data["code"]
            if device := devices.enrol(user=user, key=key, code=code, now=timezone.now()):
                del request.session[_OFFERED_KEY]
                handover.begin(request, device, code)
                return _enrolled(request)
            form.add_error("code", _WRONG)
    offered = TOTPDevice(user=user, key=key)
    context = {
        "title": "Set up a second factor",
        "qr_code": segno.make(offered.config_url).svg_data_uri(scale=5, light="#fff"),
        "secret": " ".join(wrap(b32encode(offered.bin_key).decode(), 4)),
        "form": form,
    }
    return _page(request, "second_factor/enrol.html", context)


def verify(request: HttpRequest) -> HttpResponse:
    user, form = _staff(request), CodeForm(_sent(request))
    with handover.in_turn(user):
        if not (device := devices.device_of(user)):
            return redirect("admin:index")
        if user.is_verified() or _signs_in(request, form, device):  # type: ignore[attr-defined]
            return _onward(request)
    form.fields["code"].widget.attrs["autofocus"] = True
    return _page(request, "second_factor/verify.html", {"title": "Enter your code", "form": form})


def reset(request: HttpRequest, user_id: int) -> HttpResponse:
    user, form = _staff(request), ReasonForm(_sent(request))
    if not user.has_perm("auth.change_user"):
        raise PermissionDenied
    colleague = get_object_or_404(User.objects.exclude(pk=user.pk), pk=user_id)
    back = reverse("second_factor:overview")
    if form.is_valid():
        sent = form.cleaned_data | {"confirmation": confirmation_of(request)}
        devices.remove(user=colleague, by=user.username, now=timezone.now(), **sent)
        if devices.device_of(colleague):
            messages.warning(
                request, f"Nothing changed: {colleague.username} has set up another since."
            )
        else:
            messages.success(request, f"{colleague.username} has no second factor now.")
        return redirect(back)
    context = {"wording": _RESET, "chosen": [colleague.username], "form": form, "back": back}
    return _page(request, "moderation/confirm.html", context | {"title": _RESET.label})


def _signs_in(request: HttpRequest, form: CodeForm, device: Any) -> bool:
    if form.is_valid() and handover.repeat(request, device, form.cleaned_data["code"]):
        return True
    if passes := form.passes(_staff(request)):
        handover.begin(request, device, form.cleaned_data["code"])
    return passes


def _enrolled(request: HttpRequest) -> HttpResponse:
    messages.success(request, "From now on, signing in asks for a code.")
    return _onward(request)


def _onward(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/admin/") and url_has_allowed_host_and_scheme(wanted, None)
    return redirect(wanted if is_ours else "admin:index")


def _staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "`admin_view` lets nobody else in"
    return request.user


def _sent(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    shared = admin.site.each_context(request) | {"required": settings.DURAK_ADMIN_REQUIRE_TOTP}
    return render(request, template, shared | context)


app_name = "second_factor"
urlpatterns = [
    path("", admin.site.admin_view(overview), name="overview"),
    path("set-up/", admin.site.admin_view(enrol), name="enrol"),
    path("code/", admin.site.admin_view(verify), name="verify"),
    path("remove/<int:user_id>/", admin.site.admin_view(reset), name="reset"),
]
