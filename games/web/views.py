from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from segno import make_qr

from games.web.assets import release

POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
)
STYLES = ("base", "controls", "pages", "cards")
MORE_STYLES = {"room": ("board", "hand", "room"), "replay": ("board", "replay")}


@require_safe
@gzip_page
@cache_control(no_cache=True)
def page(request: HttpRequest, module: str, **_address: object) -> HttpResponse:
    """The same shell for every page. Its module reads the address and calls the API."""
    styles = STYLES + MORE_STYLES.get(module, ())
    context = {"assets": f"/client/{release().fingerprint}", "module": module, "styles": styles}
    response = render(request, "web/page.html", context)
    response["Content-Security-Policy"] = "; ".join(POLICY)
    response["Referrer-Policy"] = "no-referrer"  # invite and share addresses are secrets
    return response


@require_safe
@cache_control(private=True, max_age=3600)
def invite_qr(request: HttpRequest, code: str) -> HttpResponse:
    """Only draws the link. It looks nothing up, so it cannot be used to guess codes."""
    response = HttpResponse(content_type="image/svg+xml")
    qr = make_qr(f"{settings.DURAK_PUBLIC_URL}/i/{code}", error="m")
    qr.save(response, kind="svg", omitsize=True, light="#fff")  # type: ignore[arg-type]
    return response
