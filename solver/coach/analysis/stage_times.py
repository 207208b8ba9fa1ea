"""Where the seconds of many solves went: by stage, and by case."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean, mode
from typing import NamedTuple

from rubik.files.rows import Solve

from ...cases.catalog import set_with
from ...cases.last_layer import SETS
from ...cases.sets import OwnAlgorithms
from ...methods.known import CFOP, framed
from ...methods.method import Split
from ...methods.played_cross import MOST_PAIRS
from ..breakdown.breakdowns import ONE_LOOK, Breakdown, standard_moves
from ..breakdown.stops import long_gaps, usual_gap
from .session_kinds import SessionKind

NAMES = tuple(stage.name for stage in CFOP.stages)
# How many of csTimer's phases make each stage, by the number of phases.
_TOGETHER, _SAMPLED = 200, 60  # solves that share a usual gap, and that it is taken from
_PHASES = {4: (1, 1, 1, 1), 7: (1, 4, 1, 1), 9: (1, 4, 2, 2)}
_Row = tuple[float, ...]  # a split's figures


class TimedSolve(NamedTuple):
    """A solve's place in its file, and its splits, and its cuber's usual gap at the time."""

    place: int
    splits: Sequence[Split]
    gap: float = 0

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
    """Turns a second, between stops."""
    margin: float | None = None
    gain: float | None = None
    """Its share of the gap to the goal."""
    stopped: float | None = None
    stops: float | None = None


class StageTimes:
    """Collects the CFOP solves that have timed moves, or else phase splits, by their places."""

    def __init__(self, own: OwnAlgorithms = ()) -> None:
        self.own = own
        self.solves: dict[int, Sequence[Split]] = {}
        self.phases: dict[int, Sequence[float]] = {}
        self.colors: dict[int, str] = {}
        self.unread = 0
        self.gaps: dict[int, float] = {}
        self.framed: dict[int, Sequence[Split]] = {}  # by Roux or ZZ, in a session of that
        self._methods: dict[int, str] = {}
        self._late: dict[int, Sequence[Split]] = {}  # whose cross came after most of the pairs

    def add(self, place: int, solve: Solve, breakdown: Breakdown | None) -> None:
        if solve.dnf:
            return
        if breakdown:
            self._methods[place] = breakdown.method
        if breakdown and breakdown.method == CFOP.name and breakdown.splits[0].pairs <= MOST_PAIRS:
            self.solves[place] = breakdown.splits
            self.colors[place] = breakdown.color
            return
        self.unread += bool(solve.moves)
        if breakdown and breakdown.method in framed():
            self.framed[place] = breakdown.splits
        if breakdown and breakdown.method == CFOP.name:
            self._late[place] = breakdown.splits
        elif not breakdown and (sizes := _PHASES.get(len(solve.splits))):
            phases = iter(solve.splits)
            self.phases[place] = [sum(next(phases) for _ in range(size)) for size in sizes]

    def method_of(self, session: Sequence[int]) -> str | None:
        """That of most of its latest timed solves."""
        used = [self._methods[place] for place in session if place in self._methods]
        return mode(used[-_TOGETHER:]) if used else None

    def settle(self, session: Sequence[int], kind: SessionKind) -> None:
        """Find a session's usual gaps; or drop its solves, if they only look like CFOP's."""
        timed = [place for place in session if place in self.solves]
        for place in (place for place in session if place in self.framed):
            if kind.is_for_speed and self._methods[place] == kind.method:
                self.unread -= 1
            else:
                del self.framed[place]
        if not kind.is_coached:
            self.unread += len(timed)
            for place in session:
                for kept in (self.solves, self.colors, self.phases, self._late):
                    kept.pop(place, None)
            return
        for end in range(len(timed), 0, -_TOGETHER):
            together = timed[max(0, end - _TOGETHER) : end]
            sample = together[:: 1 + len(together) // _SAMPLED]
            gap = usual_gap(split for place in sample for split in self.solves[place])
            self.gaps |= dict.fromkeys(together, gap)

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
        return TimedSolve(
            place, [self._by_own(split) for split in self.solves[place]], self.gaps.get(place, 0)
        )

    def _by_own(self, split: Split) -> Split:
        if not (self.own and (standard := standard_moves(split, self.own))):
            return split
        looks = split.looks if split.moves > standard + ONE_LOOK else 1
        return split._replace(standard=standard, looks=looks)

    def means(self) -> tuple[tuple[StageTime, ...], tuple[StageTime, ...]]:
        """Of the stages, and of the cases: OLL, PLL and then F2L, each with the slowest first.

        The stages' are from the timed moves, unless far more solves have only splits.
        """
        by_case = defaultdict[tuple[str, str | None], list[_Row]](list)
        for place, splits in self.solves.items():
            usual = self.gaps.get(place, 0)
            for split in splits:
                by_case[split.name, split.case].append(_row(split, usual))
        cases = [
            _means(stage, case, rows, len(rows))
            for (stage, case), rows in by_case.items()
            if case and set_with(stage, case)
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
                    [row for key in by_case if key[0] == name for row in by_case[key]],
                    timed,
                )
                for name in (NAMES if timed else ())
            ]
        return tuple(stages), tuple(cases)


def stage_mean(stage: str, splits: Sequence[Split], usual: float) -> StageTime:
    """Of a stage that a solve has once."""
    return _means(stage, None, [_row(split, usual) for split in splits], len(splits))


def _row(split: Split, usual: float) -> _Row:
    stops = len(gaps := long_gaps(split, usual))
    lost = (sum(gaps) - usual * stops) / 1000
    return split.seconds, split.pause, split.moves, split.turns, lost, stops


def _means(stage: str, case: str | None, rows: Sequence[_Row], solves: int) -> StageTime:
    totals = map(fsum, zip(*rows, strict=True)) if rows else [0] * 6
    seconds, pause, moves, turns, lost, stops = (total / solves for total in totals)
    tps = round(turns / (seconds - lost), 2) if turns and seconds > lost else None
    means = round(seconds, 3), round(pause, 3), round(moves, 2)
    return StageTime(
        stage, case, solves, *means, tps, stopped=round(lost, 3), stops=round(stops, 2)
    )
