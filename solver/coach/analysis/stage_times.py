"""Where the seconds of many solves went: by stage, and by case."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappush, heappushpop
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.files.rows import Solve
from rubik.geometry.colors import COLORS
from rubik.moves import MAX_SOLVE, length
from rubik.reading.notation import parse

from ...cases.catalog import case_set
from ...cases.last_layer import SETS
from ...cases.stages import STAGES
from ...solution import SKIP
from ..review.crosses import MOST_PAIRS, cross_distance, finished_cross, on_its_color, swapped_cross
from ..review.looks import looks_of
from ..review.merges import split_merges
from ..review.replay import Replay
from ..review.splits import Split, Timing, splits, timing
from ..review.waste import spins, waste

NAMES = tuple(stage.name for stage in STAGES)
# Of one solve, for each stage: its seconds, and where they are known its moves and its case.
Breakdown = tuple[tuple[float, int | None, str | None], ...]
# How many of csTimer's phases make each stage, by the number of phases.
_PHASES = {4: (1, 1, 1, 1), 7: (1, 4, 1, 1), 9: (1, 4, 2, 2)}
_ONE_LOOK = 3  # moves that a last layer may take over its algorithm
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
    standard: int  # the moves of its case's algorithm; for the cross, the optimum without pairs
    place: int  # of its solve
    start: int  # in that solve's replay
    end: int
    hitch: float  # how much its longest wait between two turns stands out
    wasted: int  # turns of the top
    spins: int
    looks: int  # of a last layer that took long

    @property
    def between(self) -> float:
        """The wait for a second look."""
        return self.hitch if self.looks > 1 else 0.0

    @property
    def wait(self) -> float:
        """The pause, less one turn of the top and the first move. A cross pauses within."""
        if not self.start:
            return self.pause + self.hitch
        rest = (self.seconds - self.pause - self.between) / max(1, self.turns - self.lead)
        return max(0.0, self.pause - min(2, self.lead) * rest)


TimedSolve = dict[str, list[TimedStage]]  # by the stages' names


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
    margin: float | None = None
    gain: float | None = None
    """Its share of the gap to the goal."""


class StageTimes:
    """Collects the solves that have timed moves, or else phase splits."""

    def __init__(self) -> None:
        self.steps: dict[str, list[TimedStage]] = {stage: [] for stage in NAMES}
        self.solves: dict[int, TimedSolve] = {}  # by their places
        self.phases: dict[int, Sequence[float]] = {}
        self.colors, self.unread = Counter[str](), 0
        self.pauses: dict[str, list[Pause]] = defaultdict(list)

    @property
    def timed(self) -> int:
        return len(self.steps["cross"])

    def add(self, place: int, cube: Cube, solve: Solve) -> Breakdown:
        """Returns the solve's own stages, if it has any."""
        if solve.dnf:
            return ()
        if solve.moves and (steps := self._add_moves(place, cube, solve.moves)):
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
        self.phases[place] = [sum(next(phases) for _ in range(size)) for size in sizes]
        return tuple((round(seconds, 3), None, None) for seconds in self.phases[place])

    def _add_moves(self, place: int, cube: Cube, moves: str) -> TimedSolve | None:
        """Their stages, if they are a timed CFOP solve of this cube."""
        if not (replay := timed_replay(cube, moves)):
            return None
        cross = finished_cross(replay)
        if len((cross := swapped_cross(replay, cross) or cross).slots) > MOST_PAIRS:
            return None
        self.colors[replay.color] += 1
        own = self.solves[place] = {name: list[TimedStage]() for name in NAMES}
        for split in splits(replay, cross):
            if timed := timing(replay, split):
                own[split.name].append(step := _step(place, replay, split, timed))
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

    def longest_pauses(self, stage: str) -> list[Pause]:
        return sorted(self.pauses[stage], key=lambda one: -one.seconds)

    def stages(self) -> tuple[StageTime, ...]:
        """From the timed moves, unless far more solves have only splits."""
        if self.timed and not self.uses_phases:
            return tuple(_means(stage, None, self.steps[stage], self.timed) for stage in NAMES)
        columns = zip(NAMES, zip(*self.phases.values(), strict=True), strict=False)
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


def timed_replay(cube: Cube, moves: str) -> Replay | None:
    """On its cross's color; None unless the moves are timed, and solve the cube."""
    try:
        turns = parse(moves, MAX_SOLVE)
    except InputError:
        return None
    replay = Replay(cube, turns)
    if not replay.times or not replay.ends_solved:
        return None
    return split_merges(on_its_color(replay, COLORS))


@cache
def _standard(stage: str, case: str | None) -> int:
    return length(case_set(stage).algorithms[case][0]) if case and case != SKIP else 0


def _step(place: int, replay: Replay, split: Split, timed: Timing) -> TimedStage:
    name, start, end, case = split[:4]
    count, pairs = replay.length(start, end), len(split.after) - len(split.before)
    standard = cross_distance(replay, 0) if name == "cross" else _standard(name, case)
    is_long = name in SETS and count > standard + _ONE_LOOK
    times = (replay.times or [])[end - timed.turns + timed.lead : end + 1]
    *gaps, longest = sorted(later - one for one, later in pairwise(times)) or [0.0]
    hitch = max(0.0, longest - 2 * fmean(gaps)) if gaps else 0.0
    turns, wasted, *_ = waste(replay, split)
    habits = hitch, wasted, spins(turns), len(looks_of(replay, split)) if is_long else 1
    return TimedStage(case, *timed[1:], count, pairs, standard, place, start, end, *habits)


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
