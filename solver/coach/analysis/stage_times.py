"""Where the seconds of many solves went: by stage, and by last-layer case."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappush, heappushpop
from statistics import fmean
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.files.rows import DNF, Record
from rubik.geometry.colors import COLORS
from rubik.reading.notation import parse

from ...solution import SKIP
from ..review.crosses import MOST_PAIRS, cross_color, cross_distance, finished_cross, swapped_cross
from ..review.inputs import MAX_TURNS
from ..review.merges import split_merges
from ..review.replay import Replay
from ..review.splits import splits, timing

STAGES = ("cross", "f2l", "oll", "pll")
# How many of csTimer's phases make each stage, by the number of phases.
_PHASES = {4: (1, 1, 1, 1), 7: (1, 4, 1, 1), 9: (1, 4, 2, 2)}
_KEPT = 20  # of the longest pauses, for each stage


class TimedStage(NamedTuple):
    """The cross, a pair, OLL or PLL of one timed solve."""

    case: str | None
    seconds: float
    pause: float
    lead: int
    turns: int
    moves: int
    pairs: int  # that it solved
    least: int  # for the cross: the optimum without pairs


class Pause(NamedTuple):
    """A position at which the cuber paused."""

    seconds: float
    stage: str
    color: str
    case: str | None
    colors: str  # the cube's stickers


@dataclass(frozen=True)
class StageTime:
    """The means for a solve's stage, or for one of its cases. Phase splits give only seconds."""

    stage: str
    case: str | None
    solves: int
    seconds: float
    pause: float | None = None
    moves: float | None = None
    tps: float | None = None
    """Turns a second, outside the pause."""


class StageTimes:
    """Collects the solves that have timed moves, or else phase splits."""

    def __init__(self) -> None:
        self.steps: dict[str, list[TimedStage]] = {stage: [] for stage in STAGES}
        self.phases: list[Sequence[float]] = []
        self.colors, self.unread = Counter[str](), 0
        self.pauses: dict[str, list[Pause]] = defaultdict(list)

    @property
    def timed(self) -> int:
        return len(self.steps["cross"])

    def add(self, cube: Cube, record: Record) -> None:
        if record.penalty == DNF or (record.moves and self._add_moves(cube, record.moves)):
            return
        self.unread += bool(record.moves)
        if sizes := _PHASES.get(len(record.splits)):
            phases = iter(record.splits)
            self.phases.append([sum(next(phases) for _ in range(size)) for size in sizes])

    def _add_moves(self, cube: Cube, moves: str) -> bool:
        """Whether they are a timed CFOP solve of this cube."""
        try:
            turns = parse(moves)
        except InputError:
            return False
        if (
            len(turns) > MAX_TURNS
            or not (replay := Replay(cube, turns)).times
            or not replay.ends_solved
        ):
            return False
        color = cross_color(replay, COLORS)
        replay = split_merges(replay, color)
        cross = finished_cross(replay, color)
        if len((cross := swapped_cross(replay, cross) or cross).slots) > MOST_PAIRS:
            return False
        self.colors[color] += 1
        for split in splits(replay, cross):
            if timed := timing(replay, color, split):
                count, pairs = (
                    replay.length(split.start, split.end),
                    len(split.after) - len(split.before),
                )
                least = cross_distance(replay, 0, color) if split.name == "cross" else 0
                self.steps[split.name].append(
                    TimedStage(split.case, *timed[1:], count, pairs, least)
                )
                longest = self.pauses[split.name]
                is_long = len(longest) < _KEPT or timed.pause > longest[0].seconds
                if (
                    split.name != "cross"
                    and split.case != SKIP
                    and is_long
                    and replay.stands(split.start, color)
                ):
                    pause = Pause(
                        timed.pause,
                        split.name,
                        color,
                        split.case,
                        replay.unrotated(split.start).colors,
                    )
                    (heappush if len(longest) < _KEPT else heappushpop)(longest, pause)
        return True

    def stages(self) -> tuple[StageTime, ...]:
        """From the timed moves, unless far more solves have only splits."""
        if self.timed and not self.uses_phases:
            return tuple(_means(stage, None, self.steps[stage], self.timed) for stage in STAGES)
        columns = zip(STAGES, zip(*self.phases, strict=True), strict=False)
        return tuple(
            StageTime(stage, None, len(times), round(fmean(times), 3)) for stage, times in columns
        )

    @property
    def uses_phases(self) -> bool:
        return len(self.phases) > self.timed * (1 if self.timed < 5 else 10)

    def by_case(self, stage: str) -> dict[str, list[TimedStage]]:
        cases = defaultdict(list)
        for step in self.steps[stage]:
            if step.case and step.case != SKIP:
                cases[step.case].append(step)
        return cases

    def cases(self) -> tuple[StageTime, ...]:
        """OLL, then PLL, each with the slowest first."""
        return tuple(
            mean
            for stage in ("oll", "pll")
            for mean in sorted(
                (
                    _means(stage, case, steps, len(steps))
                    for case, steps in self.by_case(stage).items()
                ),
                key=lambda one: -one.seconds,
            )
        )


def _means(stage: str, case: str | None, steps: Sequence[TimedStage], solves: int) -> StageTime:
    seconds, pause, moves = (
        sum(getattr(one, name) for one in steps) for name in ("seconds", "pause", "moves")
    )
    turns = sum(one.turns - one.lead for one in steps)
    tps = round(turns / (seconds - pause), 2) if turns and seconds > pause else None
    return StageTime(
        stage,
        case,
        solves,
        round(seconds / solves, 3),
        round(pause / solves, 3),
        round(moves / solves, 2),
        tps,
    )
