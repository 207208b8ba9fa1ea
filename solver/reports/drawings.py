"""Charts as SVG that needs no style sheet, for a notebook and for the HTML report."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ..coach.averages import trend
from .results import figure

_BLUE, _ORANGE = "#4a7fe0", "#e08a2e"
_TOP, _BASE, _LEFT, _WIDE = 20, 170, 100, 560  # of a plot
_NAMES = 180  # the room for those of bars


class Bar(NamedTuple):
    """A stage's seconds or moves, how much of that was stopped, and what it is at the goal."""

    name: str
    size: float
    label: str
    stopped: float = 0
    aim: float | None = None


def _picture(label: str, height: int, marks: Iterable[str]) -> str:
    style = 'fill="currentColor" font-size="13" font-family="sans-serif" style="max-width: 720px"'
    opening = f'<svg viewBox="0 0 720 {height}" role="img" aria-label="{escape(label)}" {style}>'
    return f"{opening}{''.join(marks)}</svg>"


def _text(x: float, y: float, text: str, anchor: str = "end") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'


def curve(times: Sequence[float], event: str) -> str:
    """A session's rolling average; nothing if it has too few solves."""
    size, points = trend(times, 600)
    if len(points) < 2:
        return ""
    low, high = min(one for _, one in points), max(one for _, one in points)
    places = (
        f"{_LEFT + _WIDE * (at - size) / (len(times) - size):.1f},"
        f"{_BASE - (_BASE - _TOP) * (one - low) / (high - low or 1):.1f}"
        for at, one in points
    )
    marks = [
        f'<polyline fill="none" stroke="{_BLUE}" stroke-width="2" points="{" ".join(places)}"/>'
    ]
    for y, tick in ((_BASE, low), (_TOP, high)):
        marks.append(f'<path d="M{_LEFT} {y}h{_WIDE}" stroke="#8886"/>')
        marks.append(_text(_LEFT - 8, y + 4, figure(tick, event)))
    marks.append(_text(380, _BASE + 22, f"average of {size}, up to solve {len(times):,}", "middle"))
    return _picture(f"The average of {size} over the session", 200, marks)


def bars(rows: Sequence[Bar]) -> str:
    """With a key below them, where they need one."""
    scale, marks = 460 / (max((row.size for row in rows), default=0) or 1), []
    for at, row in enumerate(rows):
        y = 8 + 34 * at
        marks.append(_text(_NAMES - 8, y + 17, row.name))
        for paint, size in ((_BLUE, row.size), (_ORANGE, row.stopped)):
            box = f'x="{_NAMES}" y="{y}" width="{scale * size:.1f}" height="24"'
            marks.append(f'<rect fill="{paint}" {box}/>')
        if row.aim is not None:
            marks.append(
                f'<rect x="{_NAMES + scale * row.aim:.1f}" y="{y - 3}" width="3" height="30"/>'
            )
        marks.append(_text(_NAMES + scale * row.size + 8, y + 17, row.label, "start"))
    key = ["Orange is the time stopped."] * any(row.stopped for row in rows)
    key += ["The upright line is the stage at your goal."] * any(row.aim for row in rows)
    marks.append(_text(_NAMES, 20 + 34 * len(rows), " ".join(key), "start"))
    return _picture("The stages", 28 + 34 * len(rows), marks) if rows else ""
