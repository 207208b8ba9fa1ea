"""One pair is planned, and then solved without looking."""

from random import Random
from typing import ClassVar

from ...history.attempts import BLIND_PAIR
from ...history.database import History
from ..options import Practice
from ..records import PLANNED, Exercise, Question
from .pair import Pair, with_next_pair


class BlindPair(Pair):
    kinds: ClassVar = {BLIND_PAIR: "without looking"}
    is_option, form = True, PLANNED

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        return with_next_pair("pair", practice, cross, history, rng)

    @property
    def title(self) -> str:
        return "F2L: a pair without looking"

    def question(self) -> Question:
        task = "Find any pair and plan it. Then close your eyes, and solve it."
        check = "Now turn it without looking. You got it if one more pair is in."
        return super().question()._replace(task=task, check=check, is_blind=True)


DRILL = BlindPair
