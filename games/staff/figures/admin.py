"""The page of figures. It reads only `Day`, so its cost does not grow with the matches."""

from datetime import timedelta

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils import timezone

from games.staff.admin.base import Guarded
from games.staff.figures.charts import charts
from games.staff.figures.models import Day

PERIODS = {"30": 30, "90": 90, "365": 365}


@admin.register(Day)
class FiguresAdmin(Guarded):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.overview, "changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def overview(self, request: HttpRequest) -> HttpResponse:
        today, period = timezone.now().date(), PERIODS.get(request.GET.get("days", ""), 30)
        start = today - timedelta(period)
        rows = list(Day.objects.filter(date__gte=start - timedelta(7)).order_by("date"))
        days = [day for day in rows if day.final and day.date >= start]
        latest = Day.objects.filter(final=True).order_by("date").last()
        context = {
            "title": "Figures",
            "periods": PERIODS.values(),
            "period": period,
            "today": next((day for day in rows if day.date == today), None),
            "latest": latest,
            "behind": latest and latest.date < today - timedelta(2),
            "charts": days and charts(days, {day.date: day.new_players for day in rows}),
        }
        return self.render(request, "figures/page.html", context)
