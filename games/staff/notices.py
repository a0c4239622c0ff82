"""Changing the notice and the maintenance switch. Only a real change goes in the trail."""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction

from games.core.maintenance.models import Notice
from games.core.models import Outage
from games.core.outages import MAINTENANCE
from games.core.realtime import notify
from games.play.rooms.attendance import take_back_requests
from games.staff.decisions import Decision, Kind, Subject, add_to_trail


@transaction.atomic
def write_notice(*, texts: Mapping[str, str], moderator: str, now: datetime) -> None:
    notice, written = _hold(), {language: text for language, text in texts.items() if text}
    if notice.texts != written:
        notice.texts = written
        notice.save()
        notify.notice_changed()
        remark = "\n".join(f"{language}: {text}" for language, text in written.items())
        decision = Decision(Kind.SET_NOTICE if written else Kind.CLEAR_NOTICE, moderator, remark)
        add_to_trail(decision=decision, subject=Subject(), now=now)


@transaction.atomic
def switch_maintenance(*, on: bool, moderator: str, reason: str, now: datetime) -> None:
    notice = _hold()
    if not on:
        take_back_requests(now)  # any that no sweep has yet
    if on != bool(notice.maintenance_since):
        if notice.maintenance_since:
            Outage.objects.create(part=MAINTENANCE, since=notice.maintenance_since, until=now)
        notice.maintenance_since, notice.lifted_at = (now, None) if on else (None, now)
        notice.save()
        notify.notice_changed()
        notify.queue_task("pair_tickets")  # which empties the queues
        decision = Decision(Kind.MAINTENANCE_ON if on else Kind.MAINTENANCE_OFF, moderator, reason)
        add_to_trail(decision=decision, subject=Subject(), now=now)


def _hold() -> Notice:
    return Notice.objects.select_for_update().get_or_create(pk=Notice.ONLY)[0]
