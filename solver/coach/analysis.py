"""What a timer's history says about its owner's crosses."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from statistics import fmean, median
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.colors import COLORS, read_colors
from rubik.errors import printable, quote
from rubik.files import MAX_EXPORT, Row, Skipped, read_rows
from rubik.files.rows import DNF, TITLE, Record

from .. import kernel
from ..cross import solve_cross
from ..frames import frames_of
from ..slots import goal_for
from . import estimates

SHORT = 5  # moves; about three crosses in ten are this short
_LOOKS = 10
_NEIGHBORS = 25  # solves on each side that say what was usual at the time
_PROBLEMS = 5  # bad rows to quote


class Solve(NamedTuple):
    """One 3x3x3 solve, with its optimal cross length in each of COLORS and for the cuber."""

    record: Record
    scramble: str
    lengths: bytes
    length: int


@dataclass(frozen=True)
class TimeAtLength:
    """The solves of one session whose optimal cross has one length."""

    length: int
    count: int
    """Those with a time that counts."""
    dnfs: int
    mean: float | None
    margin: float | None


@dataclass(frozen=True)
class Session:
    """A session, category or event: solves whose times can be compared."""

    name: str
    solves: int
    dnfs: int
    times: tuple[TimeAtLength, ...]
    seconds_per_move: float | None
    margin: float | None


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
    _rows: Sequence[Solve] = field(repr=False, compare=False)


def analyze(
    path: str | os.PathLike[str], cross: str = "white", session: str | int | None = None
) -> Analysis:
    """Analyze a timer's export or a list, for a cuber who solves on the colors that `cross` lists.

    Raises InputError if the file has no solve to analyze, and OSError if it cannot be opened.
    """
    with open(path, "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return analyze_stream(lambda: file.read(1 << 16), cross, session)


def check_size(size: int) -> None:
    """Raise InputError for more bytes than can be analyzed."""
    if size > MAX_EXPORT:
        raise InputError(f"the file is too large to analyze: the limit is {MAX_EXPORT // 10**6} MB")


def analyze_stream(read: Callable[[], bytes], cross: str, session: str | int | None) -> Analysis:
    """As `analyze`, from a function that returns a file's next bytes."""
    colors = read_colors(cross)
    own = [COLORS.index(color) for color in colors]
    solves, reasons, warnings = [], Counter[str](), list[str]()
    goal = goal_for()
    for row in _chosen(read, session):
        if isinstance(row, Skipped):
            reasons[row.reason] += row.reason != TITLE
            if row.is_error and len(warnings) < _PROBLEMS:
                warnings.append(f"{row.where}: {row.detail.splitlines()[0]}")
            continue
        cube = row.start.cube
        lengths = bytes(
            [kernel.distance(goal, f.state(cube._position)) for f in frames_of(cube, "any")]
        )
        record = row.record if row.record.number else row.record._replace(number=row.line)
        text = row.start.scramble or cube.colors
        solves.append(Solve(record, text, lengths, min([lengths[at] for at in own])))
    reasons = +reasons
    if not solves:
        why = "".join(f"; {count:,} skipped as {reason}" for reason, count in reasons.items())
        raise InputError("\n  ".join([f"found no 3x3x3 solve{why}", *warnings]))
    if not solves[0].record.names_puzzle:
        warnings.append("the file names no puzzle, so every scramble is taken for a 3x3x3 one")

    def mean_of(indexes: Sequence[int]) -> float:
        return fmean([min([solve.lengths[at] for at in indexes]) for solve in solves])

    groups = defaultdict(list)
    for solve in solves:
        groups[solve.record.session].append(solve)
    counts, now, best = Counter(solve.length for solve in solves), mean_of(own), mean_of(range(6))
    opposites = [*own, *(at ^ 1 for at in own)]
    return Analysis(
        solves=len(solves),
        skipped=reasons.total(),
        skipped_reasons=dict(reasons),
        warnings=tuple(warnings),
        cross="any" if len(colors) == len(COLORS) else ",".join(colors),
        distribution=tuple(counts[length] for length in range(9)),
        mean_cross={color: mean_of([at]) for at, color in enumerate(COLORS)} | {"any": best},
        saved={"opposite": now - mean_of(opposites), "any": now - best},
        sessions=tuple(_session(name, group) for name, group in groups.items()),
        worth_a_look=_slow_solves(list(groups.values()), cross),
        _rows=solves,
    )


def _chosen(read: Callable[[], bytes], session: str | int | None) -> Iterator[Row | Skipped]:
    """The rows of one session, or of all."""
    size, names = 0, dict[str, None]()

    def limited() -> bytes:
        nonlocal size
        size += len(data := read())
        check_size(size)
        return data

    wanted = None if session is None else str(session).strip().casefold()
    for row in read_rows(limited):
        name = row.session if isinstance(row, Skipped) else row.record.session
        names[name] = None
        if wanted in (None, name.casefold()):
            yield row
    if wanted is not None and wanted not in map(str.casefold, names):
        known = ", ".join(printable(name[:40]) for name in list(filter(None, names))[:40])
        choice = f"it has: {known}" if known else "it has no sessions"
        raise InputError(f"there is no session {quote(str(session))} in the file; {choice}")


def _timed(solves: Sequence[Solve]) -> list[tuple[Solve, float]]:
    """The solves whose times count: a DNF's does not."""
    return [
        (one, time) for one in solves if (time := one.record.seconds) and one.record.penalty != DNF
    ]


def _session(name: str, solves: Sequence[Solve]) -> Session:
    timed, times = _timed(solves), defaultdict[int, list[float]](list)
    for solve, seconds in timed:
        times[solve.length].append(seconds)
    dnfs = Counter(solve.length for solve in solves if solve.record.penalty == DNF)
    rows = tuple(
        TimeAtLength(length, len(times[length]), dnfs[length], *estimates.mean(times[length]))
        for length in sorted({*times, *dnfs})
    )
    slope = estimates.slope([solve.length for solve, _ in timed], [time for _, time in timed])
    return Session(name, len(solves), dnfs.total(), rows, *slope)


def _slow_solves(groups: Sequence[Sequence[Solve]], cross: str) -> tuple[SlowSolve, ...]:
    """Ranked by how much slower than usual they were, weighted by how short the cross was."""

    def candidates() -> Iterator[tuple[float, Solve, float, float]]:
        for timed in map(_timed, groups):
            times = [seconds for _, seconds in timed]
            for at, (solve, seconds) in enumerate(timed):
                if 0 < solve.length <= SHORT:
                    usual = median(times[max(0, at - _NEIGHBORS) : at + _NEIGHBORS + 1])
                    if seconds > usual:
                        yield (
                            (seconds / usual - 1) * (SHORT + 2 - solve.length),
                            solve,
                            seconds,
                            usual,
                        )

    slow = []
    for _, solve, seconds, usual in nlargest(_LOOKS, candidates(), key=lambda one: one[0]):
        best = solve_cross(Cube.from_scramble(solve.scramble), cross)
        where = solve.record.session, solve.record.number, solve.scramble
        slow.append(SlowSolve(*where, seconds, usual, str(best.cross), best.length, str(best)))
    return tuple(slow)
