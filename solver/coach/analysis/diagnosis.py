"""What stands between a cuber and a goal: each gain, with its habit and a solve that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rubik import InputError

from ..averages import DNF_TIME
from ..history.attempts import Attempt
from ..history.check_ups import last_whole
from .check_ups import from_check_up
from .gains import Gain, gains
from .habits import Habit, habit_of
from .profiles import CHECK_UP, RECENT, TIMED, Profile, from_moves, from_splits, recent_mean
from .stage_times import TimedSolve
from .typical import next_mark

FEWEST_SOLVES = 5  # with stages; fewer are used only where nothing else is known
FEWEST_TO_SCALE = 12  # times, for a check-up to be scaled to their average
_LONGEST_GOAL = 3600  # seconds


@dataclass(frozen=True)
class Example:
    """The solve in which something cost most, and its stage there."""

    session: str
    number: int | None
    scramble: str
    seconds: float
    moves: str


@dataclass(frozen=True)
class Advice:
    """One thing to practice. `seconds` is the estimated gain for a solve."""

    stage: str
    kind: str
    seconds: float
    text: str
    command: str
    case: str | None = None
    example: Example | None = None


class Weakness(NamedTuple):
    gain: Gain
    habit: Habit | None


class Lately(NamedTuple):
    """A session's latest solves, the oldest first: their times, splits and timed moves."""

    times: Sequence[float] = ()
    splits: Sequence[Sequence[float]] = ()
    timed: Sequence[TimedSolve] = ()


class Diagnosis(NamedTuple):
    """With nothing timed at all, there is no average; and without stages, no weakness."""

    average: float | None
    goal: float | None
    profile: Profile | None
    weaknesses: list[Weakness]
    reached: float | None = None  # the goal that was given, if the next mark has taken its place


def _average(times: Sequence[float]) -> float | None:
    counted = [one for one in times if one != DNF_TIME][-RECENT:]
    return recent_mean(counted)[0] if counted else None


def _profile(lately: Lately, attempts: Sequence[Attempt], average: float | None) -> Profile | None:
    """Timed moves tell most, unless there are few beside the splits."""
    timed = from_moves(lately.timed) if lately.timed else None
    splits = from_splits(lately.splits) if lately.splits else None
    if timed and timed.solves >= max(FEWEST_SOLVES, len(lately.splits) / 10):
        return timed
    real = splits if splits and splits.solves >= FEWEST_SOLVES else None
    whole = last_whole(attempts)
    checked = from_check_up(whole, attempts, real, average) if whole else None
    return checked or (splits if len(lately.splits) > len(lately.timed) else timed)


def diagnose(lately: Lately, attempts: Sequence[Attempt], goal: float | None) -> Diagnosis:
    """A goal that is not given, or is reached, is the next round mark. Raises InputError."""
    if goal is not None and not (type(goal) in (int, float) and 1 <= goal <= _LONGEST_GOAL):
        raise InputError(f"the goal must be from 1 to {_LONGEST_GOAL:,} seconds, not {goal!r:.20}")
    average = _average(lately.times)
    is_sure = len(lately.times) >= FEWEST_TO_SCALE
    profile = _profile(lately, attempts, average if is_sure else None)
    average = None if profile and profile.source == CHECK_UP and not is_sure else average
    profile = profile if profile and profile.seconds else None
    if not (average := average or (profile.seconds if profile else None)):
        return Diagnosis(None, goal, None, [])
    reached = goal if goal and goal >= round(average, 2) else None
    goal = float(goal) if goal and not reached else next_mark(average)
    gap = (average - goal) * (profile.seconds / average if profile and profile.is_apart else 1)
    found = gains(profile, profile.seconds * goal / average, gap) if profile else []
    timed = lately.timed if profile and profile.source == TIMED else ()
    weaknesses = [Weakness(one, habit_of(one, timed) if timed else None) for one in found]
    return Diagnosis(average, goal, profile, weaknesses, reached)
