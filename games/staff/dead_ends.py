"""What a person gets for an address of the admin or the API's docs that is not quite right."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from api_schema import responses

_PAGES = {page.rstrip("/"): page for page in ("/admin/", "/docs", "/service/docs")}


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    path, is_read = request.path_info, request.method in ("GET", "HEAD")
    page = _PAGES.get(path.lower().rstrip("/"), path)
    if is_read and page != path:
        query = request.META.get("QUERY_STRING")
        return HttpResponseRedirect(f"{page}?{query}" if query else page)
    if not path.startswith("/admin/"):
        return responses.not_found(request, exception)
    if is_read and not path.endswith("/"):
        return HttpResponseRedirect(request.get_full_path(force_append_slash=True))
    return render(request, "moderation/not_found.html", status=404)
