"""A case at the left or at the back, without a rotation."""

from functools import cached_property
from random import Random
from typing import ClassVar

from rubik.moves import WEIGHTS

from ....cases.sets import Execution
from ....methods.replay import Replay
from ....slots import SLOT_PLACES
from ...history.attempts import NO_ROTATION
from ...history.database import History
from ..drill import color_in_hand
from ..options import Practice
from ..records import Exercise, Judgment, Question
from .case import Execute, case_scrambles, set_up

_EASY = "1-10,19-22,25-30"  # whose ways at the back are short


class NoRotation(Execute):
    kinds: ClassVar = {NO_ROTATION: "without a rotation"}
    is_option = True

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        practice = practice._replace(
            slot=practice.slot or rng.choice(SLOT_PLACES[1:]), cases=practice.cases or _EASY
        )
        made = case_scrambles(practice, color_in_hand(history, cross), history)
        return set_up(made, rng.choice(made.cases), rng)._replace(kind=NO_ROTATION)

    @property
    def title(self) -> str:
        return f"F2L at {SLOT_PLACES[self.cases.slot]}, without a rotation"

    @cached_property
    def executions(self) -> list[Execution]:
        ways = self.cases.ways(self.case, self.state)
        return [way for way in ways if all(WEIGHTS[code // 3] for code in way.codes)]

    def question(self) -> Question:
        return super().question()._replace(check="You got it if you never rotated the cube.")

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        first = replay.moved[0] - 1 if replay.moved else len(replay.turns)
        is_held = replay.hold(first).colors == self.hold.colors
        if not (is_held and all(WEIGHTS[turn.layer] for turn in replay.turns[first:])):
            return judgment._replace(length=None, fault="you rotated the cube")
        return super().completed(judgment, replay)


DRILL = NoRotation
