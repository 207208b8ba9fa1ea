"""A stage of Roux or ZZ that has no cases: a block, the last six edges, EOCross or F2L."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from rubik import InputError
from rubik.cube import position_of
from rubik.games.shuffles import random_turns
from rubik.geometry.chance import random_position
from rubik.geometry.rotations import ROTATIONS, Rotation, centered
from rubik.geometry.stickers import play
from rubik.moves import spell

from ....errors import whole_number
from ....holds import CrossHold
from ....methods.framed import Framed, frames_on
from ....methods.known import framed_with, stage_of
from ....methods.played_cross import PAR
from ....methods.replay import Replay
from ....scrambles import StageScrambles, disguised
from ....what_next import Way
from ...history.database import History
from ..drill import UNFIT, Drill
from ..options import Practice
from ..records import PLANNED, TURNED, Answer, Exercise, Judgment, PairWays, Question

OPENINGS = {"first-block": 7, "eo-cross": 8, "eo-line": 7}  # with the longest that can be asked for
_TASKS = {
    "first-block": "Build any block that has this color on its bottom.",
    "second-block": "The first block is at the lower left. Build the one on the right.",
    "lse": "The blocks are at the left and the right. Finish with M and U.",
    "zz-f2l": "The edges are oriented. Solve two layers with R, U and L.",
}
_HUMAN = 1.3  # people's moves, to those of our ways
_LONGEST_WALK = 12  # turns


def _method(stage: str) -> Framed:
    if not (method := framed_with(stage)):
        raise InputError(UNFIT)
    return method


class Searched(Drill):
    def __init__(self, exercise: Exercise, history: History) -> None:
        super().__init__(exercise, history)
        self.method, self.stage = _method(exercise.stage), stage_of(exercise.stage)
        self.form = PLANNED if exercise.stage in OPENINGS else TURNED

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return framed_with(stage) is not None

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """An opening may be of a chosen length."""
        made = StageScrambles(practice.stage, cross, practice.cases, practice.slot)
        if practice.moves is None or practice.stage not in OPENINGS:
            start, color = made.scramble(None, rng)
            return Exercise(str(start.scramble), color, practice.stage)
        moves = whole_number("the length", practice.moves, 1, OPENINGS[practice.stage])
        position = _needing(practice.stage, moves, hold := rng.choice(made.holds), rng)
        return Exercise(str(disguised(position, rng).scramble), hold.color, practice.stage)

    def check(self) -> None:
        super().check()
        if not self._frames:
            raise InputError(UNFIT)

    @property
    def title(self) -> str:
        return f"{self.method.title}: {self.stage.title}, {self.exercise.color} on the bottom"

    @cached_property
    def _frames(self) -> Sequence[Rotation]:
        """Those in which the stages before it are done."""
        position, method = position_of(self.cube), self.method
        return [
            frame
            for frame in frames_on(self.hold, position)
            if all(one.is_done(method.view(position, frame)) for one in method.before(self.stage))
        ]

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        before = self.hold.rotation.codes
        found = self.method.ways(self.stage, play(position_of(self.cube), before), self._frames)
        return tuple(
            Way(spell(before + way.codes), len(way.turns), self.exercise.color)
            for way, _ in found[:2]
        )

    @property
    def most(self) -> int:
        return round(_HUMAN * self.level) + PAR

    def question(self) -> Question:
        rule = f"To pass, solve it in at most {self.most} moves; a slice counts as one."
        task = _TASKS.get(self.exercise.stage, "")
        return super().question()._replace(task=task, rule=f"{rule} The first hint is free.")

    def distance(self, replay: Replay, at: int) -> int:
        frames = frames_on(replay.hold(0), replay.positions[0])
        views = (self.method.view(replay.positions[at], frame) for frame in frames)
        return int(not any(map(self.stage.is_done, views)))

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        length = None if judgment.length is None else self.method.length(replay)
        return judgment._replace(length=length, fault=f"it does not solve {self.stage.title}")

    def answer(self, judgment: Judgment | None) -> Answer:
        return Answer("", PairWays(self.ways))


def _needing(name: str, moves: int, hold: CrossHold, rng: Random) -> bytes:
    """A position whose best opening with a hold's color takes so many moves."""
    method, stage = _method(name), stage_of(name)
    while True:
        view = random_position(rng)
        view = play(view, method.ways(stage, view, ROTATIONS[:1])[0][0].codes)
        for _ in range(_LONGEST_WALK):
            view = play(view, random_turns(1, rng))
            position = centered(view.translate(hold.rotation.inverse.table))
            if len(method.ways(stage, position, frames_on(hold, position))[0][0].turns) == moves:
                return position


DRILL = Searched
