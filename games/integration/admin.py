"""One page for the operator's own backend: its keys, and how its webhook is doing."""

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.integration import keys, webhooks
from games.integration.models import ServiceKey
from games.staff.admin.base import Guarded


@admin.register(ServiceKey)
class BackendAdmin(Guarded):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.overview, "changelist"),
            self.route("<slug:name>/revoke/", require_POST(self.revoke), "revoke"),
            self.route("retry/", require_POST(self.retry), "retry"),
            self.route("skip/<slug:event_id>/", require_POST(self.skip), "skip"),
        ]

    def overview(self, request: HttpRequest) -> HttpResponse:
        context = {
            "title": "Your backend",
            "keys": ServiceKey.objects.order_by("name"),
            "may_change": self.has_change_permission(request),
        }
        if settings.DURAK_WEBHOOK_URL:
            backlog = webhooks.backlog(hook := webhooks.state(timezone.now()))
            oldest = backlog.order_by("id").values_list("at", flat=True).first()
            context |= {"hook": hook, "backlog": backlog.count(), "oldest": oldest}
            if hook.failures:
                context |= {"event": webhooks.next_event(hook), "gone": webhooks.is_gone(hook)}
        return self.render(request, "integration/backend.html", context)

    def revoke(self, request: HttpRequest, name: str) -> HttpResponse:
        self._require_change(request)
        keys.revoke_key(name=name, by=request.user.get_username(), now=timezone.now())
        messages.success(request, f"The key {name} no longer works.")
        return redirect(self.url_name("changelist"))

    def retry(self, request: HttpRequest) -> HttpResponse:
        self._require_change(request)
        webhooks.retry_now(timezone.now())
        messages.success(request, "Delivery will be tried again in a moment.")
        return redirect(self.url_name("changelist"))

    def skip(self, request: HttpRequest, event_id: str) -> HttpResponse:
        self._require_change(request)
        if webhooks.skip(event_id=event_id, by=request.user.get_username(), now=timezone.now()):
            messages.success(request, "The event was skipped. It is still in the feed.")
        else:
            messages.info(request, "That event has already been skipped or delivered.")
        return redirect(self.url_name("changelist"))

    def _require_change(self, request: HttpRequest) -> None:
        if not self.has_change_permission(request):
            raise PermissionDenied
