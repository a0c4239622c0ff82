"""The files by which iOS and Android learn that invite links belong to an app."""

from django.conf import settings
from django.http import Http404, HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.http import require_safe


@require_safe
def apple_association(request: HttpRequest) -> JsonResponse:
    if not (apps := settings.DURAK_APPLE_APP_IDS):
        raise Http404
    links = {"details": [{"appIDs": apps, "components": [{"/": "/i/*"}]}]}
    return JsonResponse({"applinks": links, "webcredentials": {"apps": apps}})


@require_safe
def android_association(request: HttpRequest) -> JsonResponse:
    if not settings.DURAK_ANDROID_PACKAGE:
        raise Http404
    app = {
        "namespace": "android_app",
        "package_name": settings.DURAK_ANDROID_PACKAGE,
        "sha256_cert_fingerprints": [each.upper() for each in settings.DURAK_ANDROID_FINGERPRINTS],
    }
    statement = {"relation": ["delegate_permission/common.handle_all_urls"], "target": app}
    return JsonResponse([statement], safe=False)


urlpatterns = [
    path(".well-known/apple-app-site-association", apple_association),
    path(".well-known/assetlinks.json", android_association),
]
