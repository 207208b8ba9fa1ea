"""A turn or a trigger, repeated against the clock until the cube is solved again."""

from typing import ClassVar

from rubik import Algorithm, Cube

from ....hands.fingering import TRICKS, Trick
from ...history.attempts import FINGERS
from ..basics import Basic
from ..records import TIMED, Judgment, Question
from ..smart import SmartTurns

_BY_MOVES = {" ".join([trick.moves] * trick.times): trick for trick in TRICKS}


class Fingers(Basic):
    kinds: ClassVar = {FINGERS: "finger tricks"}
    items = tuple(_BY_MOVES)
    is_option, form = True, TIMED

    @property
    def trick(self) -> Trick:
        return _BY_MOVES[self.exercise.scramble]

    @property
    def title(self) -> str:
        return f"Finger tricks: {self.trick.name}"

    def question(self) -> Question:
        trick = self.trick
        return Question(
            self.title,
            f"Start from a solved cube, and turn this {trick.times} times.",
            trick.moves,
            "Moves",
            f"{trick.how} Rehearse it slowly, and then time it.",
            check="You got it if the cube is solved again.",
            turn=trick.moves.split()[0],
            sticker=trick.sticker,
        )

    def hint(self, degree: int) -> str:
        return self.trick.how

    def judge(self, moves: str) -> Judgment:
        is_solved = moves and self.cube.apply(moves).is_solved()
        return Judgment(moves, 0 if is_solved else None, 0, "the cube is not solved")

    def reached(self, moves: str) -> int | None:
        """A smart cube may report a half turn as one turn or as two."""
        count = len(SmartTurns(Cube(), moves).replay.turns)
        is_all = Algorithm(moves).length("qtm") >= Algorithm(self.exercise.scramble).length("qtm")
        return count if is_all and Cube().apply(moves).is_solved() else None


DRILL = Fingers
