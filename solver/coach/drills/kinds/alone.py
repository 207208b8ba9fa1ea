"""A whole solve, layer by layer, with less help each time."""

from random import Random
from typing import ClassVar

from ....holds import STANDARD_HOLD
from ....methods.layers import SEQUENCES
from ....methods.replay import Replay
from ....scrambles import random_start
from ...history.attempts import ALONE
from ...history.database import History
from ..basics import Basic
from ..drill import Drill
from ..options import Practice
from ..records import TIMED, Exercise, Judgment, Question

# Each stage's goal, how it is reached, and the sequences that that takes.
_GOALS = (
    ("The white cross", "Bring white edges around the yellow center, then each one down.", ()),
    ("The white corners", "Put one above its home, and repeat.", ("Righty", "Lefty")),
    (
        "The middle layer",
        "Turn an edge away from its home. Do one, then the other.",
        ("Righty", "Lefty"),
    ),
    ("A yellow cross", "Hold a line across, or a hook at the back left.", ("Flipper",)),
    ("Its edges at their centers", "Hold two that match at the back and right.", ("Swapper",)),
    ("The top corners at their homes", "Hold one that is home at the front right.", ("Carousel",)),
    ("Yellow on top of each", "Bring each to the front right with the top alone.", ("Twister",)),
)


def _goals(detail: int) -> str:
    """From 1 on with their sequences, and from 2 on with how to use those."""
    lines = []
    for number, (goal, how, names) in enumerate(_GOALS, 1):
        sequences = [f"{name}: {SEQUENCES[name]}" for name in names if detail]
        lines.append(
            " ".join([f"{number}. {goal}.", *[how] * (detail > 1), ", ".join(sequences)]).strip()
        )
    return "\n".join(lines)


class Alone(Basic):
    kinds: ClassVar = {ALONE: "solving alone"}
    items = ("with the sequences", "with only the goals", "from memory")
    is_option, form, has_hints = True, TIMED, True

    @classmethod
    def left(cls, history: History) -> list[str]:
        return list(cls.items[sum(attempt.passed for attempt in history.attempts(kind=ALONE)) :])

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        return Exercise(str(random_start(rng).scramble), "white", kind=ALONE)

    def check(self) -> None:
        Drill.check(self)

    @property
    def _help(self) -> int:
        """From 2 for all of it down to 0."""
        return max(0, len(self.left(self.history)) - 1)

    @property
    def title(self) -> str:
        return f"Solve it alone, {self.items[-1 - self._help]}"

    def question(self) -> Question:
        first = f"Mix your cube up in any way. Or from solved, with {STANDARD_HOLD}, turn:"
        task = _goals(self._help - 1) if self._help else "Solve the whole cube. Take your time."
        return Question(
            self.title,
            first,
            self.exercise.scramble,
            task=task,
            check="You got it if it is solved.",
        )

    def hint(self, degree: int) -> str:
        return _goals(degree + self._help - 1)

    def distance(self, replay: Replay, at: int) -> int:
        return int(not replay.unrotated(at).is_solved())

    def judge(self, moves: str) -> Judgment:
        is_solved = moves and self.cube.apply(moves).is_solved()
        return Judgment(moves, 0 if is_solved else None, 0, "the cube is not solved")


DRILL = Alone
