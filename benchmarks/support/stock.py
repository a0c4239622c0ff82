"""Fill the configured database with finished duels: `python -m benchmarks.support.stock N`.

Each has its own id, chain, signature and expired room. Playing is the slow part, so deals and
moves repeat after the first `GAMES`, which `durak deals` will rightly flag. The matches are
marked as audited, or a server would set about auditing them in the middle of a benchmark.
They can never be removed: use a throwaway database.
"""

import argparse
import os
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from uuid import uuid4

import django
from django.apps import apps
from django.conf import settings
from django.db import connection, transaction
from tqdm import tqdm

if not apps.ready:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()

from accounts.models import Player
from ai.simple import standard
from games.core.models import Match, Participant, Room, Seat, SigningKey
from games.core.store.loaded import Position, derived_columns
from games.core.store.read import ENTRY_COLUMNS
from games.engine.moves import Move
from games.engine.rules import PRESETS
from games.engine.view import view
from games.proof.chain import Header, first_hash, next_hash, timestamp
from games.proof.shuffle import commitment_to, new_seed
from games.proof.signing import public_key_of, sign

GAMES = 500
MATCHES_PER_PAIR = 10
BATCH = 500
RULES = PRESETS["duel"]


def stock(count):
    """Add `count` duels, which ended one a minute up to a month ago. Returns their ids."""
    now, ids = datetime.now(UTC), []
    key = public_key_of(settings.DURAK_SIGNING_KEY)
    SigningKey.objects.get_or_create(public_key=key, defaults={"first_used_at": now})
    with tqdm(total=count, unit=" matches", leave=False, disable=None) as bar:
        for start in range(0, count, BATCH):
            rows = {model: [] for model in (Player, Room, Seat, Match, Participant)}
            entries = []
            for number in range(start, min(start + BATCH, count)):
                if number % MATCHES_PER_PAIR == 0:
                    pair = [Player(name=name, created_at=now, seen_at=now) for name in "AB"]
                    rows[Player] += pair
                at = now - timedelta(days=30, minutes=count - number)
                _add_duel(rows, entries, _game(number % GAMES), pair, at)
            with transaction.atomic():
                for model, made in rows.items():
                    model.objects.bulk_create(made)
                _insert_entries(entries)
            ids += [match.id for match in rows[Match]]
            bar.update(len(rows[Match]))
    return ids


@cache
def _game(number):
    """Standard against itself: the last position, its entry, and the moves that led there."""
    seed = Random(number).randbytes(32).hex()
    header = Header("", RULES, (None, None), commitment_to(seed), ("", ""))
    position, moves = Position.opening(header.text(), seed), []
    while not (state := position.state).ended:
        moves.append(Move("deal") if state.turn is None else standard(view(state, state.turn)))
        position, step = position.play(moves[-1], by="player", now=datetime.now(UTC))
    return position, step.entry, moves


def _add_duel(rows, entries, game, pair, at):
    position, last, moves = game
    match_id, at_text, next_seed = uuid4(), timestamp(at), new_seed()
    header = position.header._replace(match=str(match_id)).text()
    head = first_hash(header)
    for seq, move in enumerate(moves, 1):
        head = next_hash(head, seq, move, "player", at_text)
        kind, seat, cards, target, reason = move
        played = (kind, seat, " ".join(cards), target, reason)
        entries.append((match_id.hex, seq, *played, "player", at_text, head))
    times = {"created_at": at, "acted_at": at}
    room = Room(
        mode="online",
        rules=RULES._asdict(),
        status="expired",
        match_id=match_id,
        next_seed=next_seed,
        next_commitment=commitment_to(next_seed),
        **times,
    )
    public_key, signature = sign(settings.DURAK_SIGNING_KEY, head)
    match = Match(
        id=match_id,
        room_id=room.id,
        number=1,
        header=header,
        seed=position.seed,
        public_key=public_key,
        signature=signature,
        audited_at=at,
        **times,
        **derived_columns(position, last._replace(at=at_text)) | {"head": head},
    )
    rows[Room].append(room)
    rows[Match].append(match)
    for seat, player in enumerate(pair):
        rows[Seat].append(Seat(room_id=room.id, number=seat, player_id=player.id, in_match=True))
        rows[Participant].append(Participant(match_id=match_id, seat=seat, player_id=player.id))


def _insert_entries(entries):
    names = ["match_id", *ENTRY_COLUMNS]
    table = f"games_entry ({', '.join(map(connection.ops.quote_name, names))})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for entry in entries:
                    copy.write_row(entry)
        else:
            values = ", ".join(["%s"] * len(names))
            cursor.executemany(f"INSERT INTO {table} VALUES ({values})", entries)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, metavar="N")
    print(f"Added {len(stock(parser.parse_args().count)):,} duels.")
