"""The habit behind a gain, as it shows in timed moves, and the solve in which it cost most."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from ...cases.catalog import set_with
from ...cases.trapped import Trapped, set_name
from ...methods.method import Split
from ...solution import SKIP
from ..breakdown.stops import BEFORE, WITHIN, stopped, stopped_at
from .gains import Gain
from .stage_times import TimedSolve
from .typical import CASE, MOVES, PAUSE

AUFS, TWO_LOOK, UNKNOWN, LONG = "aufs", "two-look", "unknown", "long"
# What stops are: in the cross; before a pair, or within it; and likewise for an algorithm.
PLAN, FINDING, UNSURE, RECOGNITION, RECALL = "plan", "finding", "unsure", "recognition", "recall"
SLIPS, MANY_LOOKS = "slips", "many looks"
ROTATIONS, TRAPPED = "rotations", "trapped"
_MANY_ROTATIONS = 5  # in a solve
_USUALLY = 2  # moves over its algorithm, at which a case is solved in another way
_LATEST = 50  # solves in which one is looked for to show
_MOSTLY = 0.4  # of solves; with fewer second looks, it is single cases that are not known
_CASES = 4


class Habit(NamedTuple):
    """`amount` is for a solve. `cases` are those in which it costs most."""

    name: str
    amount: float
    cases: tuple[str, ...]
    worst: Split
    place: int  # of that one's solve


def _extra(step: Split) -> float:
    """The moves over the case's algorithm and a turn of the top, apart from wasted turns."""
    return max(0, step.moves - step.wasted - step.standard - 1) if step.standard else 0


def habit_of(gain: Gain, solves: Sequence[TimedSolve]) -> Habit | None:
    placed = [(step, solve.place) for solve in solves for step in solve.of(gain.stage)]
    placed = [
        (step, at) for step, at in placed if step.case != SKIP and gain.case in (None, step.case)
    ]
    steps = [step for step, _ in placed]

    def each(cost: Callable[[Split], float]) -> float:
        return sum(map(cost, steps)) / len(solves)

    def habit(name: str, amount: float, cost: Callable[[Split], float]) -> Habit:
        costs = Counter[str]()
        for step in steps:
            costs[step.case or ""] += round(100 * cost(step))
        sets = {case: set_with(gain.stage, case) for case, total in costs.most_common() if total}
        first = next(filter(None, sets.values()), None)  # one drill has one set
        cases = [case for case in sets if first and sets[case] is first][:_CASES]
        latest = placed if gain.case else placed[-max(1, _LATEST * len(steps) // len(solves)) :]
        return Habit(name, amount, tuple(cases), *max(latest, key=lambda pair: cost(pair[0])))

    if not steps:
        return None
    gaps = {id(step): solve.gap for solve in solves for step in solve.splits}

    def still(place: str) -> Callable[[Split], float]:
        return lambda step: stopped_at(step, gaps[id(step)], place)

    if gain.kind == PAUSE and (spins := each(lambda step: step.spins)) >= _MANY_ROTATIONS:
        return habit(ROTATIONS, spins, lambda step: step.spins)
    if gain.kind == PAUSE:
        place = max((BEFORE, WITHIN), key=lambda where: each(still(where)))
        names = {"cross": (PLAN, PLAN), "f2l": (FINDING, UNSURE)}.get(
            gain.stage, (RECOGNITION, RECALL)
        )
        return habit(names[place == WITHIN], each(still(place)), still(place))
    if gain.kind == CASE:
        is_unknown = 2 * sum(step.looks > 1 for step in steps) > len(steps)
        return habit(UNKNOWN if is_unknown else "", 0, lambda step: step.seconds)
    if gain.kind != MOVES:
        return habit(
            "", 0, lambda step: (step.seconds - stopped(step, gaps[id(step)])) / max(4, step.moves)
        )
    if gain.stage == "cross":
        return habit("", 0, lambda step: step.moves - step.standard - 4 * step.pairs)
    costs: dict[str, Callable[[Split], float]] = {
        LONG: lambda step: _extra(step) * (step.looks < 2),
        AUFS: lambda step: step.wasted - step.searching,
        TWO_LOOK: lambda step: _extra(step) * (step.looks > 1),
    }
    name = max(costs, key=lambda one: each(costs[one]))
    trapped = each(lambda step: _extra(step) * (set_name(step.case) == Trapped.name))
    if name == LONG and 2 * trapped > each(costs[LONG]):
        return habit(TRAPPED, trapped, costs[LONG])
    if name == LONG:
        by_case = defaultdict[str | None, list[float]](list)
        for step in steps:
            by_case[step.case].append(costs[LONG](step))
        longer = {case for case, own in by_case.items() if median_low(own) >= _USUALLY}

        def usual(step: Split) -> float:
            return min(costs[LONG](step), median_low(by_case[step.case])) * (step.case in longer)

        if 2 * each(usual) < each(costs[LONG]):
            return habit(SLIPS, each(costs[LONG]), costs[LONG])
        return habit(LONG, each(usual), usual)
    if name != TWO_LOOK:
        return habit(name, each(costs[name]), costs[name])
    if (often := each(lambda step: step.looks > 2)) >= _MOSTLY:
        return habit(MANY_LOOKS, often, costs[name])
    often = each(lambda step: step.looks > 1)
    return habit(TWO_LOOK if often >= _MOSTLY else UNKNOWN, often, costs[name])
