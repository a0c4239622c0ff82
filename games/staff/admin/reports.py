"""The report queue."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator

from games.staff.admin import cells, finding, trail
from games.staff.admin.acting import Acting, button
from games.staff.admin.base import Context, IdRange, column_filter
from games.staff.decisions import Kind, Subject
from games.staff.models import Report

MOST_RELATED = 20


@admin.register(Report)
class ReportAdmin(Acting):
    list_display = ("reported", "complaint", "reported_by", "received", "state", "outcome")
    list_filter = (
        column_filter("status", dict(Report.Status.choices)),
        column_filter("reason", dict(Report.Reason.choices)),
    )
    ordering = ("-created_at",)
    search_help_text = "Reported name, or an id"
    page_template = "moderation/report.html"
    kinds = (
        Kind.BAN,
        Kind.RESET_NAME,
        Kind.REMOVE_PLAYER,
        Kind.CLOSE_ROOM,
        Kind.RESOLVE,
        Kind.DISMISS,
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports = Report.objects.order_by(*self.ordering)
        return reports.prefetch_related("player", "reporter").select_related("closed_by__remark")

    def matching(self, request: HttpRequest, words: str) -> Q:
        return finding.name_holds(words) | Q(player__in=finding.players_named(request, words))

    def with_id(self, ids: IdRange) -> Q:
        return ids.of("pk", "player__pk", "reporter__pk", "room__pk")

    def subjects(self, request: HttpRequest, row: Report, kind: Kind) -> list[Subject]:
        return [Subject(player_id=row.player_id, room_id=row.room_id, report_id=row.id)]

    def describe(self, row: Report, subject: Subject) -> str:
        where = f", in room {cells.short(row.room_id)}" if row.room_id else ""
        parts = (
            row.player.name if row.player else cells.GONE,
            row.get_reason_display().lower() + where,
            cells.standing(row.player) if row.player else "",
        )
        return " · ".join(filter(None, parts))

    def page_context(self, request: HttpRequest, row: Report) -> Context:
        against = (Kind.BAN, Kind.RESET_NAME) if row.player else ()
        removal = (Kind.REMOVE_PLAYER,) if row.player else ()
        in_room = (*removal, Kind.CLOSE_ROOM) if row.room_id else ()
        closing = (Kind.RESOLVE, Kind.DISMISS) if row.status == Report.Status.OPEN else ()
        kinds = (*against, *in_room, *closing)
        others = Report.objects.filter(player=row.player).exclude(pk=row.pk)
        return {
            "title": f"Report of {self.reported(row)}",
            "report": row,
            "buttons": [button(kind, "moderation_report", row.id) for kind in kinds],
            "reports": latest(others) if row.player else [],
            "actions": trail.latest(player_id=row.player_id) if row.player else [],
        }

    @admin.display(description="Player")
    def reported(self, report: Report) -> str:
        return report.name or cells.GONE

    def complaint(self, report: Report) -> str:
        note = Truncator(report.note).chars(50)
        return report.get_reason_display() + (f": {note}" if note else "")

    def reported_by(self, report: Report) -> str:
        return cells.player_link(report.reporter)

    def received(self, report: Report) -> str:
        return cells.ago(report.created_at)

    @admin.display(description="Status")
    def state(self, report: Report) -> str:
        return cells.report_badge(report.status)

    @admin.display(description="By whom, and why")
    def outcome(self, report: Report) -> str:
        action = report.closed_by
        return f"{action.moderator}: {Truncator(action.remark.text).chars(50)}" if action else ""


def latest(reports: QuerySet[Report]) -> QuerySet[Report]:
    return reports.order_by("-created_at")[:MOST_RELATED]
