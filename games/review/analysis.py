"""Master's opinion of an ended hand: asked for once, worked out by a task, and then kept.

Each request for one that is not ready is also the check that somebody is still working on it.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any, NamedTuple
from uuid import UUID

from django.core.validators import MaxValueValidator
from django.db.models import QuerySet

from accounts import limits
from ai.analysis import analyse, is_mistake
from ai.calibration import calibrated, edge_of
from ai.levels import RATINGS
from api_schema.problems import invalid
from games.core.models import Analysis
from games.core.realtime import notify
from games.core.realtime.queue import SEARCH_QUEUE
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.engine.view import Seen, View, view, visible
from games.play.turns.bots import public_seed
from games.proof.chain import Entry
from games.review.replays import require_hand_over

REQUEUE_AFTER = timedelta(seconds=15)
LEASE = timedelta(seconds=30)  # renewed before each decision
MOST_DECISIONS = 100  # of a longer hand, the last are judged: that is where it is won or lost

RATING_OF: list[Callable[[UUID | None], int]] = []  # a player's: the lobby, above, knows it


class Decision(NamedTuple):
    """A move, and all that its seat knew just before it."""

    entry: Entry
    view: View
    history: list[Seen]
    seed: int
    asked_at: str  # the time of the entry before


def request(
    *, match: LoadedMatch, player_id: UUID, seat: int, hand: int, now: datetime
) -> Analysis:
    """The analysis, whose `result` is None until it is ready."""
    if hand > (dealt := len(match.position.checkpoints)):
        raise invalid("hand", "max_value", str(MaxValueValidator.message) % {"limit_value": dealt})
    require_hand_over(match, hand)
    which = {"match_id": match.id, "hand": hand, "seat": seat}
    analysis = Analysis.objects.filter(**which).first()
    if analysis is None:
        limits.spend("analyses", player_id)
        times = {"requeue_at": now, "leased_until": now}
        analysis = Analysis.objects.get_or_create(**which, defaults=times)[0]
    if analysis.result is None and max(analysis.requeue_at, analysis.leased_until) <= now:
        _queue(analysis.id, now)
    return analysis


def work_out(*, analysis_id: int, clock: Callable[[], datetime]) -> None:
    """Do nothing if it is ready, or if another worker has it."""
    now = clock()
    if not _unclaimed(analysis_id, now).update(leased_until=now + LEASE):
        return
    row = Analysis.objects.filter(pk=analysis_id)
    match_id, hand, seat = row.values_list("match_id", "hand", "seat").get()
    match = read.load(match_id)
    decisions, omitted = last_decisions(match, hand, seat)
    edge, judged = edge_of(seat, _ratings_in(match, seat), match.state.rules), []
    for decision in decisions:
        row.update(leased_until=clock() + LEASE)
        judged.append(_judge(decision, edge))
    row.filter(result__isnull=True).update(result={"decisions": judged, "omitted": omitted})


def last_decisions(match: LoadedMatch, hand: int, seat: int) -> tuple[list[Decision], int]:
    """The person's own moves, not a clock's or stand-in's, and the count omitted.

    Only those that were waited for: the alternative to an unasked throw is no move at all.
    """
    steps = read.steps_in(match, hand)
    history = [Seen(step.entry.move, visible(step.effects, step.state, seat)) for step in steps]
    turns = [
        (before, step.entry, moves, public_seed(before.entry.hash))
        for moves, (before, step) in enumerate(pairwise(steps), 1)
        if (step.entry.move.seat, step.entry.by) == (seat, "player")
        and seat in before.state.waiting
    ]
    decisions = [
        Decision(entry, view(before.state, seat), history[:moves], seed, before.entry.at)
        for before, entry, moves, seed in turns[-MOST_DECISIONS:]
    ]
    return decisions, len(turns) - len(decisions)


def _ratings_in(match: LoadedMatch, seat: int) -> list[float]:
    """On the bots' scale, where this seat counts as Master.

    Nobody has measured people on it, so they stand as far from this seat as their ratings do.
    """
    own = [RATING_OF[0](each.player_id) for each in match.occupants]
    return [
        RATINGS[bot] if bot else RATINGS["master"] + rating - own[seat]
        for bot, rating in zip(match.position.header.bots, own, strict=True)
    ]


def _judge(decision: Decision, edge: float) -> dict[str, Any]:
    entry, seen, history, seed, _ = decision
    verdict = analyse(seen, history, entry.move, seed)

    def against_them(chance: float) -> float:
        return chance if verdict.solved else calibrated(chance, edge, seen.talon)

    return {
        "seq": entry.seq,
        "played": entry.move._asdict(),
        "played_chance": 0.0
        if entry.move.type == "resign"
        else against_them(verdict.played_chance),
        "preferred": verdict.preferred._asdict(),
        "preferred_chance": against_them(verdict.preferred_chance),
        # As between equals: a weak opponent may forgive a move, but does not make it good.
        "mistake": is_mistake(verdict.preferred_chance, verdict.played_chance),
        "solved": verdict.solved,
        "threw": verdict.threw,
    }


def _queue(analysis_id: int, now: datetime) -> None:
    lost = _unclaimed(analysis_id, now).filter(requeue_at__lte=now)
    if lost.update(requeue_at=now + REQUEUE_AFTER):
        notify.queue_task("analyse", analysis_id, queue=SEARCH_QUEUE)


def _unclaimed(analysis_id: int, now: datetime) -> QuerySet[Analysis]:
    return Analysis.objects.filter(pk=analysis_id, result__isnull=True, leased_until__lte=now)
