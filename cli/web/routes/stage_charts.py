"""Progress's pictures of the stages: a solve, the average beside the goal's, and over time."""

from statistics import fmean

from rubik.solver.coach.analysis.reports import Analysis, Report
from rubik.solver.coach.analysis.stage_times import NAMES, StageTime
from rubik.solver.coach.breakdown.breakdowns import timed_replay
from rubik.solver.coach.breakdown.stops import BEFORE, stops_in
from rubik.solver.methods.known import stage_of
from rubik.solver.reports.results import clock

from ...actions.payloads import Payload
from .lists import listed_solve

_POINTS, _FEWEST = 30, 5  # of a line; solves for one point


def _part(name: str, seconds: float, stopped: float = 0) -> Payload:
    return {"name": stage_of(name).heading, "seconds": seconds, "stopped": stopped}


def average_bars(analysis: Analysis) -> list[Payload]:
    """The recent mean solve, and the same with each stage's gain taken off."""

    def at_goal(time: StageTime) -> Payload:
        gains = (advice for advice in analysis.advice if advice.stage == time.stage)
        saved = sum(advice.seconds for advice in gains if advice.kind == "pause")
        stopped = max(0, (time.stopped or 0) - saved)
        return _part(time.stage, max(stopped, time.seconds - (time.gain or 0)), stopped)

    now = [_part(time.stage, time.seconds, time.stopped or 0) for time in analysis.recent]
    if not now:
        return []
    aim = "At your goal" if analysis.recent[0].stage == NAMES[0] else "With practice"
    return [
        {"title": f"You: {clock(sum(time.seconds for time in analysis.recent))}", "parts": now},
        {"title": f"{aim}, by our estimate", "parts": list(map(at_goal, analysis.recent))},
    ]


def latest_solve(report: Report) -> Payload | None:
    """The latest with timed moves. Each stop has its place among the turns of the review."""
    times = report.stage_times
    timed = (result.place for result in reversed(report.results) if result.place in times.solves)
    if (place := next(timed, None)) is None:
        return None
    solve, splits = report.solves[place].solve, times.solves[place]
    if not (played := timed_replay(solve)) or not (replay := played[1]).times:
        return None
    rotated, stops = len(replay.upright().turns) - len(replay.turns), []
    for split in splits:
        stage = "a pair" if split.name == "f2l" else stage_of(split.name).title
        for stop in stops_in(split, times.gaps[place]):
            text = f"{stop.seconds:.1f} s {'before' if stop.place == BEFORE else 'in'} {stage}"
            since = replay.times[stop.position + 1] - stop.seconds
            stops.append(
                {
                    "text": text,
                    "since": since,
                    "seconds": stop.seconds,
                    "at": stop.position + rotated,
                }
            )
    return {
        "solve": listed_solve(solve),
        "parts": [_part(name, row[0]) for name, row in zip(NAMES, times.row(place), strict=True)],
        "stops": stops,
    }


def over_time(report: Report) -> list[Payload]:
    """Each stage's means, in runs of solves of one length, if there are a few such runs."""
    rows = list(filter(None, (report.stage_times.row(result.place) for result in report.results)))
    size = max(_FEWEST, -(-len(rows) // _POINTS))
    runs = [rows[at : at + size] for at in range(len(rows) % size, len(rows), size)]
    if len(runs) < 3:
        return []
    return [
        {
            "name": stage_of(name).heading,
            "means": [fmean(row[at][0] for row in run) for run in runs],
        }
        for at, name in enumerate(NAMES)
    ]
