"""A case is named from the sides that one sees in a solve."""

from random import Random
from typing import ClassVar

from rubik import InputError
from rubik.geometry.stickers import SOLVED

from ....cases.catalog import SET_TITLES, painted
from ....cases.pairs import Pairs
from ....cases.pictures import CORNER, Picture
from ....cases.triggers import in_triggers
from ...averages import single
from ...history.attempts import RECOGNIZE, Attempt
from ...history.database import History
from ..options import Practice
from ..records import NAMED, Exercise, Judgment, Question, Reply
from .case import Execute, case_scrambles, set_up

_CHOICES = 6


class Recognize(Execute):
    kinds: ClassVar = {RECOGNIZE: "recognize"}
    is_option, form, verb = True, NAMED, "Named"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        made = case_scrambles(practice, cross, history)
        case = cls.deck(made, practice, history).next_case(rng, in_order=False)
        return set_up(made, case, rng)._replace(kind=RECOGNIZE)

    @property
    def title(self) -> str:
        return f"{SET_TITLES[self.cases.name]}: which case?"

    def cue(self) -> str:
        return self.cases.glimpse(self.state, self.hold.colors)

    def _label(self, case: str) -> str:
        """A case with a number is known by its algorithm."""
        title, is_pair = self.cases.full_title(case), isinstance(self.cases, Pairs)
        if not case[-1].isdigit():
            return title
        return f"{title}: {in_triggers(self.cases.algorithms[case][0], is_pair)}"

    def question(self) -> Question:
        """The case stands among look-alikes, in the set's order."""
        question, cases = super().question(), self.cases
        alike = next(group for group in cases.groups.values() if self.case in group)
        others = Random(self.exercise.scramble).sample(list(cases.listed), len(cases.listed))
        others.sort(key=lambda case: (case != self.case, case not in alike))
        whole = Picture(painted(SOLVED, self.state, self.hold.colors), CORNER)
        return question._replace(
            rule="To pass, name the case. A hint says what to look at.",
            picture=question.picture if isinstance(cases, Pairs) else whole,
            choices=tuple(
                (case, self._label(case)) for case in cases.listed if case in others[:_CHOICES]
            ),
        )

    def hint(self, degree: int) -> str:
        return self.cue() if degree <= 1 else f"It is {self.cases.full_title(self.case)}."

    def judge(self, moves: str) -> Judgment:
        name, *more = self.cases.names.read(moves) if moves else [""]
        if more:
            raise InputError(f"that is {len(more) + 1} cases; name one")
        return Judgment(
            name, self.level if name == self.case else None, self.most, f"you said {name}"
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        return attempt._replace(recognition=single(reply.seconds))


DRILL = Recognize
