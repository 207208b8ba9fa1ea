"""One thing to drill, and how an answer to it is judged."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from rubik import Cube
from rubik.cube import position_of
from rubik.moves import LAYERS, WEIGHTS
from rubik.reading.notation import parse

from ...cases.last_layer import SETS
from ...cross.human import human_crosses
from ...cross.searches import count_search
from ...cross.solving import solve_cross
from ...engine.deadline import TIMEOUT, Deadline
from ...hands.model import Hands
from ...holds import cross_holds
from ...slots import SLOTS, has_cross, slot_name, solved_slots
from ...solution import Solution
from ...what_next import Way, what_next
from ..review.crosses import PAR
from ..review.replay import Replay

if TYPE_CHECKING:
    from ..review.reviews import Review


class Exercise(NamedTuple):
    """A scramble, and the stage to solve in one of the colors that `color` lists."""

    scramble: str
    color: str
    slot: str | None = None
    source: str = "new"
    repeats: int | None = None  # the missed attempt that it brings back
    stage: str = "cross"
    pairs: int = 0  # with the cross, in any slots
    case: str | None = None

    @property
    def cube(self) -> Cube:
        return Cube.from_scramble(self.scramble)

    @property
    def pair_count(self) -> int:
        return 1 if self.slot else self.pairs

    def solution(self) -> Solution:
        """An optimal cross."""
        return solve_cross(self.cube, self.color, pairs=self.pair_count, slots=self.slot)

    def ways(self) -> tuple[Way, ...]:
        """Good ways that pass, the best first."""
        if self.stage != "cross":
            return what_next(self.cube, self.color, Hands()).ways
        color, slots = str(self.solution().cross), (self.slot,) if self.slot else ()
        asked = (
            cross_holds(self.cube, color)[0],
            position_of(self.cube),
            Deadline(TIMEOUT),
            self.pair_count,
            slots,
        )
        ((_, best),) = human_crosses(Hands(), *asked, looks_ahead=False)
        return (Way(str(best), best.length, color),)

    def level(self) -> int:
        """The optimal cross's length, or else that of a good way."""
        return self.solution().length if self.stage == "cross" else self.ways()[0].length


class Judgment(NamedTuple):
    """The moves as judged. `supplied` is None if the cuber chose the hold, else the best fit."""

    moves: str
    supplied: str | None
    length: int | None  # None if the stage does not stand at the end
    most: int  # the moves that pass
    end: bytes  # the state
    review: "Review | None"  # of a cross

    @property
    def is_short(self) -> bool:
        return self.length is not None and self.length <= self.most


def judge_answer(exercise: Exercise, moves: str) -> Judgment:
    """An answer is judged by where it ends. Raises InputError."""
    from ..review.inputs import read_replay  # a drill is shown without waiting for these
    from ..review.reviews import judge

    typed = read_replay(exercise.scramble, moves)
    readings = list(_readings(typed, exercise))
    misfits = [_misfit(replay, exercise) for _, replay in readings]
    # An answer that is right as it stands is left alone; otherwise a supplied hold wins a tie.
    best = min(
        range(len(readings)),
        key=lambda at: (misfits[at][0], bool(misfits[at][0] or readings[at][0]), misfits[at][1]),
    )
    supplied, replay = readings[best]
    last, is_done = len(replay.turns), not misfits[best][0]
    text, count = replay.text(0, last), replay.length(0, last) if is_done else None
    supplied, end = None if is_done and not supplied else supplied, replay.state(last)
    if exercise.stage != "cross":
        most = max(way.length for way in exercise.ways()[: 3 if exercise.case else 2])
        return Judgment(text, supplied, count, most + PAR, end, None)
    optimal = exercise.solution()
    review = judge(replay, Deadline(TIMEOUT), exercise.slot, asked=optimal.slots)
    # A cross that took more pairs along is held to the longer optimum, as in any review.
    least = review.target_length if len(review.slots) > exercise.pair_count else None
    return Judgment(text, supplied, count, (least or optimal.length) + PAR, end, review)


def _readings(typed: Replay, exercise: Exercise) -> Iterator[tuple[str | None, Replay]]:
    """Each color, in each hold that an answer without its rotation may have been meant for."""
    opening = takewhile(lambda turn: not WEIGHTS[turn.layer], typed.turns)
    is_open = bool(typed.moved) and all(LAYERS[turn.layer] == "y" for turn in opening)
    for hold in cross_holds(typed.cube, exercise.color):
        for rotation in dict.fromkeys([*hold.rotations(), ""] if is_open else [None]):
            yield (
                rotation,
                Replay(typed.cube, [*parse(rotation or ""), *typed.turns]).on(hold.color),
            )


def _misfit(replay: Replay, exercise: Exercise) -> tuple[int, int]:
    """How far the moves end from what was asked, and then how far they were along the way."""
    if exercise.stage != "cross":
        before, after = replay.state(0), replay.state(len(replay.turns))
        had, has = solved_slots(before), solved_slots(after)
        if not has_cross(after) or len(has) < min(len(had) + 1, len(SLOTS)):
            return 1, -len(replay.crosses())
        cases = SETS.get(exercise.stage)
        return int(bool(cases and not (has == SLOTS and cases.is_done(after)))), 0

    def needed(at: int) -> int:
        colors = replay.hold(at).colors
        slots = tuple(one for one in SLOTS if exercise.slot in (None, slot_name(one, colors)))
        return count_search(exercise.pair_count, slots).bound(replay.state(at))

    distances = [needed(at) for at in replay.moved or [0]]
    return distances[-1], sum(distances)
