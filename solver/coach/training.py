"""Drills: what to ask next, and judging an attempt. No input or output but the history."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import takewhile
from random import Random
from typing import NamedTuple

from rubik import Cube
from rubik.cube import position_of
from rubik.moves import LAYERS, WEIGHTS
from rubik.reading.notation import parse

from ..cross import solve_cross
from ..engine.deadline import TIMEOUT, Deadline
from ..hands.model import Hands
from ..holds import cross_holds
from ..human_cross import human_crosses
from ..pair_searches import pairs_search
from ..scrambles import Drill
from ..slots import SLOTS, slot_name
from ..solution import Solution
from .crosses import PAR
from .history import Attempt, History
from .inputs import read_replay
from .replay import Replay
from .reviews import Review, judge

HINTS = 3
FIRST_LEVEL = 4
_RUN = 3  # attempts that decide on a level, and that pass before a missed cross comes back


class Exercise(NamedTuple):
    """A scramble to solve the cross of, with the pair of `slot` if there is one."""

    scramble: str
    color: str
    slot: str | None = None
    source: str = "new"
    repeats: int | None = None  # the missed attempt that it brings back

    def for_hands(self) -> Solution:
        """One that a person would turn, and that passes."""
        cube, slots = Cube.from_scramble(self.scramble), (self.slot,) if self.slot else ()
        asked = (
            cross_holds(cube, self.color)[0],
            position_of(cube),
            Deadline(TIMEOUT),
            len(slots),
            slots,
        )
        return human_crosses(Hands(), *asked, looks_ahead=False)[0][1]

    def solution(self) -> Solution:
        """An optimal one."""
        cube = Cube.from_scramble(self.scramble)
        return solve_cross(cube, self.color, pairs=int(self.slot is not None), slots=self.slot)


class Outcome(NamedTuple):
    """An attempt as stored, its review, and the rotation that was supplied for it, if any."""

    attempt: Attempt
    review: Review
    supplied: str | None


def level_after(attempts: Sequence[Attempt], most: int) -> int:
    """Up after three passes in a row at a level, and down after two misses in three."""
    if not attempts:
        return FIRST_LEVEL
    level, recent = attempts[-1].level, []
    for attempt in reversed(attempts[-_RUN:]):
        if attempt.level != level:
            break
        recent.append(attempt.passed)
    step = 1 if recent.count(True) == _RUN else -1 if recent.count(False) >= 2 else 0
    return max(1, min(most, level + step))


def next_exercise(history: History, drill: Drill, moves: int | None, rng: Random) -> Exercise:
    """A new scramble of `moves`; without them, a missed cross that is due or the level's next."""
    if moves is None:
        kind = (drill.cross, drill.slot)
        past = [one for one in history.attempts() if (one.color, one.slot) == kind]
        repeated = {one.repeats for one in past}
        for missed in past[:-_RUN]:
            # Never two in a row, so that a bad day does not crowd out new crosses.
            if not missed.passed and missed.id not in repeated and past[-1].source != "missed":
                again = drill.again(Cube.from_scramble(missed.scramble), rng)
                return Exercise(str(again.scramble), *kind, "missed", missed.id)
        moves = level_after([one for one in past if one.source == "new"], drill.most)
    return Exercise(str(drill.scramble(moves, rng).scramble), drill.cross, drill.slot)


def finish(history: History, exercise: Exercise, moves: str, hints: int, seconds: float) -> Outcome:
    """Review an attempt and store it. No moves is giving up. Raises InputError and HistoryError."""
    moves, review, supplied = review_attempt(exercise, moves)
    level = exercise.solution().length
    is_done = review.cross_solved
    # A cross that took pairs along is held to the longer optimum, as in any review.
    fair = review.length <= (review.target_length or level) + PAR
    attempt = Attempt(
        id=None,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        color=exercise.color,
        slot=exercise.slot,
        level=level,
        scramble=exercise.scramble,
        solution=moves,
        length=review.length if is_done else None,
        hints=hints,
        seconds=round(seconds, 2),
        passed=is_done and fair and hints <= 1,
        source=exercise.source,
        repeats=exercise.repeats,
    )
    history.add(attempt)
    return Outcome(attempt, review, supplied)


def review_attempt(exercise: Exercise, moves: str) -> tuple[str, Review, str | None]:
    """The moves as judged, their review, and the rotation that was put before them.

    That is None where the cuber chose the hold, and else the one that fits best, perhaps empty.
    """
    replay, supplied = read_replay(exercise.scramble, moves), None
    deadline = Deadline(TIMEOUT)
    opening = takewhile(lambda turn: not WEIGHTS[turn.layer], replay.turns)
    if replay.moved and all(LAYERS[turn.layer] == "y" for turn in opening):
        rotations = cross_holds(replay.cube, exercise.color)[0].rotations()
        replays = {
            rotation: Replay(replay.cube, [*parse(rotation), *replay.turns])
            for rotation in (*rotations, "")
        }
        misfits = {rotation: _misfit(one, exercise) for rotation, one in replays.items()}
        if misfits[""][0]:  # an answer that is right as it stands is left alone
            supplied = min(misfits, key=misfits.__getitem__)
            replay = replays[supplied]
    review = judge(replay, exercise.color, deadline, exercise.slot, drill=True)
    return replay.text(0, len(replay.turns)), review, supplied


def _misfit(replay: Replay, exercise: Exercise) -> tuple[int, int]:
    """The moves still needed at the end, and then their sum along the way."""

    def needed(at: int) -> int:
        colors = replay.hold(at, exercise.color).colors
        slots = tuple(one for one in SLOTS if slot_name(one, colors) == exercise.slot)
        return pairs_search((slots,)).bound(replay.state(at, exercise.color))

    distances = [needed(at) for at in replay.moved]
    return distances[-1], sum(distances)
