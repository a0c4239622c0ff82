"""Telling a confirmation that is sent again from a new one."""

from uuid import uuid4

from django.http import HttpRequest

SENT_AGAIN = "Nothing changed: the form was sent again, and only the first time counts."


def once(address: str) -> str:
    """The mark is in the address, so that going back to the form does not make a new one."""
    return f"{address}{'&' if '?' in address else '?'}once={uuid4().hex}"


def confirmation_of(request: HttpRequest) -> str:
    """Without `once`, the form's own fields serve: its CSRF token is masked afresh each time."""
    sent = request.POST.urlencode() if "csrfmiddlewaretoken" in request.POST else ""
    return request.GET.get("once") or sent
