"""Loading a match: from this process's cache if the head agrees, else by replaying its log."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

from cachetools import LRUCache
from django.db.models import F, FilteredRelation, Q

from accounts.prepared import Select, SelectMany
from api_schema.problems import Problem
from games.core.models import LogEntry, Match, Participant
from games.core.store.loaded import (
    FROM_ROOM,
    BrokenLog,
    Checkpoint,
    LoadedMatch,
    Occupant,
    Position,
)
from games.core.store.sql import hold
from games.engine.moves import Move, Refusal
from games.engine.state import Score, State
from games.proof.chain import Entry
from games.proof.replay import Step

ENTRY_COLUMNS = ("seq", "type", "seat", "cards", "target", "reason", "by", "at", "hash")

# A position is used only if it has the head, checkpoints and scorecard that the database has.
# Ended matches are kept apart, so that memory follows the matches in play and not all there were.
_in_play: LRUCache[UUID, Position] = LRUCache(maxsize=4096)
_ended: LRUCache[UUID, Position] = LRUCache(maxsize=128)
_last_moved: LRUCache[UUID, tuple[LoadedMatch, Step | None]] = LRUCache(maxsize=4096)
_hands: LRUCache[UUID, tuple[Position, list[Step]]] = LRUCache(maxsize=256)
_positions_lock = threading.Lock()


def remember(match_id: UUID, position: Position) -> None:
    with _positions_lock:
        kept, other = (_ended, _in_play) if position.state.ended else (_in_play, _ended)
        kept[match_id] = position
        other.pop(match_id, None)


def remember_move(match: LoadedMatch, step: Step | None = None) -> None:
    remember(match.id, match.position)
    with _positions_lock:
        if match.state.status == "playing":
            _last_moved[match.id] = match, step
        else:
            _last_moved.pop(match.id, None)


def as_last_moved(match_id: UUID) -> LoadedMatch | None:
    """As this process's last move left it. It may be old: check its head and its revision."""
    with _positions_lock:
        return _last_moved.get(match_id, (None,))[0]


def own_move(match_id: UUID, entry_hash: str) -> tuple[Position, Step] | None:
    """What an entry led to, if it is the last that this process wrote. That saves replaying it."""
    with _positions_lock:
        match, step = _last_moved.get(match_id, (None, None))
    return (match.position, step) if match and step and step.entry.hash == entry_hash else None


def forget_all() -> None:
    with _positions_lock:
        _last_moved.clear()
        _in_play.clear()
        _ended.clear()
        _hands.clear()


def load(match_id: UUID) -> LoadedMatch:
    """One query, and one more if this process has missed more than the latest entry."""
    if found := load_many([match_id]):
        return found[0]
    raise Problem("not_found")


def load_many(match_ids: Sequence[UUID]) -> list[LoadedMatch]:
    by_match = groupby(_MATCHES.rows(match_ids), key=itemgetter(0))
    return [_assemble(match_id, list(rows)) for match_id, rows in by_match]


def _assemble(match_id: UUID, rows: list[Sequence[Any]]) -> LoadedMatch:
    columns = dict(zip(_MATCH_COLUMNS, rows[0][_MATCH_PART], strict=True))
    position = _position(match_id, columns.pop("seq"), columns.pop("head"), rows[0][_LATEST_PART])
    if _outline_of(position) != (columns.pop("checkpoints"), columns.pop("scorecard")):
        position = _replay_whole(match_id, position.seq)
    occupants = tuple(Occupant(*row[_OCCUPANT_PART]) for row in rows)
    return LoadedMatch(id=match_id, occupants=occupants, position=position, **columns)


_OCCUPANT_COLUMNS = ("player_id", "player__name", "bot", "removed", "away", "player__avatar")
_MATCH_COLUMNS = {
    "seq": "match__seq",
    "head": "match__head",
    "checkpoints": "match__checkpoints",
    "scorecard": "match__scorecard",
    "number": "match__number",
    "revision": "match__revision",
    "due_at": "match__due_at",
    "waiting_since": "match__waiting_since",
    "skipped_hand": "match__skipped_hand",
    "rated": "match__rated",
    "room_id": "match__room_id",
    **{name: f"match__room__{column}" for name, column in FROM_ROOM.items()},
}
_OCCUPANT_PART = slice(1, 1 + len(_OCCUPANT_COLUMNS))
_MATCH_PART = slice(_OCCUPANT_PART.stop, -len(ENTRY_COLUMNS))
_LATEST_PART = slice(-len(ENTRY_COLUMNS), None)
_IS_LATEST = Q(match__log__seq=F("match__seq"))
_MATCHES = SelectMany(
    lambda match_ids: (
        Participant.objects.filter(match_id__in=match_ids)
        .annotate(latest=FilteredRelation("match__log", condition=_IS_LATEST))
        .order_by("match_id", "seat")
        .values_list(
            "match_id",
            *_OCCUPANT_COLUMNS,
            *_MATCH_COLUMNS.values(),
            *(f"latest__{name}" for name in ENTRY_COLUMNS),
        )
    )
)
_ENTRIES = Select(
    lambda match_id, after, upto: (
        LogEntry.objects.filter(match_id=match_id, seq__gt=after, seq__lte=upto)
        .order_by("seq")
        .values_list(*ENTRY_COLUMNS)
    )
)
_NEXT_ENTRY_BY = Select(
    lambda match_id, seat, after, upto: (
        LogEntry.objects.filter(match_id=match_id, seat=seat, seq__gt=after, seq__lte=upto)
        .order_by("seq")
        .values_list(*ENTRY_COLUMNS)[:1]
    )
)
_OUTLINE = Select(
    lambda pk: Match.objects.filter(pk=pk).values_list("header", "seed", "checkpoints", "scorecard")
)


def lock(match_id: UUID) -> LoadedMatch:
    """Load a match that nobody else can change until this transaction ends. Lock its room first."""
    hold(Match, match_id)
    return load(match_id)


def entries(match_id: UUID, *, after: int, upto: int) -> list[Entry]:
    return [entry_from_row(row) for row in _ENTRIES.rows(match_id, after, upto)]


def next_move_by(match: LoadedMatch, seat: int, *, after: int) -> Move | None:
    """The first move that a seat made after an entry."""
    rows = _NEXT_ENTRY_BY.rows(match.id, seat, after, match.seq)
    return entry_from_row(rows[0]).move if rows else None


def entry_from_row(row: Iterable[Any]) -> Entry:
    seq, kind, seat, cards, target, reason, by, at, digest = row
    return Entry(seq, Move(kind, seat, tuple(cards.split()), target, reason), by, at, digest)


def steps(match: LoadedMatch, *, after: int, upto: int | None = None) -> list[Step]:
    """The steps after an entry, replayed from the deal of its hand and no earlier."""
    last = match.seq if upto is None else min(upto, match.seq)
    if after >= last:
        return []
    if after + 1 == match.seq and (own := own_move(match.id, match.position.head)):
        return [own[1]]
    replayed = _replay_hands(match.id, match.position, first=after + 1, last=last)
    return [step for _, step in replayed if step.entry.seq > after]


def steps_in(match: LoadedMatch, hand: int) -> list[Step]:
    """Those of any one hand, from its deal."""
    deals = [checkpoint.seq for checkpoint in match.position.checkpoints] + [match.seq + 1]
    return steps(match, after=deals[hand - 1] - 1, upto=deals[hand] - 1)


def steps_of_hand(match: LoadedMatch) -> list[Step]:
    """The latest hand's, from its deal. Asked again, it replays only what has happened since."""
    deal = match.position.checkpoints[-1].seq
    with _positions_lock:
        position, known = _hands.get(match.id, (None, []))
    if position and deal <= position.seq <= match.seq and position.checkpoints[-1].seq == deal:
        with suppress(BrokenLog):
            later = entries(match.id, after=position.seq, upto=match.seq)
            known = known + [step for _, step in _follow(position, later, last=match.seq)]
    if not known or known[-1].entry.hash != match.position.head:
        known = steps(match, after=deal - 1)
    with _positions_lock:
        _hands[match.id] = match.position, known
    return known


def position_at(match: LoadedMatch, seq: int) -> Position:
    """The position after an entry that the match has."""
    return _last(_replay_hands(match.id, match.position, first=seq, last=seq))


def _position(match_id: UUID, seq: int, head: str, latest: Sequence[Any]) -> Position:
    with _positions_lock:
        position = _in_play.get(match_id) or _ended.get(match_id)
    if position and position.seq < seq:
        with suppress(BrokenLog):  # it may be the cache that is wrong, after a rollback
            if latest[0] == position.seq + 1:
                missed = [entry_from_row(latest)]
            else:
                missed = entries(match_id, after=position.seq, upto=seq)
            position = _last(_follow(position, missed, last=seq))
    if position is None or position.head != head:
        with _reading(match_id):
            position = _last(_replay_hands(match_id, _outline(match_id), first=seq, last=seq))
    if position.head != head:
        raise BrokenLog(f"match {match_id}: the log does not end at its head")
    remember(match_id, position)
    return position


def _outline(match_id: UUID) -> Position:
    """The opening position, carrying the stored checkpoints and scorecard to replay from."""
    [[header, seed, checkpoints, scorecard]] = _OUTLINE.rows(match_id)
    opening = Position.opening(header, seed)
    return replace(
        opening,
        checkpoints=tuple(Checkpoint(*checkpoint) for checkpoint in checkpoints),
        state=opening.state._replace(scorecard=tuple(Score(*score) for score in scorecard)),
    )


def _outline_of(position: Position) -> tuple[list[Any], list[Any]]:
    """Its checkpoints and scorecard, as they come back from their columns."""
    return list(map(list, position.checkpoints)), list(map(list, position.state.scorecard))


def _replay_whole(match_id: UUID, seq: int) -> Position:
    """For when the cache and the row disagree. Either may be wrong, as after an audit's repair."""
    [[header, seed, *_]] = _OUTLINE.rows(match_id)
    with _reading(match_id):
        log = entries(match_id, after=0, upto=seq)
        position = _last(_follow(Position.opening(header, seed), log, last=seq))
    remember(match_id, position)
    return position


@contextmanager
def _reading(match_id: UUID) -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BrokenLog(f"match {match_id}: a stored value cannot be read") from error


def _replay_hands(
    match_id: UUID, known: Position, *, first: int, last: int
) -> Iterator[tuple[Position, Step]]:
    """Replay from the deal at or before entry `first`, taking only checkpoints from `known`."""
    earlier = known.hand_at(first) - 1
    deal, dealer = known.checkpoints[earlier]
    log = entries(match_id, after=deal - 2, upto=last)
    start = replace(
        known,
        seq=deal - 1,
        head=log.pop(0).hash if earlier else known.header_hash,
        checkpoints=known.checkpoints[:earlier],
        state=State(known.header.rules, dealer, known.state.scorecard[:earlier]),
    )
    return _follow(start, log, last=last)


def _follow(position: Position, log: list[Entry], *, last: int) -> Iterator[tuple[Position, Step]]:
    where = f"match {position.header.match}"
    for entry in log:
        try:
            position, step = position.follow(entry)
        except Refusal as refusal:
            raise BrokenLog(f"{where}: entry {entry.seq} is {refusal.code}") from refusal
        yield position, step
    if position.seq != last:
        raise BrokenLog(f"{where}: entry {position.seq + 1} is missing")


def _last(replayed: Iterator[tuple[Position, Step]]) -> Position:
    *_, (position, _step) = replayed
    return position
