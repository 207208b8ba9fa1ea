"""The gap to a goal, split over the stages, and within each over pauses, moves and turning.

What is out of line with the cuber's own other stages gets its share first. The rest of the gap goes
to where they differ from a typical solve at the goal, and from their own better solves.
"""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from .profiles import TIMED, Profile
from .typical import CASE, KINDS, LEVELS, MOVES, PAUSE, THIN, TURNING, Figures, Stages, typical

# How far a cuber's other stages may move what is expected of one, and how much more is no fault.
_STYLE = {PAUSE: (0.5, 2.5), MOVES: (0.78, 1.0), TURNING: (0.0, 1e9)}
_TOLERANCE = {PAUSE: 1.2, MOVES: 1.05, TURNING: 1.1}
_FOR_F2L = {PAUSE: 1.55, MOVES: 1.05, TURNING: 1.17}  # where people differ most, and rotate
_LEANEST = {"oll": 10.3, "pll": 14.8}  # moves: the algorithms take no fewer
_FEWEST = 12  # solves, for what is out of line to come before greater gains
_BETTER = (
    0.5  # the weight of the better solves, beside the typical one; twice that where it is thin
)
_STILL = (0.3, 0.4)  # of a solve: from the first on, turning counts for less, and then for nothing
_LEAST = 0.03  # of the gap; a smaller gain is not worth naming
_CLEAR = 0.015  # of a solve's time
_SECOND_LOOKS = 0.05  # of a stage
_TAUGHT = 1.35  # times the leanest
_CHANCE = 1.5  # standard errors, among many solves
_PLANNED = 0.25  # of the cross: so much stopping is usual at any speed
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
        own = _BETTER * (1 + (profile.seconds > THIN))
        aims = [(typical(goal), 1.0), *([(profile.better, own)] if profile.better else [])]
        wanted = [(_scaled(_behind(profile.stages, aim, odd), weight)) for aim, weight in aims]
        for part, seconds in _scaled(_sum(*wanted), rest).items():
            shares[part] = shares.get(part, 0) + seconds
    first = max(odd, key=odd.__getitem__, default=None)
    first = first if first and odd[first] > _CLEAR * profile.seconds else None
    first = first if profile.solves >= _FEWEST else None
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
    """The more a cuber stands still, the less it helps to turn faster."""
    still = sum(stage.stopped for stage in own.values()) / sum(
        stage.seconds for stage in own.values()
    )
    hands = min(1, max(0, (_STILL[1] - still) / (_STILL[1] - _STILL[0])))
    return {
        (stage, kind, None): max(0, seconds - taken.get((stage, kind, None), 0))
        * (hands if kind == TURNING else 1)
        for stage in own
        for kind, seconds in own[stage].over(aim[stage]).items()
    }


def _usual(profile: Profile, stage: str) -> Stages:
    """A typical solve of this cuber's time, at the level whose moves the other stages have."""

    def at_level(level: float) -> Stages:
        usual = typical(profile.seconds, level)
        for name, moves in (("cross", profile.with_cross), ("f2l", -profile.with_cross)):
            seconds = usual[name].seconds + moves * usual[name].pace
            usual[name] = usual[name]._replace(seconds=seconds, moves=usual[name].moves + moves)
        return usual

    def misfit(usual: Stages) -> float:
        others = (name for name in usual if name != stage)
        return abs(median(profile.stages[name].moves / usual[name].moves for name in others) - 1)

    levels = [profile.seconds, *(level for level in LEVELS if level < profile.seconds)]
    return min(map(at_level, levels), key=misfit)


def _out_of_line(profile: Profile) -> dict[Part, float]:
    """Less what chance could explain. A slow case is taken out of its stage."""
    odd, chance = dict[Part, float](), _CHANCE if profile.source == TIMED else 1
    chance *= max(1, _FEWEST / profile.solves)
    for stage, own in profile.stages.items():
        errors = dict(zip(KINDS, own.errors, strict=True))
        excess = _excess(profile.stages, _usual(profile, stage), stage)
        excess = {kind: max(0, seconds - chance * errors[kind]) for kind, seconds in excess.items()}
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
        return (
            min(high, max(low, median(others or [1])))
            * (_FOR_F2L if stage == "f2l" else _TOLERANCE)[kind]
        )

    own, due = stages[stage], usual[stage]
    if not own.moves:
        shares = {name: one.seconds / usual[name].seconds for name, one in stages.items()}
        return {TURNING: own.seconds - due.seconds * allowed(TURNING, shares)}
    if stage == "cross":
        extra = max(0, _PLANNED * due.seconds - due.wait)
        due = due._replace(seconds=due.seconds + extra, wait=due.wait + extra)
    known: dict[str, Figures] = {name: one for name, one in stages.items() if one.pace}
    paces = {name: one.pace / usual[name].pace for name, one in known.items()}
    speed = median(paces.values() or [1])
    waits = {name: one.wait / usual[name].wait / speed for name, one in known.items()}
    waits.pop("cross", None)  # it is planned before the clock starts
    moves = {name: one.moves / usual[name].moves for name, one in known.items()}
    # A second look is out of line, unless this is a level at which people take one.
    least = _LEANEST.get(stage, 0)
    takes_looks = own.looks > _SECOND_LOOKS * own.seconds and due.moves < _TAUGHT * least
    lean = least if takes_looks else max(least, due.moves * allowed(MOVES, moves))
    return {
        PAUSE: own.wait - due.wait * speed * allowed(PAUSE, waits),
        MOVES: (own.moves - lean) * own.pace + own.looks - own.search,
        TURNING: (own.pace - due.pace * allowed(TURNING, paces)) * min(own.moves, due.moves),
    }
