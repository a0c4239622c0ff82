"""The facts that an operator may read, as events. A cursor is a position in the journal."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Annotated, NotRequired, TypedDict
from uuid import UUID

from django.db import transaction

from accounts.models import Player
from api_schema.problems import Problem
from api_schema.shapes import one_of
from games.core.journal import reading
from games.core.journal.facts import (
    Ending,
    FinalStandingJson,
    MatchEnded,
    MatchStarted,
    MatchVoided,
    PlayerBanned,
    PlayerCreated,
    PlayerDeleted,
    PlayerUnbanned,
    ReportCreated,
    RoomClosed,
    SeasonCorrected,
    SeasonEnded,
    TournamentCancelled,
    TournamentCorrected,
    TournamentEnded,
)
from games.core.journal.writing import record
from games.core.models import JournalEntry
from games.core.models.kinds import Mode
from games.core.models.rooms import Away
from games.engine.state import Status

FACTS = {
    fact.type: fact
    for fact in (
        MatchStarted,
        MatchEnded,
        MatchVoided,
        RoomClosed,
        TournamentEnded,
        TournamentCorrected,
        TournamentCancelled,
        SeasonEnded,
        SeasonCorrected,
        PlayerCreated,
        PlayerDeleted,
        PlayerBanned,
        PlayerUnbanned,
        ReportCreated,
    )
}


EventSeatJson = TypedDict(
    "EventSeatJson",
    {
        "seat": int,
        "player_id": Annotated[UUID | None, "Null for a bot, and for someone who has been erased."],
        "bot": Annotated[str | None, "Beside a `player_id`, it was playing for them."],
        "pass": NotRequired[
            Annotated[str | None, "`match.started`: the `reference` of one it spent."]
        ],
        "away": NotRequired[Annotated[Away | None, "`match.ended`, as are the fields below."]],
        "finish": NotRequired[Annotated[int | None, "The seat's place in the latest hand."]],
        "quit": NotRequired[bool],
    },
)


class EventDataJson(TypedDict):
    """Ids, never names. Each field says which types of event have it."""

    player_id: NotRequired[
        Annotated[
            UUID | None,
            "`player.*`; in `report.created`, who is reported; in `room.closed`, who walked out, or"
            " null unless exactly one did.",
        ]
    ]
    until: NotRequired[Annotated[datetime | None, "`player.banned`. Null is for good."]]
    report_id: NotRequired[Annotated[UUID, "`report.created`."]]
    reason: NotRequired[Annotated[str, "`report.created`, `room.closed` and `match.voided`."]]
    absent: NotRequired[Annotated[Sequence[UUID], "`room.closed`: all who left or did not come."]]
    room_id: NotRequired[
        Annotated[UUID | None, "Beside `mode`, and in `room.closed` and `report.created`."]
    ]
    reference: NotRequired[Annotated[str | None, "Beside `mode`; `room.closed`, `tournament.*`."]]
    match_id: NotRequired[Annotated[UUID, "`match.*`."]]
    queue: NotRequired[Annotated[str | None, "Beside `mode`, and in `season.*`."]]
    tournament: NotRequired[Annotated[UUID | None, "Beside `mode`, and in `tournament.*`."]]
    season: NotRequired[Annotated[str, "`season.*`."]]
    standings: NotRequired[
        Annotated[Sequence[FinalStandingJson], "The first 100, when either ends or is corrected."]
    ]
    mode: NotRequired[Annotated[Mode, "`match.started` and `match.ended`, as are the `seats`."]]
    seats: NotRequired[Sequence[EventSeatJson]]
    status: NotRequired[Annotated[Status, "`match.ended`, as are all the fields below."]]
    ending: NotRequired[Ending]
    moves: NotRequired[Annotated[int, "Made by the seats, so not counting deals."]]
    rated: NotRequired[Annotated[bool, "It was rated in the end."]]
    winners: NotRequired[Annotated[Sequence[int], "By the scorecard, but never a seat that quit."]]


class ServiceEventJson(TypedDict):
    id: Annotated[str, "The same in the feed and in every delivery of its webhook."]
    cursor: Annotated[str, "Pass it as `after` to go on from here."]
    type: Annotated[str, one_of(FACTS)]
    at: datetime
    data: EventDataJson


def note_new_player(player: Player) -> None:
    with transaction.atomic(savepoint=False):
        record(PlayerCreated(player_id=player.id), player.created_at)


def feed(position: int | None, most: int) -> list[ServiceEventJson]:
    """With no position, from the oldest that is kept."""
    events = events_after(position or 0, most)
    # Asked afterwards, so that nothing can be forgotten between the question and the read.
    if position is not None and not reading.can_resume_after(position):
        raise Problem("cursor_expired")
    return events


def events_after(position: int, most: int) -> list[ServiceEventJson]:
    reading.number_new_facts()
    later = JournalEntry.objects.filter(position__gt=position, type__in=FACTS)
    return list(map(_event, later.order_by("position")[:most]))


def _event(entry: JournalEntry) -> ServiceEventJson:
    # A restored database gives out its row ids again, but not at the same moments.
    unique = sha256(f"{entry.pk} {entry.at.isoformat()}".encode()).hexdigest()
    return {
        "id": f"evt_{unique[:32]}",
        "cursor": str(entry.position),
        "type": entry.type,
        "at": entry.at,
        "data": FACTS[entry.type].from_json(entry.data).as_json(),
    }
