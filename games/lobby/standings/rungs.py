"""Keeping count of how many have each number of points. It changes under the boards' lock."""

from collections import Counter
from collections.abc import Iterable

from django.db import connection
from django.db.models import Count, QuerySet

from games.lobby.standings.models import Rung, Standing

Rungs = Counter[tuple[int, int]]  # players, by board and points

_ADD = f"""
    INSERT INTO {Rung._meta.db_table} AS rung (board_id, points, players) VALUES (%s, %s, %s)
    ON CONFLICT (board_id, points) DO UPDATE SET players = rung.players + excluded.players
"""


def of(rows: Iterable[Standing]) -> Rungs:
    return Counter((row.board_id, row.points) for row in rows if row.listed and row.points)


def move(*, off: Rungs, onto: Rungs) -> None:
    changes = ((*rung, onto[rung] - off[rung]) for rung in {*off, *onto})
    if rows := [row for row in changes if row[-1]]:
        with connection.cursor() as cursor:
            cursor.executemany(_ADD, rows)


def stored(board_id: int) -> Rungs:
    rows = Rung.objects.filter(board=board_id).exclude(players=0)
    return Counter({(board_id, each.points): each.players for each in rows})


def counted(standings: QuerySet[Standing]) -> Rungs:
    rows = standings.filter(listed=True, points__gt=0).values_list("board", "points")
    return Counter({(board, points): n for board, points, n in rows.annotate(n=Count("*"))})
