"""Crosses whose best way uses one idea."""

from random import Random
from typing import ClassVar

from rubik import InputError

from ....cross.explanation import explanation_of
from ....cross.ideas import IDEAS
from ....errors import whole_number
from ....solution import Solution
from ...history.database import History
from ..ladder import RUN, level_after
from ..options import Practice
from ..records import Exercise
from .planning import Planning, of_one_color

_FEWEST = 3  # moves of a cross that can show any idea
_TRIES = 400  # scrambles of one length
_TASKS = {
    "relative": "Put each edge in relative to the others, not at its center. Line them up later.",
    "two-edges": "Look for a move that puts one edge in and sets another up, or helps two at once.",
    "flipped": "An edge is flipped. Make it good, if you can with a move that you need anyway.",
    "aside": "An edge that is in must step aside for a move, and then come back.",
}


class Idea(Planning):
    kinds: ClassVar = {
        "relative": "relative placing",
        "two-edges": "two edges in a move",
        "flipped": "a flipped edge",
        "aside": "stepping aside",
    }

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """Of the `moves`, or of the cuber's level."""
        made, idea, moves = of_one_color(cross, rng), practice.kind, practice.moves
        level = max(_FEWEST, level_after(history.attempts(RUN, kind=idea), made.most))
        if moves is not None:
            whole_number("the moves of a cross that shows an idea", moves, _FEWEST, made.most)
        for length in range(level, _FEWEST - 1, -1) if moves is None else (moves,):
            for _ in range(_TRIES):
                exercise = Exercise(str(made.scramble(length, rng).scramble), made.cross, kind=idea)
                drill = cls(exercise, history)
                if IDEAS[idea](explanation_of(drill.cube, drill.solution).followed):
                    return exercise
        raise InputError(f"crosses of {length} moves seldom show this idea; choose another length")

    @property
    def title(self) -> str:
        return f"{self.exercise.color.capitalize()} cross: {self.kinds[self.exercise.kind]}"

    def good_way(self) -> Solution:
        return self.solution

    def task(self, edges: list[str]) -> str:
        return _TASKS[self.exercise.kind]


DRILL = Idea
