"""What a timer's history says about its owner's solves."""

import os
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from statistics import median
from typing import NamedTuple, cast

from rubik import Cube, InputError
from rubik.errors import printable, quote
from rubik.files import Progress, Row, Skipped, read_rows
from rubik.files.lines import check_size
from rubik.files.puzzles import session_name
from rubik.files.rows import GUESS
from rubik.geometry.colors import COLORS, read_colors

from ...cross.solving import solve_cross, solve_crosses
from ...errors import listed
from ...solution import Solution
from ..history.averages import DNF_TIME
from .advice import Advice, advise
from .packed_solves import Solve, Solves
from .sessions import Session, SessionTimes
from .stage_times import StageTime, StageTimes

SHORT = 5  # moves; about three crosses in ten are this short
_BATCH = 200  # rows
_LOOKS = 10
_NEIGHBORS = 25  # solves on each side that say what was usual at the time
_PROBLEMS = 5  # bad rows to quote


@dataclass(frozen=True)
class SlowSolve:
    """A solve that was slow although its cross was short."""

    session: str
    number: int | None
    scramble: str
    seconds: float
    usual: float
    cross: str
    length: int
    solution: str


@dataclass(frozen=True)
class Analysis:
    """The fields of `rubik analyze --json`; notes/coach-data.md describes them."""

    solves: int
    skipped: int
    skipped_reasons: dict[str, int]
    warnings: tuple[str, ...]
    cross: str
    distribution: tuple[int, ...]
    mean_cross: dict[str, float]
    saved: dict[str, float]
    sessions: tuple[Session, ...]
    worth_a_look: tuple[SlowSolve, ...]
    stages: tuple[StageTime, ...] = ()
    cases: tuple[StageTime, ...] = ()
    advice: tuple[Advice, ...] = ()


class Export(NamedTuple):
    """An analysis, and what it was made from."""

    analysis: Analysis
    solves: Solves
    sessions: dict[str, SessionTimes]
    stage_times: StageTimes

    @property
    def drill_color(self) -> str:
        """The cross color for the drills that follow its advice."""
        return _main_color(self.stage_times, read_colors(self.analysis.cross))


def analyze(
    path: str | os.PathLike[str], cross: str = "white", session: str | int | None = None
) -> Analysis:
    """Analyze a timer's export or a list, for a cuber who solves on the colors that `cross` lists.

    Raises InputError if the file has no solve to analyze, and OSError if it cannot be opened.
    """
    with open(path, "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return analyze_stream(lambda: file.read(1 << 16), cross, session, os.fspath(path)).analysis


def analyze_stream(
    read: Callable[[], bytes],
    cross: str,
    session: str | int | None,
    path: str | None = None,
    progress: Progress = None,
) -> Export:
    """As `analyze`, from a function that returns a file's next bytes. Drills name its `path`."""
    colors = read_colors(listed("cross", cross))
    own = [COLORS.index(color) for color in colors]
    solves, reasons, warnings = Solves(), Counter[str](), list[str]()
    groups, kinds = defaultdict[str, SessionTimes](SessionTimes), Counter[bytes]()
    times = StageTimes()
    for row, lengths in _with_crosses(_chosen(read, session, progress)):
        if isinstance(row, Skipped):
            if not row.is_remark:
                reasons[row.reason] += 1
            if row.reason == GUESS:
                warnings.append(row.detail)
            if row.is_error and len(warnings) < _PROBLEMS:
                warnings.append(f"{row.where}: {row.detail.splitlines()[0]}")
            continue
        cube = row.start.cube
        record = row.record if row.record.number else row.record._replace(number=row.line)
        text = row.start.scramble or cube.colors
        solve = Solve(record, text, lengths, min([lengths[at] for at in own]))
        groups[record.session].add(len(solves), solve)
        solves.append(solve)
        kinds[lengths] += 1
        times.add(cube, record)
    if not solves:
        why = "".join(f"; {count:,} skipped as {reason}" for reason, count in reasons.items())
        raise InputError("\n  ".join([f"found no 3x3x3 solve{why}", *warnings]))

    def mean_of(indexes: Sequence[int]) -> float:
        return sum(n * min([one[at] for at in indexes]) for one, n in kinds.items()) / len(solves)

    counts, now, best = Counter[int](), mean_of(own), mean_of(range(6))
    for lengths, count in kinds.items():
        counts[min([lengths[at] for at in own])] += count
    opposites = [*own, *(at ^ 1 for at in own)]
    for group in groups.values():
        group.put_in_order()
    if times.unread:
        warnings.append(
            f"left out of the stages: {times.unread:,} whose moves are not a timed CFOP solve"
        )
    source = f" --from {shlex.quote(path)}" if path else ""
    source += f" --session {shlex.quote(str(session))}" if path and session is not None else ""
    analysis = Analysis(
        solves=len(solves),
        skipped=reasons.total(),
        skipped_reasons=dict(reasons),
        warnings=tuple(warnings),
        cross="any" if len(colors) == len(COLORS) else ",".join(colors),
        distribution=tuple(counts[length] for length in range(9)),
        mean_cross={color: mean_of([at]) for at, color in enumerate(COLORS)} | {"any": best},
        saved={"opposite": now - mean_of(opposites), "any": now - best},
        sessions=tuple(group.summary(name) for name, group in groups.items()),
        worth_a_look=_slow_solves(solves, list(groups.values()), cross),
        stages=times.stages(),
        cases=times.cases(),
        advice=advise(times, _main_color(times, colors), source),
    )
    return Export(analysis, solves, dict(groups), times)


def _main_color(times: StageTimes, colors: Sequence[str]) -> str:
    """The color to drill: that of most timed solves, or else the first of those given."""
    return max(times.colors, key=times.colors.__getitem__, default=colors[0])


def _with_crosses(rows: Iterator[Row | Skipped]) -> Iterator[tuple[Row | Skipped, bytes]]:
    """Each row with the optimal length of each color's cross."""
    while batch := list(islice(rows, _BATCH)):
        cubes = [row.start.cube for row in batch if isinstance(row, Row)]
        crosses = zip(*(solve_crosses(cubes, color) for color in COLORS), strict=True)
        for row in batch:
            solutions = cast(tuple[Solution], next(crosses)) if isinstance(row, Row) else ()
            yield row, bytes([one.length for one in solutions])


def _chosen(
    read: Callable[[], bytes], session: str | int | None, progress: Progress
) -> Iterator[Row | Skipped]:
    """The rows of one session, or of all."""
    size, names = 0, dict[str, None]()

    def limited() -> bytes:
        nonlocal size
        size += len(data := read())
        check_size(size)
        return data

    wanted = None if session is None else session_name(str(session).strip()).casefold()
    for row in read_rows(limited, strict=True, progress=progress):
        name = row.session if isinstance(row, Skipped) else row.record.session
        names[name] = None
        if wanted in (None, name.casefold()) or (isinstance(row, Skipped) and row.is_remark):
            yield row
    if wanted is not None and wanted not in map(str.casefold, names):
        known = ", ".join(printable(name[:40]) for name in list(filter(None, names))[:40])
        choice = f"it has: {known}" if known else "it has no sessions"
        raise InputError(f"there is no session {quote(str(session))} in the file; {choice}")


def _slow_solves(
    solves: Solves, groups: Sequence[SessionTimes], cross: str
) -> tuple[SlowSolve, ...]:
    """Ranked by how much slower than usual they were, weighted by how short the cross was."""

    def candidates() -> Iterator[tuple[float, int, float, float]]:
        for group in groups:
            for at, (length, seconds) in enumerate(zip(group.lengths, group.seconds, strict=True)):
                if 0 < length <= SHORT and seconds != DNF_TIME:
                    near = group.seconds[max(0, at - _NEIGHBORS) : at + _NEIGHBORS + 1]
                    usual = median([time for time in near if time != DNF_TIME])
                    if seconds > usual:
                        weight = (seconds / usual - 1) * (SHORT + 2 - length)
                        yield weight, group.places[at], seconds, usual

    slow = []
    for _, place, seconds, usual in nlargest(_LOOKS, candidates(), key=lambda one: one[0]):
        solve = solves[place]
        best = solve_cross(Cube.from_scramble(solve.scramble), cross)
        where = solve.record.session, solve.record.number, solve.scramble
        slow.append(SlowSolve(*where, seconds, usual, str(best.cross), best.length, str(best)))
    return tuple(slow)
