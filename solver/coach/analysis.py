"""What a timer's history says about its owner's crosses."""

import os
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import median

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.errors import printable, quote
from rubik.files import MAX_EXPORT, Row, Skipped, read_rows
from rubik.files.rows import DNF, GUESS
from rubik.geometry.colors import COLORS, read_colors

from ..cross import solve_cross
from ..errors import listed
from ..holds import cross_holds
from ..pair_searches import pairs_search
from . import estimates
from .packed_solves import Solve, Solves

SHORT = 5  # moves; about three crosses in ten are this short
_LOOKS = 10
_NEIGHBORS = 25  # solves on each side that say what was usual at the time
_PROBLEMS = 5  # bad rows to quote


class _Times:
    """One session's solves. Those whose times count are listed; a DNF's does not."""

    def __init__(self) -> None:
        self.solves, self.dnfs = 0, Counter[int]()
        self.places, self.lengths, self.seconds = array("Q"), bytearray(), array("d")

    def add(self, place: int, solve: Solve) -> None:
        self.solves += 1
        if solve.record.penalty == DNF:
            self.dnfs[solve.length] += 1
        elif solve.record.seconds:
            self.places.append(place)
            self.lengths.append(solve.length)
            self.seconds.append(solve.record.seconds)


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


def analyze(
    path: str | os.PathLike[str], cross: str = "white", session: str | int | None = None
) -> Analysis:
    """Analyze a timer's export or a list, for a cuber who solves on the colors that `cross` lists.

    Raises InputError if the file has no solve to analyze, and OSError if it cannot be opened.
    """
    with open(path, "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return analyze_stream(lambda: file.read(1 << 16), cross, session)[0]


def check_size(size: int) -> None:
    """Raise InputError for more bytes than can be analyzed."""
    if size > MAX_EXPORT:
        raise InputError(f"the file is too large to analyze: the limit is {MAX_EXPORT // 10**6} MB")


def analyze_stream(
    read: Callable[[], bytes], cross: str, session: str | int | None
) -> tuple[Analysis, Solves]:
    """As `analyze`, from a function that returns a file's next bytes, and with every solve."""
    colors = read_colors(listed("cross", cross))
    own = [COLORS.index(color) for color in colors]
    solves, reasons, warnings = Solves(), Counter[str](), list[str]()
    groups, kinds = defaultdict[str, _Times](_Times), Counter[bytes]()
    distance = pairs_search().bound
    for row in _chosen(read, session):
        if isinstance(row, Skipped):
            if not row.is_remark:
                reasons[row.reason] += 1
            if row.reason == GUESS:
                warnings.append(row.detail)
            if row.is_error and len(warnings) < _PROBLEMS:
                warnings.append(f"{row.where}: {row.detail.splitlines()[0]}")
            continue
        cube = row.start.cube
        lengths = bytes([distance(f.state(position_of(cube))) for f in cross_holds(cube, "any")])
        record = row.record if row.record.number else row.record._replace(number=row.line)
        text = row.start.scramble or cube.colors
        solve = Solve(record, text, lengths, min([lengths[at] for at in own]))
        groups[record.session].add(len(solves), solve)
        solves.append(solve)
        kinds[lengths] += 1
    if not solves:
        why = "".join(f"; {count:,} skipped as {reason}" for reason, count in reasons.items())
        raise InputError("\n  ".join([f"found no 3x3x3 solve{why}", *warnings]))

    def mean_of(indexes: Sequence[int]) -> float:
        return sum(n * min([one[at] for at in indexes]) for one, n in kinds.items()) / len(solves)

    counts, now, best = Counter[int](), mean_of(own), mean_of(range(6))
    for lengths, count in kinds.items():
        counts[min([lengths[at] for at in own])] += count
    opposites = [*own, *(at ^ 1 for at in own)]
    analysis = Analysis(
        solves=len(solves),
        skipped=reasons.total(),
        skipped_reasons=dict(reasons),
        warnings=tuple(warnings),
        cross="any" if len(colors) == len(COLORS) else ",".join(colors),
        distribution=tuple(counts[length] for length in range(9)),
        mean_cross={color: mean_of([at]) for at, color in enumerate(COLORS)} | {"any": best},
        saved={"opposite": now - mean_of(opposites), "any": now - best},
        sessions=tuple(_session(name, group) for name, group in groups.items()),
        worth_a_look=_slow_solves(solves, list(groups.values()), cross),
    )
    return analysis, solves


def _chosen(read: Callable[[], bytes], session: str | int | None) -> Iterator[Row | Skipped]:
    """The rows of one session, or of all."""
    size, names = 0, dict[str, None]()

    def limited() -> bytes:
        nonlocal size
        size += len(data := read())
        check_size(size)
        return data

    wanted = None if session is None else str(session).strip().casefold()
    for row in read_rows(limited, strict=True):
        name = row.session if isinstance(row, Skipped) else row.record.session
        names[name] = None
        if wanted in (None, name.casefold()) or (isinstance(row, Skipped) and row.is_remark):
            yield row
    if wanted is not None and wanted not in map(str.casefold, names):
        known = ", ".join(printable(name[:40]) for name in list(filter(None, names))[:40])
        choice = f"it has: {known}" if known else "it has no sessions"
        raise InputError(f"there is no session {quote(str(session))} in the file; {choice}")


def _session(name: str, group: _Times) -> Session:
    times = defaultdict[int, list[float]](list)
    for length, seconds in zip(group.lengths, group.seconds, strict=True):
        times[length].append(seconds)
    dnfs = group.dnfs
    rows = tuple(
        TimeAtLength(length, len(times[length]), dnfs[length], *estimates.mean(times[length]))
        for length in sorted({*times, *dnfs})
    )
    slope = estimates.slope(group.lengths, group.seconds)
    return Session(name, group.solves, dnfs.total(), rows, *slope)


def _slow_solves(solves: Solves, groups: Sequence[_Times], cross: str) -> tuple[SlowSolve, ...]:
    """Ranked by how much slower than usual they were, weighted by how short the cross was."""

    def candidates() -> Iterator[tuple[float, int, float, float]]:
        for group in groups:
            for at, (length, seconds) in enumerate(zip(group.lengths, group.seconds, strict=True)):
                if 0 < length <= SHORT:
                    usual = median(group.seconds[max(0, at - _NEIGHBORS) : at + _NEIGHBORS + 1])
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
