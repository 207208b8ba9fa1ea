"""A turn is shown, and the cuber names it."""

from random import Random
from typing import ClassVar

from rubik.algorithm import codes_of

from ...history.attempts import NOTATION
from ..basics import Basic
from ..records import NAMED, Answer, Judgment, Question

_CHOICES = 6


class Notation(Basic):
    kinds: ClassVar = {NOTATION: "notation"}
    items = ("U", "R'", "F", "L", "U'", "D", "R", "F'", "U2", "L'", "B", "D'")
    is_option, form, verb = True, NAMED, "Named"

    @property
    def title(self) -> str:
        return "Notation: which turn is this?"

    def question(self) -> Question:
        """It stands among its face's other turns, and others."""
        turn = self.exercise.scramble
        others = Random(turn).sample(self.items, len(self.items))
        names = dict.fromkeys([turn, turn[0], f"{turn[0]}'", *others])
        choices = tuple((name, name) for name in sorted(list(names)[:_CHOICES]))
        return Question(
            self.title, "", turn, rule="To pass, name the turn.", choices=choices, turn=turn
        )

    def hint(self, degree: int) -> str:
        if degree > 1:
            return f"It is {self.exercise.scramble}."
        return "The letter is the side. With ' it goes counterclockwise, if you look at that side."

    def judge(self, moves: str) -> Judgment:
        is_right = codes_of(moves.upper()) == codes_of(self.exercise.scramble)
        return Judgment(moves.upper(), 0 if is_right else None, 0, f"you said {moves.upper()}")

    def answer(self, judgment: Judgment | None) -> Answer:
        return Answer(f"It was {self.exercise.scramble}.")


DRILL = Notation
