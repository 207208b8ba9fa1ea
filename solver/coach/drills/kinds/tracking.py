"""The cross is given, and the cuber says where the first pair's pieces will be after it."""

from functools import cached_property

from rubik import InputError
from rubik.geometry.pieces import read_pieces
from rubik.nodes import NODE_AT, place_words

from ....hands.model import Hands
from ....holds import hold_words
from ....methods.pieces import Pieces, stage_pieces
from ....solution import Solution
from ....what_next import OpenSlot, what_next
from ....wording import listing
from ..ladder import labels
from ..records import PLACED, Answer, Followed, Judgment, Question
from .planning import Planning


class Tracking(Planning):
    kinds, form = labels("tracking"), PLACED
    followed: tuple[str, ...] = ("corner", "edge")
    given = "the cross is", "cross", "The cross"  # the moves in the task, the check and the answer

    def good_way(self) -> Solution:
        return self.solution

    @cached_property
    def pair(self) -> OpenSlot:
        """The easiest one after the moves, with its places in the hold that they end in."""
        slots = what_next(self.cube.apply(self.solution), self.exercise.color, Hands()).slots
        if not slots:
            raise InputError("this scramble leaves no pair to follow")
        return slots[0]

    @property
    def pieces(self) -> Pieces | None:
        return stage_pieces(self.cube, self.exercise.color, "f2l", [self.pair.name])

    def task(self, edges: list[str]) -> str:
        pieces = " and its ".join(self.followed)
        held = hold_words(self.cube.apply(self.solution.rotation))
        return (
            f"With {held}, {self.given[0]} {self.solution.moves}. Do not turn yet: where will the "
            f"{self.exercise.color}-{self.pair.name} {pieces} be afterward?"
        )

    def question(self) -> Question:
        question = super().question()
        return question._replace(
            rule=f"To pass, place the {listing(self.followed)}. The first hint is free.",
            check=f"Now turn the {self.given[1]}. You got it if all is where you said.",
            followed=len(self.followed),
            terms=question.terms if self.exercise.stage == "cross" else "",
            rotation=self.solution.rotation,
            pieces=self.pieces,
        )

    def hint(self, degree: int) -> str:
        if degree <= 1:
            return (
                "Follow one piece alone, move by move. Only a turn of its own layer takes it along."
            )
        corner, edge = (
            f"{place_words(place)} ({place})" for place in (self.pair.corner, self.pair.edge)
        )
        more = f", the edge at the {edge}" if degree > 2 and "edge" in self.followed else ""
        return f"The corner ends at the {corner}{more}."

    def judge(self, moves: str) -> Judgment:
        """An answer is such as `UFR BL`."""
        if not moves:
            return Judgment("", None, self.most)
        named = sorted((NODE_AT[place] for place in read_pieces(moves)), key=len, reverse=True)
        if list(map(len, named)) != [3, 2][: len(self.followed)]:
            both = "the corner's place and the edge's, as in UFR BL"
            raise InputError(f"give {both if self.followed[1:] else 'the place, as in UFR'}")
        places = zip(self.followed, named, (self.pair.corner, self.pair.edge), strict=False)
        wrong = [piece for piece, said, right in places if set(said) != set(right)]
        fault = f"not where the {listing(wrong)} will be"
        return Judgment(moves.upper(), None if wrong else self.level, self.most, fault)

    def answer(self, judgment: Judgment | None) -> Answer:
        return Answer(self.hint(3), Followed(self.given[2], self.solution, self.pieces))


DRILL = Tracking
