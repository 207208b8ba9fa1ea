"""A session of Roux or ZZ, held to its own better solves and to published move counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode
from typing import NamedTuple

from ...methods.known import framed
from ...methods.method import MethodStage, Split
from ..breakdown.stops import usual_gap
from .profiles import RECENT
from .reports import Report
from .stage_times import StageTime, stage_mean

_FEWEST = 12  # solves, for the fastest third of them to be a measure
_STOPS = 1 / 3  # of a stage's stops, that practice is taken to save while there are fewer solves
_SLACK = 1.15  # of the published moves, which nobody is asked to beat


class OwnStage(NamedTuple):
    """A stage's means, and the seconds that fewer stops and fewer moves would gain in it."""

    stage: MethodStage
    time: StageTime
    better: StageTime | None
    by_stops: float
    by_moves: float


def own_stages(report: Report) -> list[OwnStage]:
    """Of the latest timed solves in the session that advice is about; none for CFOP."""
    times = report.stage_times.framed
    solves = [times[one.place] for one in report.results if one.place in times][-RECENT:]
    if not solves or report.kind.method not in framed():
        return []
    return list(_stages(report.kind.method, solves))


def _stages(method: str, solves: list[Sequence[Split]]) -> Iterator[OwnStage]:
    gap = usual_gap(split for solve in solves for split in solve)
    solves = sorted(solves, key=lambda solve: sum(split.seconds for split in solve))
    for splits in zip(*solves, strict=True):
        stage = framed()[method].stage(mode(split.name for split in splits))
        time = stage_mean(stage.name, splits, gap)
        fastest = splits[: len(splits) // 3]
        better = stage_mean(stage.name, fastest, gap) if len(splits) >= _FEWEST else None
        stopped, moves = time.stopped or 0, time.moves or 0
        by_stops = max(0, stopped - (better.stopped or 0)) if better else _STOPS * stopped
        spare = max(0, moves - _SLACK * stage.usual) if stage.usual else 0
        by_moves = spare and spare * (time.seconds - stopped) / moves
        time = replace(time, gain=round(by_stops + by_moves, 2))
        yield OwnStage(stage, time, better, by_stops, by_moves)
