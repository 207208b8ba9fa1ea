"""Progress's pictures of the results: the trend, the steps of bests, a histogram and a calendar."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from math import floor
from statistics import quantiles
from time import time

from rubik.files import Solve
from rubik.files.dates import unix_time
from rubik.files.events import FEWEST_MOVES, MULTI
from rubik.solver.coach.analysis.reports import Report
from rubik.solver.coach.analysis.sessions import SPREAD_SOLVES
from rubik.solver.coach.averages import DNF_TIME, trend
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.reports.results import figure

from ...actions.payloads import Payload
from .lists import listed_solve

Keys = Mapping[Solve, str]  # of the solves that are in the history
_POINTS, _BARS, _FEWEST = 120, 14, 8
_IN_HISTOGRAM = 1000  # solves
_WIDTHS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 7200)  # seconds
_CALENDAR, _QUARTER = 27 * 7 * 86_400, 900  # seconds; every time zone is whole quarters off


def _point(report: Report, keys: Keys, at: int, value: float, place: int, text: str) -> Payload:
    solve = report.solves[place].solve
    return {"at": at, "value": value, "text": text, "solve": listed_solve(solve, keys.get(solve))}


def _line(title: str, points: list[Payload], event: str, is_single: bool) -> Payload | None:
    values = [point["value"] for point in points]
    if len(values) < 2:
        return None
    low, high = (figure(end(values), event, is_single) for end in (min, max))
    return {"title": title, "points": points, "low": low, "high": high}


def trend_chart(report: Report, name: str, keys: Keys) -> Payload | None:
    """A point is the average that its solve ended."""
    session, event = report.sessions[name], report.sessions[name].kind.event
    size, averages = trend(session.seconds, _POINTS)
    points = [
        _point(report, keys, at, value, session.places[at - 1], figure(value, event, size == 1))
        for at, value in averages
    ]
    which = f"Average of {size}" if size > 1 else "Results"
    where = name and f" in {'session ' * name.isdecimal()}{name}"
    title = f"{which}{where}: now {points[-1]['text'] if points else ''}"
    return _line(title, points, event, size == 1)


def bests_chart(report: Report, name: str, keys: Keys) -> Payload | None:
    """The singles that were a best in a session's event, over all of the report's sessions."""
    event, points, best = report.sessions[name].kind.event, list[Payload](), DNF_TIME
    solves = [
        row
        for one in report.sessions.values()
        if one.kind.event == event
        for row in zip(one.dates, one.seconds, one.places, strict=True)
    ]
    if all(date for date, *_ in solves):
        solves.sort(key=lambda row: row[0] or 0)
    steps = []
    for at, (_, value, place) in enumerate(solves, 1):
        if value < best:
            steps.append((at, best := value, place))
    for at, value, place in steps[-_POINTS:]:
        points.append(_point(report, keys, at, value, place, figure(value, event, True)))
    return _line(f"Personal best: {figure(best, event, True)}", points, event, True)


def histogram(report: Report, name: str) -> Payload | None:
    """Of the latest results. The outer bars also hold the few that lie beyond them."""
    event = report.sessions[name].kind.event
    times = [round(one, 2) for one in report.sessions[name].seconds if one != DNF_TIME]
    if len(times) < _FEWEST:
        return None
    first, _, third = quantiles(times[-SPREAD_SOLVES:], method="inclusive")
    spread = next(one.spread for one in report.analysis.sessions if one.name == name)
    ends = sorted(times := times[-_IN_HISTOGRAM:])
    low, high = ends[len(ends) // 100], ends[~(len(ends) // 100)]
    widths = (one for one in _WIDTHS if one >= 1 or event not in (FEWEST_MOVES, MULTI))
    width = next((one for one in widths if (high - low) / one < _BARS), _WIDTHS[-1])
    counts = Counter(floor(round(min(max(one, low), high) / width, 6)) for one in times)
    return {
        "title": f"Your last {len(times):,} results",
        "bars": [
            [figure(round(at * width, 2), event, True), counts[at]]
            for at in range(min(counts), max(counts) + 1)
        ],
        "spread": f"Half of the last {min(len(times), SPREAD_SOLVES)} lie between "
        f"{figure(first, event)} and {figure(third, event)}. Their standard deviation is {spread}.",
    }


def calendar(solves: Iterable[Solve], attempts: Iterable[Attempt]) -> list[tuple[int, int]]:
    """Solves and drills by the Unix second of their quarter hour, for the last half year of any."""
    moments = [when for solve in solves if (when := unix_time(solve.date))]
    moments += [datetime.fromisoformat(attempt.time).timestamp() for attempt in attempts]
    last = min(max(moments, default=0), time() + 86_400)
    counts = Counter(int(one // _QUARTER) for one in moments if last - _CALENDAR < one <= last)
    return sorted((quarter * _QUARTER, count) for quarter, count in counts.items())
