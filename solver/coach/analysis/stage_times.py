"""Where the seconds of many solves went: by stage, and by case."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from rubik.files.rows import Solve

from ...cases.catalog import case_set
from ...cases.last_layer import SETS
from ...cases.sets import OwnAlgorithms
from ...methods.known import CFOP
from ...methods.method import Split
from ...methods.played_cross import MOST_PAIRS
from ...solution import SKIP
from ..breakdown.breakdowns import ONE_LOOK, Breakdown, standard_moves

NAMES = tuple(stage.name for stage in CFOP.stages)
# How many of csTimer's phases make each stage, by the number of phases.
_PHASES = {4: (1, 1, 1, 1), 7: (1, 4, 1, 1), 9: (1, 4, 2, 2)}


class TimedSolve(NamedTuple):
    """A solve's place in its file, and its splits."""

    place: int
    splits: Sequence[Split]

    def of(self, stage: str) -> list[Split]:
        return [split for split in self.splits if split.name == stage]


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
    """Collects the CFOP solves that have timed moves, or else phase splits, by their places."""

    def __init__(self, own: OwnAlgorithms = ()) -> None:
        self.own = own
        self.solves: dict[int, Sequence[Split]] = {}
        self.phases: dict[int, Sequence[float]] = {}
        self.colors: dict[int, str] = {}
        self.unread = 0
        self._others: set[int] = set()  # by other methods
        self._late: dict[int, Sequence[Split]] = {}  # whose cross came after most of the pairs

    def add(self, place: int, solve: Solve, breakdown: Breakdown | None) -> None:
        if solve.dnf:
            return
        if breakdown and breakdown.method == CFOP.name and breakdown.splits[0].pairs <= MOST_PAIRS:
            self.solves[place] = breakdown.splits
            self.colors[place] = breakdown.color
            return
        self.unread += bool(solve.moves)
        if breakdown and breakdown.method == CFOP.name:
            self._late[place] = breakdown.splits
        elif breakdown:
            self._others.add(place)
        elif sizes := _PHASES.get(len(solve.splits)):
            phases = iter(solve.splits)
            self.phases[place] = [sum(next(phases) for _ in range(size)) for size in sizes]

    def settle(self, session: Sequence[int]) -> None:
        """In a session that is mostly of another method, the rest only look like CFOP."""
        alike = [place for place in session if place in self.solves]
        if len(self._others.intersection(session)) > len(alike):
            self.unread += len(alike)
            for place in alike:
                del self.solves[place], self.colors[place]

    def row(self, place: int) -> list[tuple[float, int | None, str | None]]:
        """One solve's stages: the seconds, and where they are known the moves and the case."""
        if not (splits := self.solves.get(place) or self._late.get(place)):
            return [(round(seconds, 3), None, None) for seconds in self.phases.get(place, ())]
        return [
            (
                round(sum([split.seconds for split in parts], 0.0), 3),
                sum(split.moves for split in parts),
                parts[0].case if parts else None,
            )
            for parts in map(TimedSolve(place, splits).of, NAMES)
        ]

    def timed(self, place: int) -> TimedSolve:
        """Held to the cuber's own algorithms."""
        return TimedSolve(place, [self._by_own(split) for split in self.solves[place]])

    def _by_own(self, split: Split) -> Split:
        if not (self.own and (cases := CFOP.stage(split.name).cases)):
            return split
        standard = standard_moves(case_set(cases.name, self.own), split.case)
        looks = split.looks if split.moves > standard + ONE_LOOK else 1
        return split._replace(standard=standard, looks=looks)

    def means(self) -> tuple[tuple[StageTime, ...], tuple[StageTime, ...]]:
        """Of the stages, and of the cases: OLL, PLL and then F2L, each with the slowest first.

        The stages' are from the timed moves, unless far more solves have only splits.
        """
        by_case = defaultdict[tuple[str, str | None], list[Split]](list)
        for splits in self.solves.values():
            for split in splits:
                by_case[split.name, split.case].append(split)
        cases = [
            _means(stage, case, splits, len(splits))
            for (stage, case), splits in by_case.items()
            if case not in (None, SKIP)
        ]
        cases.sort(key=lambda mean: ((*SETS, *NAMES).index(mean.stage), -mean.seconds))
        timed = len(self.solves)
        if len(self.phases) > timed * (1 if timed < 5 else 10):
            columns = zip(NAMES, zip(*self.phases.values(), strict=True), strict=True)
            stages = [
                StageTime(name, None, len(times), round(fmean(times), 3)) for name, times in columns
            ]
        else:
            stages = [
                _means(
                    name,
                    None,
                    [split for key in by_case if key[0] == name for split in by_case[key]],
                    timed,
                )
                for name in (NAMES if timed else ())
            ]
        return tuple(stages), tuple(cases)


def _means(stage: str, case: str | None, splits: Sequence[Split], solves: int) -> StageTime:
    seconds, pause = (
        sum([split.seconds for split in splits]),
        sum([split.pause for split in splits]),
    )
    moves, turns = (
        sum([split.moves for split in splits]),
        sum([split.turns - split.lead for split in splits]),
    )
    tps = round(turns / (seconds - pause), 2) if turns and seconds > pause else None
    means = round(seconds / solves, 3), round(pause / solves, 3), round(moves / solves, 2)
    return StageTime(stage, case, solves, *means, tps)
