"""What a timer's history says about its owner's solves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from statistics import median
from typing import NamedTuple

from rubik import InputError
from rubik.cube import position_of
from rubik.errors import printable, quote
from rubik.files import Skipped, Solve
from rubik.files.events import ANY, MULTI, ON_THE_CUBE, USUAL, read_event
from rubik.files.puzzles import session_name
from rubik.files.tally import Tally
from rubik.geometry.colors import COLORS, read_colors

from ...cases.sets import OwnAlgorithms
from ...cross.searches import pairs_search
from ...cross.solving import solve_cross
from ...errors import listed
from ...holds import cross_holds
from ...methods.known import CFOP, methods
from ..averages import DNF_TIME, Result
from ..breakdown.breakdowns import Breakdown
from ..breakdown.cache import Breakdowns
from .continued import continued
from .diagnosis import Advice, Lately
from .effects import Dated, Effect
from .profiles import RECENT
from .session_kinds import SessionKind, kind_of
from .sessions import UNKNOWN, Analyzed, Packed, Session, SessionTimes
from .stage_times import NAMES, StageTime, StageTimes

SHORT = 5  # moves; about three crosses in ten are this short
_BATCH = 200  # rows
_LOOKS = 10
_USED = 0.08  # of timed solves, on a color that is the cuber's
_TELLING = 5  # solves that one with stages counts for
_LATELY = 1000  # solves among which stages are looked for
_NEIGHBORS = 25  # solves on each side that say what was usual at the time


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
class PlanStep:
    """One step of today's practice."""

    text: str
    minutes: int
    command: str
    options: dict[str, str | int | bool]
    """Those of its command, by their names without the dashes."""
    done: int = 0
    """The exercises of it that were made today."""


@dataclass(frozen=True)
class Analysis:
    """The fields of `rubik analyze --json`; notes/json.md describes them."""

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
    plan: tuple[PlanStep, ...] = ()
    session: str | None = None
    average: float | None = None
    goal: float | None = None
    basis: str | None = None
    recent: tuple[StageTime, ...] = ()
    effects: tuple[Effect, ...] = ()


class Report(NamedTuple):
    """An analysis that has yet to be given its advice, and what it was made from."""

    analysis: Analysis
    color: str  # to drill: those that timed solves use, or else those given
    solves: Packed
    sessions: dict[str, SessionTimes]
    stage_times: StageTimes
    results: list[Result]  # that advice is about
    usual_method: str = CFOP.name

    @property
    def latest_times(self) -> list[float]:
        return [one.seconds for one in self.results[-RECENT:]]

    @property
    def kind(self) -> SessionKind:
        """Of the session that advice is about."""
        if self.analysis.session is not None:
            return self.sessions[self.analysis.session].kind
        event = next((one.kind.event for one in self.sessions.values()), USUAL)
        return SessionKind(event, self.usual_method)

    def lately(self) -> Lately:
        if self.kind.event == MULTI:  # whose results are no times
            return Lately()
        places, times = [one.place for one in self.results[-_LATELY:]], self.stage_times
        splits = [times.phases[at] for at in places if at in times.phases]
        timed = [at for at in places if at in times.solves]
        return Lately(self.latest_times, splits[-RECENT:], list(map(times.timed, timed[-RECENT:])))

    def dated(self, stage: str | None) -> list[Dated]:
        """The times of a stage, or of whole solves."""
        rows = [one for one in self.results if one.seconds != DNF_TIME]
        if stage and stage not in NAMES:
            return []
        if stage:
            staged = ((one, self.stage_times.row(one.place)) for one in rows)
            rows = [one._replace(seconds=own[NAMES.index(stage)][0]) for one, own in staged if own]
        return [(one.date, one.seconds) for one in rows if one.date]


def analyze_solves(
    rows: Iterable[Solve | Skipped] | None,
    cross: str | None,
    session: str | int | None,
    in_order: bool = False,
    own: OwnAlgorithms = (),
    methods_chosen: Mapping[str, str] | None = None,
    usual: str = CFOP.name,
    event: str | int | None = None,
) -> Report:
    """Unless they are known to be `in_order`, sessions are sorted. Raises InputError.

    None stands for a history without solves, which is no fault. Without an `event` or a `session`,
    the solves of the 3x3x3 are meant.
    """
    colors = read_colors(listed("cross", "white" if cross is None else cross))
    solves, tally, times = Packed(), Tally(), StageTimes(own)
    groups, kinds = defaultdict[str, SessionTimes](SessionTimes), Counter[bytes]()
    event = read_event(event) if event is not None else None if session is None else ANY
    chosen = iter(()) if rows is None else tally.solves(_chosen(rows, session), event)
    lengths_of: list[bytes] = []
    for place, (solve, breakdown) in enumerate(_broken_down(chosen)):
        lengths_of.append(lengths := _cross_lengths(solve))
        groups[solve.session].add(place, solve)
        if solve.event in ON_THE_CUBE:
            times.add(place, solve, breakdown)
        solves.append(Analyzed(solve, lengths))
    kinds.update(filter(None, lengths_of))
    for name, group in groups.items():
        if not in_order:
            group.put_in_order()
        said = (methods_chosen or {}).get(name)
        told = said if said in methods() else times.method_of(group.places)
        group.kind = kind_of(name, group.kind.event, told, usual)
        times.settle(group.places, group.kind)
    uses = Counter(times.colors.values())
    used = [color for color in COLORS if uses[color] > _USED * len(times.solves)]
    colors = type(colors)(used) if cross is None and used else colors
    solved_on = [COLORS.index(color) for color in colors]
    shortest = {lengths: min(lengths[at] for at in solved_on) for lengths in kinds}
    for group in groups.values():
        group.lengths.extend([shortest.get(lengths_of[place], UNKNOWN) for place in group.places])

    def mean_of(indexes: Sequence[int]) -> float:
        total = sum(n * min([one[at] for at in indexes]) for one, n in kinds.items())
        return total / max(1, kinds.total())

    counts, now, best = Counter[int](), mean_of(solved_on), mean_of(range(6))
    for lengths, count in kinds.items():
        counts[shortest[lengths]] += count
    opposites = [*solved_on, *(at ^ 1 for at in solved_on)]
    if times.unread:
        why = "that are not timed solves by CFOP, Roux or ZZ in a session of that method"
        tally.warnings.append(f"left out of the stages: {times.unread:,} {why}")
    stages, cases = times.means()
    analysis = Analysis(
        solves=len(solves),
        skipped=tally.reasons.total(),
        skipped_reasons=dict(tally.reasons),
        warnings=tuple(tally.warnings),
        cross="any" if len(colors) == len(COLORS) else ",".join(colors),
        distribution=tuple(counts[length] for length in range(9)),
        mean_cross={color: mean_of([at]) for at, color in enumerate(COLORS)} | {"any": best},
        saved={"opposite": now - mean_of(opposites), "any": now - best},
        sessions=tuple(group.summary(name) for name, group in groups.items()),
        worth_a_look=_slow_solves(solves, list(groups.values()), ",".join(colors)),
        stages=stages,
        cases=cases,
        session=_main_session(groups, times),
    )
    color = "any" if len(used or colors) == len(COLORS) else ",".join(used or colors)
    results = continued(groups.get(analysis.session or "") or SessionTimes(), groups.values())
    return Report(analysis, color, solves, dict(groups), times, results, usual)


def _main_session(groups: Mapping[str, SessionTimes], times: StageTimes) -> str | None:
    """That of most of the latest solves. One with stages tells more, and counts more."""
    for_speed = {
        name: group for name, group in groups.items() if group.kind.is_for_speed and group.places
    }
    latest = [
        (date or 0, len(group.places), name, place)
        for name, group in (for_speed or groups).items()
        for date, place in zip(group.dates[-RECENT:], group.places[-RECENT:], strict=True)
    ]
    votes = Counter[str]()
    for _, _, name, place in nlargest(RECENT, latest):
        votes[name] += _TELLING if place in times.solves or place in times.phases else 1
    return max(votes, key=votes.__getitem__, default=None)


def _broken_down(solves: Iterator[Solve]) -> Iterator[tuple[Solve, Breakdown | None]]:
    with Breakdowns() as breakdowns:
        while batch := list(islice(solves, _BATCH)):
            yield from zip(batch, breakdowns.of(batch), strict=True)


def _cross_lengths(solve: Solve) -> bytes:
    """The optimal one of each color; nothing if it has no scramble of the 3x3x3."""
    if not solve.scramble or solve.event not in ON_THE_CUBE:
        return b""
    position, bound = position_of(cube := solve.cube), pairs_search().bound
    return bytes([bound(hold.state(position)) for hold in cross_holds(cube, "any")])


@lru_cache(maxsize=256)
def _typed(name: str) -> str:
    """A session's name as it is shown, and so can be typed."""
    return printable(name).casefold()


def _chosen(
    rows: Iterable[Solve | Skipped], session: str | int | None
) -> Iterator[Solve | Skipped]:
    """The rows of one session, or of all."""
    names: dict[str, None] = {}
    wanted = None if session is None else _typed(session_name(str(session).strip()))
    for row in rows:
        names[row.session] = None
        if (
            wanted is None
            or wanted == _typed(row.session)
            or (isinstance(row, Skipped) and row.is_remark)
        ):
            yield row
    if wanted is not None and wanted not in map(_typed, names):
        known = ", ".join(printable(name[:40]) for name in list(filter(None, names))[:40])
        choice = f"it has: {known}" if known else "it has no sessions"
        raise InputError(f"there is no session {quote(str(session))}; {choice}")


def _slow_solves(
    solves: Packed, groups: Sequence[SessionTimes], cross: str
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
        solve = solves[place].solve
        best = solve_cross(solve.cube, cross)
        where = solve.session, solve.number, solve.scramble
        slow.append(SlowSolve(*where, seconds, usual, str(best.cross), best.length, str(best)))
    return tuple(slow)
