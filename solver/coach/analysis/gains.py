"""The gap to a goal, split over the stages, and within each over pauses, moves and turning.

What is out of line with the cuber's own other stages gets its share first. The rest of the gap goes
to where they differ from a typical solve at the goal, and from their own better solves.
"""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from .profiles import Profile
from .typical import CASE, KINDS, MOVES, PAUSE, TURNING, Figures, Stages, typical

# How far a cuber's other stages may move what is expected of one, and how much more is no fault.
_STYLE = {PAUSE: (0.5, 1.25), MOVES: (0.78, 1.0), TURNING: (0.0, 1e9)}
_TOLERANCE = {PAUSE: 1.2, MOVES: 1.05, TURNING: 1.1}
_LEANEST = {"oll": 0.9, "pll": 1.05}  # of typical moves: the algorithms take no fewer
_BETTER = 0.5  # the weight of the better solves, beside the typical one
_LEAST = 0.03  # of the gap; a smaller gain is not worth naming
_CLEAR = 0.015  # of a solve's time
_CASES = 3  # of a stage

Part = tuple[str, str, str | None]  # a stage, a kind and a case


class Gain(NamedTuple):
    stage: str
    kind: str
    case: str | None
    seconds: float


def gains(profile: Profile, goal: float, gap: float) -> list[Gain]:
    """They add up to the gap. What stands out most comes first, and then the greatest."""
    odd = _out_of_line(profile)
    shares = dict(odd)
    if (rest := gap - sum(odd.values())) > 0:
        aims = [(typical(goal), 1.0), *([(profile.better, _BETTER)] if profile.better else [])]
        wanted = [(_scaled(_behind(profile.stages, aim, odd), weight)) for aim, weight in aims]
        for part, seconds in _scaled(_sum(*wanted), rest).items():
            shares[part] = shares.get(part, 0) + seconds
    first = max(odd, key=odd.__getitem__, default=None)
    first = first if first and odd[first] > _CLEAR * profile.seconds else None
    least = _LEAST * sum(shares.values())
    kept = {part: one for part, one in shares.items() if one > least or part[1] == CASE}
    found = [Gain(*part, seconds) for part, seconds in _scaled(kept, gap).items()]
    return sorted(found, key=lambda one: (one[:3] != first, -one.seconds))


def _scaled(parts: Mapping[Part, float], total: float) -> dict[Part, float]:
    whole = sum(parts.values())
    return {part: total * one / whole for part, one in parts.items() if one > 0}


def _sum(*some: Mapping[Part, float]) -> dict[Part, float]:
    parts = dict.fromkeys(part for one in some for part in one)
    return {part: sum(one.get(part, 0) for one in some) for part in parts}


def _behind(own: Stages, aim: Stages, taken: Mapping[Part, float]) -> dict[Part, float]:
    return {
        (stage, kind, None): max(0, seconds - taken.get((stage, kind, None), 0))
        for stage in own
        for kind, seconds in own[stage].over(aim[stage]).items()
    }


def _out_of_line(profile: Profile) -> dict[Part, float]:
    """Less what chance could explain. A slow case is taken out of its stage."""
    usual, odd = typical(profile.seconds), dict[Part, float]()
    shift = {"cross": profile.with_cross, "f2l": -profile.with_cross}
    for stage, moves in shift.items():
        seconds = usual[stage].seconds + moves * usual[stage].pace
        usual[stage] = usual[stage]._replace(seconds=seconds, moves=usual[stage].moves + moves)
    for stage, own in profile.stages.items():
        errors = dict(zip(KINDS, own.errors, strict=True))
        excess = _excess(profile.stages, usual, stage)
        excess = {kind: max(0, seconds - errors[kind]) for kind, seconds in excess.items()}
        slow = sorted(
            (one for one in profile.cases if one.stage == stage), key=lambda one: -one.gain
        )
        cases = {(stage, CASE, one.case): one.gain for one in slow[:_CASES]}
        parts: dict[Part, float] = {(stage, kind, None): one for kind, one in excess.items()}
        odd |= _scaled(parts, max(0, sum(excess.values()) - sum(cases.values())))
        odd |= cases.items()
    return {part: seconds for part, seconds in odd.items() if seconds > 0}


def _excess(stages: Stages, usual: Stages, stage: str) -> dict[str, float]:
    """The seconds by which a stage is slower than the cuber's other stages lead one to expect."""

    def allowed(kind: str, ratios: Mapping[str, float]) -> float:
        low, high = _STYLE[kind]
        others = [ratio for name, ratio in ratios.items() if name != stage]
        return min(high, max(low, median(others or [1]))) * _TOLERANCE[kind]

    own, due = stages[stage], usual[stage]
    if not own.moves:
        shares = {name: one.seconds / usual[name].seconds for name, one in stages.items()}
        return {TURNING: own.seconds - due.seconds * allowed(TURNING, shares)}
    known: dict[str, Figures] = {name: one for name, one in stages.items() if one.pace}
    paces = {name: one.pace / usual[name].pace for name, one in known.items()}
    speed = median(paces.values() or [1])
    waits = {name: one.wait / usual[name].wait / speed for name, one in known.items()}
    waits.pop("cross", None)  # it is planned before the clock starts
    moves = {name: one.moves / usual[name].moves for name, one in known.items()}
    lean = max(_LEANEST.get(stage, 0), allowed(MOVES, moves))
    return {
        PAUSE: own.wait - due.wait * speed * allowed(PAUSE, waits),
        MOVES: (own.moves - due.moves * lean) * own.pace + own.looks,
        TURNING: (own.pace - due.pace * allowed(TURNING, paces)) * min(own.moves, due.moves),
    }
