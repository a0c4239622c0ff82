from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from rest_framework.request import Request
from rest_framework.response import Response

from api_schema.inputs import Flag, Input, Whole
from api_schema.openapi import operation
from api_schema.problems import Problem, invalid
from api_schema.shapes import Page
from games.core.models import Queue
from games.core.store.sql import hold_lock
from games.engine.rules import Rules, written
from games.integration.api.base import ServiceEndpoint
from games.lobby import shapes, tickets
from games.lobby.ratings.shapes import RankedPlayerJson
from games.lobby.standings import leaderboards
from games.lobby.titles import Titles
from games.play.rooms.inputs import (
    LEAST_PASS_SECONDS,
    MOST_PASS_SECONDS,
    PUBLIC_TURN_SECONDS,
    RulesInputSerializer,
    overridden,
)
from games.staff import queues

MOST_NAME_LENGTH = 32


class QueueInputSerializer(Input):
    """What is absent stays as it is. A new queue begins as `duel` does."""

    title = Titles()
    rules = RulesInputSerializer(required=False)
    turn_seconds = Whole(
        min_value=PUBLIC_TURN_SECONDS[0], max_value=PUBLIC_TURN_SECONDS[-1], required=False
    )
    pass_seconds = Whole(
        min_value=0,
        max_value=MOST_PASS_SECONDS,
        required=False,
        help_text="The time to throw in or say `done`: 0 for `turn_seconds`, or at least 2.",
    )
    bots_after = Whole(
        min_value=0,
        max_value=tickets.MOST_SECONDS_BEFORE_BOTS,
        required=False,
        help_text="Seconds, for tickets that give none. Here null is not absence: it is never.",
    )
    gated = Flag(required=False, help_text="Each match takes a pass, and never has bots.")
    retired = Flag(required=False, help_text="Nobody can join it. Its ratings are kept.")

    def validate_pass_seconds(self, seconds: int) -> int:
        if 0 < seconds < LEAST_PASS_SECONDS:
            raise invalid("pass_seconds", "min_value", _("A pass lasts at least 2 seconds."))
        return seconds


class OneQueue(ServiceEndpoint):
    @operation(
        "put_queue",
        request=QueueInputSerializer,
        example={"title": {"en": "For coins", "ru": "На монеты"}, "gated": True},
        responses={200: shapes.QueueJson},
        problems=["rules_fixed"],
    )
    def put(self, request: Request, name: str) -> Response:
        """Make a queue, or change one."""
        if len(name) > MOST_NAME_LENGTH:
            raise invalid("name", "max_length", _("A name has at most 32 characters."))
        changes = QueueInputSerializer.read(request.data)
        if "bots_after" in request.data:
            changes.setdefault("bots_after", None)
        queue = _put(name.lower(), changes, self.signature, self.now)
        return Response(shapes.queue(queue, tickets.count_waiting(self.now).get(queue.name, 0)))


class Leaderboard(ServiceEndpoint):
    @operation(
        "fetch_leaderboard", query=leaderboards.BoardQuery, responses={200: Page[RankedPlayerJson]}
    )
    def get(self, request: Request, queue: str) -> Response:
        """A queue's players, best first: by rating, or by a `season`'s points."""
        return Response(leaderboards.page_of(queue.lower(), request.query_params, None, self.now))


@transaction.atomic
def _put(name: str, changes: dict[str, Any], by: str, now: datetime) -> Queue:
    hold_lock(b"queues")  # a new one has no row to lock
    stored = queues.hold(name)
    queue = stored or queues.blank(name)
    before = Rules(**queue.rules)
    rules = overridden(before, changes.pop("rules", {}))
    for option in set(Rules._fields).difference(queues.OPTIONS):
        if getattr(rules, option) != getattr(before, option):
            raise invalid(f"rules.{option}", "one_hand", _("A queue's match is a single hand."))
    if stored and rules != before and queues.rules_are_fixed(name):
        raise Problem("rules_fixed")
    vars(queue).update(titles=changes.pop("title"), rules=written(rules), **changes)
    (queues.change if stored else queues.add)(queue=queue, moderator=by, now=now)
    return queue
