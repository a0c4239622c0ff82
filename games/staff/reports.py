"""Filing a report."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import Player
from api_schema.problems import Problem, invalid
from games.core.journal.facts import ReportCreated
from games.core.journal.writing import record
from games.staff.meetings import have_met
from games.staff.models import MOST_NOTE_LENGTH, Report

MOST_MERGED_LENGTH = 5 * MOST_NOTE_LENGTH


@transaction.atomic
def file_report(
    *,
    reporter_id: UUID,
    player_id: UUID,
    room_id: UUID | None,
    reason: str,
    note: str,
    now: datetime,
) -> Report:
    """A repeat merges into the report that is still open, and adds its note if that is new."""
    if player_id == reporter_id:
        raise invalid("player_id", "self", _("You cannot report yourself."))
    if not room_id and reason != Report.Reason.NAME:  # a name can be seen anywhere
        raise invalid("room_id", "required", _("Say in which room it happened."))
    limits.spend("reports", reporter_id)
    # In one order, so that two who report each other cannot deadlock; and neither can be erased.
    both = Player.objects.filter(pk__in=[reporter_id, player_id]).order_by("pk")
    names = dict(both.select_for_update(no_key=True).values_list("id", "name"))
    if len(names) < 2 or (room_id and not have_met(reporter_id, player_id, room_id=room_id)):
        raise Problem("not_found")
    there = Report.objects.filter(room=room_id).select_for_update(no_key=True)
    report, created = there.get_or_create(
        reporter_id=reporter_id,
        player_id=player_id,
        reason=reason,
        status=Report.Status.OPEN,
        defaults={"room_id": room_id, "name": names[player_id], "note": note, "created_at": now},
    )
    if created:
        fact = ReportCreated(
            report_id=report.id, player_id=player_id, room_id=room_id, reason=reason
        )
        record(fact, now)
    else:
        report.times += 1
        if note not in report.note:
            report.note = f"{report.note}\n\n{note}".strip()[:MOST_MERGED_LENGTH]
        report.save(update_fields=["times", "note"])
    return report
