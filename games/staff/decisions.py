"""Carrying out a moderator's decision: each change is one transaction with its row of the trail."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import NamedTuple
from uuid import NAMESPACE_OID, UUID, uuid5

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from games.core.store.loaded import BrokenLog
from games.lobby.ratings.voiding import void
from games.lobby.tournaments import scheduling
from games.lobby.tournaments.joining import disqualify
from games.staff import sanctions
from games.staff.erasure import hold_off_erasures
from games.staff.fair_play.models import Flag
from games.staff.models import Action, Remark, Report

Kind = Action.Kind


class Subject(NamedTuple):
    """What a decision is about. If it names a report or a flag, acting on it closes that."""

    player_id: UUID | None = None
    room_id: UUID | None = None
    match_id: UUID | None = None
    report_id: UUID | None = None
    flag_id: UUID | None = None
    tournament_id: UUID | None = None


class Decision(NamedTuple):
    kind: Kind
    moderator: str
    reason: str
    until: datetime | None = None
    confirmation: str = ""  # the same each time that one decision is sent


def carry_out(*, decision: Decision, subjects: Iterable[Subject], now: datetime) -> Counter[str]:
    """Count how many were `done`, `needless`, `repeated`, or `broken` by a damaged log."""
    by_target = defaultdict(list)
    for subject in subjects:
        by_target[_target(decision.kind, subject)].append(subject)
    outcomes: Counter[str] = Counter()
    for alike in by_target.values():
        try:
            outcomes[act_once(decision, alike[0], partial(_act, decision, alike, now))] += 1
        except BrokenLog:
            outcomes["broken"] += 1
    return outcomes


def act_once(decision: Decision, subject: Subject, act: Callable[[], object]) -> str:
    """`done`, `needless` or `repeated`. `act` adds the decision to the trail, or returns a false
    value. Of two requests at one moment, the later cannot write its receipt, and so is undone."""
    earlier = entries_of(decision, subject)
    try:
        if not earlier.exists():
            with transaction.atomic():
                if act():
                    return "done"
    except IntegrityError:
        if not earlier.exists():
            raise
    return "repeated" if earlier.exists() else "needless"


def entries_of(decision: Decision, subject: Subject) -> QuerySet[Action]:
    """The entry that this very confirmation has made, if any."""
    receipt = _receipt(decision, subject)
    return Action.objects.filter(receipt=receipt) if receipt else Action.objects.none()


def add_to_trail(*, decision: Decision, subject: Subject, now: datetime) -> Action:
    action = Action.objects.create(
        at=now,
        moderator=decision.moderator,
        kind=decision.kind,
        until=decision.until,
        receipt=_receipt(decision, subject),
        **subject._asdict(),
    )
    Remark.objects.create(action=action, text=decision.reason)
    return action


def _target(kind: Kind, subject: Subject) -> Subject:
    """The part of a subject that is acted on: three reports of one player make one ban."""
    if kind in (Kind.BAN, Kind.LIFT_BAN, Kind.RESET_NAME, Kind.UNRANK, Kind.RANK_AGAIN):
        return Subject(player_id=subject.player_id)
    if kind in (Kind.CLOSE_ROOM, Kind.REPLACE_INVITE):
        return Subject(room_id=subject.room_id)
    if kind == Kind.VOID:
        return Subject(match_id=subject.match_id)
    if kind in (Kind.RESOLVE, Kind.DISMISS, Kind.RESOLVE_FLAG, Kind.DISMISS_FLAG):
        return subject
    return subject._replace(report_id=None)


def _receipt(decision: Decision, subject: Subject) -> UUID | None:
    if not decision.confirmation:
        return None
    parts = (decision.confirmation, decision.moderator, decision.kind)
    return uuid5(NAMESPACE_OID, " ".join(map(str, (*parts, *_target(decision.kind, subject)))))


def _act(decision: Decision, alike: list[Subject], now: datetime) -> bool:
    hold_off_erasures()  # which change reports and the trail too
    if not _apply(decision, alike[0], now):
        return False
    action = add_to_trail(decision=decision, subject=alike[0], now=now)
    is_dismissal = decision.kind in (Kind.DISMISS, Kind.DISMISS_FLAG)
    status = Report.Status.DISMISSED if is_dismissal else Report.Status.RESOLVED
    reports = Report.objects.filter(pk__in=[subject.report_id for subject in alike])
    flags = Flag.objects.filter(pk__in=[subject.flag_id for subject in alike])
    for rows in (reports, flags):
        rows.exclude(status=Report.Status.RESOLVED).update(status=status, closed_by=action)
    return True


def _apply(decision: Decision, subject: Subject, now: datetime) -> bool:
    player_id, room_id, match_id, report_id, flag_id, tournament_id = subject
    match decision.kind:
        case Kind.CLOSE_ROOM if room_id:
            return sanctions.close_room(room_id=room_id, now=now)
        case Kind.REPLACE_INVITE if room_id:
            return sanctions.replace_invite(room_id=room_id, now=now)
        case Kind.ABANDON_MATCH if room_id and match_id:
            return sanctions.abandon_match(room_id=room_id, match_id=match_id, now=now)
        case Kind.REMOVE_PLAYER if room_id and player_id:
            return sanctions.remove_player(room_id=room_id, player_id=player_id, now=now)
        case Kind.RESET_NAME if player_id:
            return sanctions.reset_name(player_id=player_id)
        case Kind.BAN if player_id:
            until, reason = decision.until, decision.reason
            return sanctions.ban(player_id=player_id, until=until, reason=reason, now=now)
        case Kind.ERASE if player_id:
            return sanctions.erase_player(player_id=player_id, now=now)
        case Kind.LIFT_BAN if player_id:
            return sanctions.lift_ban(player_id=player_id, now=now)
        case Kind.UNRANK if player_id:
            return sanctions.unrank(player_id=player_id, now=now)
        case Kind.RANK_AGAIN if player_id:
            return sanctions.rank_again(player_id=player_id, now=now)
        case Kind.VOID if match_id:
            return void(match_id=match_id, reason=decision.reason, now=now)
        case Kind.CANCEL if tournament_id:
            return scheduling.cancel(tournament_id=tournament_id, now=now)
        case Kind.STOP_SERIES if tournament_id:
            return scheduling.stop_series(tournament_id=tournament_id, now=now)
        case Kind.DISQUALIFY | Kind.REINSTATE if tournament_id and player_id:
            out = decision.kind == Kind.DISQUALIFY
            return disqualify(tournament_id=tournament_id, player_id=player_id, out=out, now=now)
        case Kind.RESOLVE | Kind.DISMISS if report_id:
            still_open = Report.objects.filter(pk=report_id, status=Report.Status.OPEN)
            return still_open.select_for_update(no_key=True).exists()
        case Kind.RESOLVE_FLAG | Kind.DISMISS_FLAG if flag_id:
            raised = Flag.objects.filter(pk=flag_id, status=Report.Status.OPEN)
            return raised.select_for_update(no_key=True).exists()
    return False
