"""Draws lines of `durak arena --json`: `python -m ai.arena.chart < results.jsonl > chart.svg`."""

import json
import sys
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from ai.levels import LEVELS

WIDTH, LEFT, RIGHT, TOP, ROW = 760, 250, 640, 64, 30
LOWEST = 0.5  # the axis starts at an even match
COLOURS = {"standard": "#8fb3d9", "expert": "#4f86c0", "master": "#1d4f86"}


def chart(results: Sequence[dict[str, Any]]) -> str:
    """A bar for each two-seat result, with its interval."""
    duels = [result for result in results if result["rules"]["seats"] == 2]
    bottom = TOP + ROW * len(duels)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 34}" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="16" y="26" font-size="16" font-weight="bold">Bots head to head</text>',
        '<text x="16" y="46" fill="#555">Score, a draw counting half, with 95% intervals</text>',
    ]
    for percent in range(50, 101, 10):
        x = _x(percent / 100)
        parts.append(f'<path d="M{x} {TOP}V{bottom}" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{percent}%</text>')
    for index, result in enumerate(duels):
        parts += _bar(result, TOP + ROW * index + ROW // 2)
    return "\n".join([*parts, "</svg>"])


def _bar(result: dict[str, Any], y: int) -> Iterator[str]:
    score, margin, rules = result["score"], result["score_margin"], result["rules"]
    names = (result["player"], result["field"])
    label = " against ".join(name.title() if name in LEVELS else name for name in names)
    label += ", transfer" * rules["transfer"] + ", 52 cards" * (rules["deck"] == 52)
    colour = COLOURS.get(result["player"], "#999")
    low, high = _x(score - margin), _x(score + margin)
    yield f'<text x="{LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(label)}</text>'
    yield f'<path d="M{LEFT} {y}H{_x(score)}" stroke="{colour}" stroke-width="18"/>'
    yield f'<path d="M{low} {y - 5}v10m0 -5H{high}m0 -5v10" stroke="#e08a00" stroke-width="2"/>'
    yield f'<text x="{RIGHT + 14}" y="{y + 4}">{score:.1%} ± {100 * margin:.1f}</text>'


def _x(score: float) -> int:
    return round(LEFT + (RIGHT - LEFT) * min(max((score - LOWEST) / (1 - LOWEST), 0), 1))


if __name__ == "__main__":
    print(chart([json.loads(line) for line in sys.stdin]))
