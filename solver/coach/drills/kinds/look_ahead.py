"""One pair's moves are given, and the cuber says where the next pair will be after them."""

from functools import cached_property
from itertools import takewhile
from random import Random
from typing import ClassVar

from ....hands.model import Hands
from ....solution import Solution
from ....what_next import what_next
from ...history.attempts import LOOK_AHEAD
from ...history.database import History
from ..options import Practice
from ..records import Exercise
from .pair import Pair, with_next_pair
from .tracking import Tracking


class LookAhead(Tracking):
    kinds: ClassVar = {LOOK_AHEAD: "follow the next pair"}
    is_option, given = True, ("a pair goes in with", "moves", "The pair")

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """One whose insert is plain, and takes the pieces that are followed elsewhere."""
        while True:
            drill = cls(with_next_pair("pair", practice, cross, history, rng), history)
            if set(drill.solution.moves).isdisjoint("wMESDB") and drill.moves_its_pieces():
                return drill.exercise

    def moves_its_pieces(self) -> bool:
        held = self.cube.apply(self.solution.rotation)
        slots = what_next(held, self.exercise.color, Hands()).slots
        before = next(slot for slot in slots if slot.name == self.pair.name)
        return all(getattr(before, piece) != getattr(self.pair, piece) for piece in self.followed)

    def check(self) -> None:
        Pair(self.exercise, self.history).check()

    @property
    def title(self) -> str:
        return f"F2L: {self.kinds[self.exercise.kind]}"

    @cached_property
    def solution(self) -> Solution:
        way = Pair(self.exercise, self.history).ways[0]
        words = way.moves.split()
        rotation = list(takewhile(lambda word: word[0] in "xyz", words))
        moves = " ".join(words[len(rotation) :])
        return Solution(self.exercise.color, " ".join(rotation), moves, way.length, False)


DRILL = LookAhead
