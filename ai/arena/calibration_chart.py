"""Draws lines of `ai.arena.calibration` from standard input, as SVG."""

import json
import sys
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

LEFT, TOP, SIDE = 70, 64, 360
COLOURS = ("#1d4f86", "#e08a00", "#2e8b57", "#a8327d", "#555555")


def chart(results: Sequence[dict[str, Any]]) -> str:
    """A line for each opponent. On the diagonal, chances come true as often as they say."""
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="476" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="16" y="26" font-size="16" font-weight="bold">How chances come true</text>',
        '<text x="16" y="46" fill="#555">Share of hands not lost, with 95% intervals</text>',
        f'<text x="{_x(0.5)}" y="{_y(0) + 40}" text-anchor="middle">Chance by analysis</text>',
        f'<path d="M{_x(0)} {_y(0)}L{_x(1)} {_y(1)}" stroke="#888" stroke-dasharray="4"/>',
    ]
    for percent in range(0, 101, 20):
        x, y = _x(percent / 100), _y(percent / 100)
        parts += [
            f'<path d="M{x} {TOP}v{SIDE}M{LEFT} {y}h{SIDE}" stroke="#ddd"/>',
            f'<text x="{x}" y="{_y(0) + 18}" text-anchor="middle">{percent}%</text>',
            f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{percent}%</text>',
        ]
    for index, result in enumerate(results):
        parts += _line(result, COLOURS[index % len(COLOURS)], TOP + 14 + 22 * index)
    return "\n".join([*parts, "</svg>"])


def _line(result: dict[str, Any], colour: str, label_y: int) -> Iterator[str]:
    count = f"{result['seats'] - 1} " if result["seats"] > 2 else ""
    label = escape(f"against {count}{result['field'].title()}")
    yield f'<text x="{_x(1) + 16}" y="{label_y}" fill="{colour}">● {label}</text>'
    points = " ".join(f"{_x(band['chance'])},{_y(band['survived'])}" for band in result["bands"])
    yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
    for band in result["bands"]:
        x = _x(band["chance"])
        yield f'<path d="M{x} {_y(band["low"])}V{_y(band["high"])}" stroke="{colour}"/>'
        yield f'<circle cx="{x}" cy="{_y(band["survived"])}" r="4" fill="{colour}"/>'


def _x(share: float) -> int:
    return round(LEFT + SIDE * share)


def _y(share: float) -> int:
    return round(TOP + SIDE * (1 - share))


if __name__ == "__main__":
    print(chart([json.loads(line) for line in sys.stdin]))
