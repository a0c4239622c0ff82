"""What needs attention."""

import json
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Q, QuerySet, Window
from django.db.models.functions import TruncDate
from django.http import HttpRequest
from django.utils import timezone

from games.core.maintenance.switch import in_maintenance
from games.core.models import Match
from games.staff.admin import finding, maintenance, matches, rooms
from games.staff.admin.base import Context
from games.staff.fair_play.models import Flag
from games.staff.models import Report

CHART_DAYS = 14
MOST_SHOWN = 5

_AXIS = {"grid": {"color": "#8882"}, "ticks": {"color": "#888", "maxRotation": 0, "precision": 0}}
_CHART_OPTIONS = {
    "animation": False,
    "maintainAspectRatio": False,
    "plugins": {"legend": {"display": False}},
    "scales": {"x": _AXIS | {"grid": {"display": False}}, "y": _AXIS},
}


def fill(request: HttpRequest, context: Context) -> Context:
    """Each part is there only for those who may open the list behind it."""
    now, may = timezone.now(), request.user.has_perm
    context["title"] = "Overview"
    if may("maintenance.view_notice") and in_maintenance():
        context["left"] = maintenance.matches_left(now)
    if may("moderation.view_report"):
        context["reports"] = _first_of(Report.objects.order_by("created_at"), Q(status="open"))
    if may("fair_play.view_flag"):
        flags = Flag.objects.select_related("player").order_by("raised_at")
        context["flags"] = _first_of(flags, Q(status="open"))
    if may("games.view_room"):
        context["live"] = _first_of(rooms.listed(), finding.live(now))
    if may("games.view_match"):
        context["stuck"] = _first_of(matches.listed(), finding.stuck(now))
        context["failed"] = _first_of(matches.listed(), finding.FAILED_AUDIT)
        context["chart"] = _matches_per_day(now)
    return context


def _first_of(shown: QuerySet[Any], condition: Q) -> Context:
    """Finding the rows is the slow part, so one query both counts them and picks the first."""
    first = dict(shown.filter(condition).values_list("pk", Window(Count("*")))[:MOST_SHOWN])
    return {"count": max(first.values(), default=0), "rows": shown.filter(pk__in=first)}


def _matches_per_day(now: datetime) -> Context:
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    days = [midnight - timedelta(days=back) for back in reversed(range(CHART_DAYS))]
    recent = Match.objects.filter(created_at__gte=days[0])
    counts = dict(recent.values_list(TruncDate("created_at")).annotate(started=Count("*")))
    per_day = {f"{day.day} {day:%b}": counts.get(day.date(), 0) for day in days}
    bars = {
        "label": "Matches",
        "data": list(per_day.values()),
        "backgroundColor": "#10b981",
        "borderRadius": 3,
    }
    data = {"labels": list(per_day), "datasets": [bars]}
    return {"per_day": per_day, "data": json.dumps(data), "options": json.dumps(_CHART_OPTIONS)}
