"""Where the seconds of many solves went: by stage, and by case."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappush, heappushpop
from statistics import fmean
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.files.rows import Solve
from rubik.geometry.colors import COLORS
from rubik.reading.notation import parse

from ...cases.last_layer import SETS
from ...cases.stages import STAGES
from ...solution import SKIP
from ..review.crosses import MOST_PAIRS, cross_distance, finished_cross, on_its_color, swapped_cross
from ..review.inputs import MAX_TURNS
from ..review.merges import split_merges
from ..review.replay import Replay
from ..review.splits import Split, splits, timing

NAMES = tuple(stage.name for stage in STAGES)
# Of one solve, for each stage: its seconds, and where they are known its moves and its case.
Breakdown = tuple[tuple[float, int | None, str | None], ...]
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
    colors: str  # the cube's stickers
    case: str | None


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
        self.steps: dict[str, list[TimedStage]] = {stage: [] for stage in NAMES}
        self.phases: list[Sequence[float]] = []
        self.colors, self.unread = Counter[str](), 0
        self.pauses: dict[str, list[Pause]] = defaultdict(list)

    @property
    def timed(self) -> int:
        return len(self.steps["cross"])

    def add(self, cube: Cube, solve: Solve) -> Breakdown:
        """Returns the solve's own stages, if it has any."""
        if solve.dnf:
            return ()
        if solve.moves and (steps := self._add_moves(cube, solve.moves)):
            return tuple(
                (
                    round(sum(one.seconds for one in own), 3),
                    sum(one.moves for one in own),
                    own[0].case,
                )
                if (own := steps[name])
                else (0.0, 0, None)
                for name in NAMES
            )
        self.unread += bool(solve.moves)
        if not (sizes := _PHASES.get(len(solve.splits))):
            return ()
        phases = iter(solve.splits)
        self.phases.append([sum(next(phases) for _ in range(size)) for size in sizes])
        return tuple((round(seconds, 3), None, None) for seconds in self.phases[-1])

    def _add_moves(self, cube: Cube, moves: str) -> dict[str, list[TimedStage]] | None:
        """Their stages, if they are a timed CFOP solve of this cube."""
        try:
            turns = parse(moves)
        except InputError:
            return None
        replay = Replay(cube, turns[:MAX_TURNS])
        if len(turns) > MAX_TURNS or not replay.times or not replay.ends_solved:
            return None
        replay = split_merges(on_its_color(replay, COLORS))
        cross = finished_cross(replay)
        if len((cross := swapped_cross(replay, cross) or cross).slots) > MOST_PAIRS:
            return None
        self.colors[replay.color] += 1
        own = defaultdict(list)
        for split in splits(replay, cross):
            if timed := timing(replay, split):
                count = replay.length(split.start, split.end)
                pairs = len(split.after) - len(split.before)
                least = cross_distance(replay, 0) if split.name == "cross" else 0
                own[split.name].append(
                    step := TimedStage(split.case, *timed[1:], count, pairs, least)
                )
                self.steps[split.name].append(step)
                self._add_pause(replay, split, timed.pause)
        return own

    def _add_pause(self, replay: Replay, split: Split, seconds: float) -> None:
        longest = self.pauses[split.name]
        is_long = len(longest) < _KEPT or seconds > longest[0].seconds
        if split.name != "cross" and split.case != SKIP and is_long and replay.stands(split.start):
            colors = replay.unrotated(split.start).colors
            pause = Pause(seconds, split.name, replay.color, colors, split.case)
            (heappush if len(longest) < _KEPT else heappushpop)(longest, pause)

    def stages(self) -> tuple[StageTime, ...]:
        """From the timed moves, unless far more solves have only splits."""
        if self.timed and not self.uses_phases:
            return tuple(_means(stage, None, self.steps[stage], self.timed) for stage in NAMES)
        columns = zip(NAMES, zip(*self.phases, strict=True), strict=False)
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
        """OLL, PLL and then F2L, each with the slowest first."""
        return tuple(
            mean
            for stage in (*SETS, "f2l")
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
